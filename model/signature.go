package model

// signature has a bit for each byte of a text's words, and for each pair of
// neighbours. A text that lacks a bit of a word's cannot contain it, which
// spares a search from reading most rows.
type signature [3]uint64

// Each of a to z has a bit to itself; other bytes share the rest of the first number.
const letters = 'z' - 'a' + 1

func signatureOf(text string) (s signature) {
	for i := range len(text) {
		b := text[i]
		switch {
		case b == ' ':
			continue
		case isLetter(b):
			s[0] |= 1 << (b - 'a')
		default:
			s[0] |= 1 << (letters + b%(64-letters))
		}
		if i > 0 && text[i-1] != ' ' {
			pair := (uint32(text[i-1])<<8 | uint32(b)) * 2654435761 >> 25 // Knuth's hash, to 7 bits
			s[1+pair/64] |= 1 << (pair % 64)
		}
	}
	return s
}

func (s *signature) covers(other signature) bool {
	return other[0]&^s[0]|other[1]&^s[1]|other[2]&^s[2] == 0
}

// provenBySignature holds for a word that every text contains whose signature covers it.
func provenBySignature(word string) bool { return len(word) == 1 && isLetter(word[0]) }

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' }
