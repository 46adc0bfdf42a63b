package cli

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/rules"
)

// moveFlags say what each of a party does in a round. A value without "WHO="
// is for the first of them.
type moveFlags struct {
	Cast    []string `sep:"none" placeholder:"WHO=SPELL" help:"Casts a spell."`
	Shoot   []string `sep:"none" placeholder:"WHO=ITEM" help:"Shoots or throws a weapon."`
	Level   []string `sep:"none" placeholder:"WHO=N" help:"The level of the spell, or of the roll to hit."`
	Amount  []string `sep:"none" placeholder:"WHO=N" help:"The amount that the spell asks for."`
	Talent  []string `sep:"none" placeholder:"WHO=T" help:"A talent that applies to the roll to hit."`
	Target  []string `sep:"none" placeholder:"WHO=N" help:"Aims at the Nth foe, counting the roster's monsters first."`
	Ally    []string `sep:"none" placeholder:"WHO=WHO" help:"The one that a helpful spell is for, if not the caster."`
	Focus   []string `sep:"none" placeholder:"WHO" predictor:"who" help:"Casts through a staff or wand."`
	Unarmed []string `sep:"none" placeholder:"WHO" predictor:"who" help:"Fights with bare hands."`
	Double  []string `sep:"none" placeholder:"WHO" predictor:"who" help:"Pushes armour to twice its hits."`
	Idle    []string `sep:"none" placeholder:"WHO" predictor:"who" help:"Does not fight."`
	Take    []string `sep:"none" placeholder:"WHO=N+N" help:"Takes this share of the hits, plus this of the spite; by default they are spread evenly."`
}

// unstated marks a shot whose level no flag has given yet.
const unstated = math.MinInt

// lineup is the characters of a round, without its monsters.
type lineup struct {
	*app
	ids []string
}

func (a *app) lineup(entries []model.Entry) lineup {
	party := lineup{app: a}
	for _, entry := range entries {
		if !entry.Character.IsMonster() {
			party.ids = append(party.ids, entry.ID)
		}
	}
	return party
}

func (l lineup) place(name string) (int, error) {
	ids, err := l.find(strings.TrimSpace(name))
	if err != nil {
		return 0, err
	}
	at := slices.Index(l.ids, ids[0])
	if at < 0 {
		return 0, fmt.Errorf("%s is not of the party in this round", name)
	}
	return at, nil
}

// moveFlag is how one flag changes the move at a place in the party.
type moveFlag struct {
	name     string
	values   []string
	justWho  bool
	needCast bool
	read     func(move *rules.Move, at int, value string) error
}

// fill gives a round its moves, and its shares if any were typed.
func (f moveFlags) fill(round *rules.Round, party lineup) error {
	round.Moves = make([]rules.Move, len(party.ids))
	if len(party.ids) == 0 {
		return nil // the rules say what a round needs
	}
	for i := range round.Moves {
		round.Moves[i].Ally = i
	}
	if f.Take != nil {
		round.Shares = make([]rules.Hits, len(party.ids))
	}
	for _, flag := range f.table(round, party) {
		for _, text := range flag.values {
			if err := flag.apply(round.Moves, party, text); err != nil {
				return fmt.Errorf("--%s %s: %w", flag.name, text, err)
			}
		}
	}
	if slices.ContainsFunc(round.Moves, func(m rules.Move) bool { return m.Roll.Level == unstated }) {
		return usageError("--shoot needs the --level of the roll to hit (see: catalog targets)")
	}
	return nil
}

func (f moveFlag) apply(moves []rules.Move, party lineup, text string) (err error) {
	at := 0
	name, value, paired := strings.Cut(text, "=")
	switch {
	case f.justWho:
		at, err = party.place(text)
	case paired:
		at, err = party.place(name)
	default:
		value = text
	}
	switch {
	case err != nil:
		return err
	case f.needCast && moves[at].Cast == nil:
		return usageError("it goes with --cast")
	}
	return f.read(&moves[at], at, value)
}

// table has --cast first, as others add to it.
func (f moveFlags) table(round *rules.Round, party lineup) []moveFlag {
	plain := func(change func(*rules.Move, string)) func(*rules.Move, int, string) error {
		return func(m *rules.Move, _ int, value string) error { change(m, value); return nil }
	}
	number := func(change func(*rules.Move, int)) func(*rules.Move, int, string) error {
		return func(m *rules.Move, _ int, value string) error {
			n, err := parseInt(value)
			change(m, n)
			return err
		}
	}
	return []moveFlag{
		{name: "cast", values: f.Cast, read: plain(func(m *rules.Move, spell string) { m.Cast = &rules.Cast{Spell: spell} })},
		{name: "shoot", values: f.Shoot, read: plain(func(m *rules.Move, item string) { m.Roll.Missile, m.Roll.Level = item, unstated })},
		{name: "level", values: f.Level, read: number(func(m *rules.Move, level int) {
			if m.Cast != nil {
				m.Cast.Level = level
			} else {
				m.Roll.Level = level
			}
		})},
		{name: "amount", values: f.Amount, needCast: true, read: number(func(m *rules.Move, n int) { m.Cast.Amount = n })},
		{name: "talent", values: f.Talent, read: plain(func(m *rules.Move, talent string) { m.Roll.Talent = talent })},
		{name: "target", values: f.Target, read: number(func(m *rules.Move, n int) { m.Target = n - 1 })},
		{name: "ally", values: f.Ally, needCast: true, read: func(m *rules.Move, _ int, ally string) (err error) {
			m.Ally, err = party.place(ally)
			return err
		}},
		{name: "focus", values: f.Focus, justWho: true, needCast: true, read: plain(func(m *rules.Move, _ string) { m.Cast.Focus = true })},
		{name: "unarmed", values: f.Unarmed, justWho: true, read: plain(func(m *rules.Move, _ string) { m.Roll.Unarmed = true })},
		{name: "double", values: f.Double, justWho: true, read: plain(func(m *rules.Move, _ string) { m.Double = true })},
		{name: "idle", values: f.Idle, justWho: true, read: plain(func(m *rules.Move, _ string) { m.Idle = true })},
		{name: "take", values: f.Take, read: func(_ *rules.Move, at int, share string) (err error) {
			hits, spite, both := strings.Cut(share, "+")
			if round.Shares[at].Blockable, err = parseInt(hits); err == nil && both {
				round.Shares[at].Direct, err = parseInt(spite)
			}
			return err
		}},
	}
}
