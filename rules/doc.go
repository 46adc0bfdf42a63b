// Package rules is the game of Tunnels & Trolls: rulesets, characters, and the
// actions that change them.
//
// A [Character] never changes. [Apply] takes an [Action] and returns new
// characters in a [Result], or a [*Refusal] that says why not, or a [*Need] for
// a roll or a choice. [Character.Sheet] derives every number as a [Figure] with
// its parts. The package has no clock, no storage and no random source of its own.
package rules
