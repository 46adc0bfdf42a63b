package party

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/tabletop"
)

// reportLines tell the last round in full, and those before it in a line each.
func (f *fight) reportLines() []fyne.CanvasObject {
	lines := f.ending()
	if f.taken == 0 {
		return append(lines, kit.Heading("The fight"),
			kit.Muted("Each round compares the party's total with the foes'. Missiles, spells and spite land whoever wins, and the losers share the rest."))
	}
	last := f.fought[f.taken-1]
	round := last.outcome
	lines = append(lines,
		kit.Spread(nil, kit.Heading(fmt.Sprintf("Round %d", f.taken)), kit.Quiet("Undo", theme.ContentUndoIcon(), func() { f.page.desk.UndoFor(last.actor) })),
		kit.Grid(100, sideTile("The party", round.Party, round.Enemy, round.Blows), sideTile("The foes", round.Enemy, round.Party, round.FoeBlows)))
	for _, wound := range slices.Concat(round.Wounds, round.FoeWounds) {
		if wound.Hits.Total() > 0 {
			lines = append(lines, kit.SmallPrint(wound.Who+": "+wound.String()).In(look.Bad))
		}
	}
	lines = append(lines, kit.Section("The rolls"))
	for _, blow := range slices.Concat(round.Blows, round.FoeBlows) {
		lines = append(lines, kit.VStackGap(kit.Tight, kit.SmallPrint(blow.Who+": "+blow.String()).In(look.Plain), tabletop.Throw(blow.Throw, 16)))
	}
	for i, earlier := range slices.Backward(f.fought[:f.taken-1]) {
		if i == f.taken-2 {
			lines = append(lines, kit.Section("Before that"))
		}
		lines = append(lines, kit.SmallPrint(fmt.Sprintf("Round %d: %s", i+1, earlier.summary)))
	}
	return lines
}

func sideTile(name string, side, other rules.Side, blows []rules.Blow) fyne.CanvasObject {
	stat := kit.Stat{Label: name, Value: strconv.Itoa(side.Total)}
	if side.Total > other.Total {
		stat.Tone = look.Good
	}
	if side.Spite > 0 {
		stat.Note = fmt.Sprintf("%d spite", side.Spite)
	}
	for _, blow := range blows {
		stat.Parts = append(stat.Parts, kit.Part{Label: blow.Who, Value: strconv.Itoa(blow.Total)})
	}
	return kit.NewTile(stat)
}

// ending offers the AP once no foe is left standing.
func (f *fight) ending() []fyne.CanvasObject {
	p := f.page
	if len(p.members) == 0 || len(p.foeNames()) == 0 {
		return nil
	}
	if f.taken > 0 && f.fought[f.taken-1].outcome.Lost {
		return []fyne.CanvasObject{kit.Banner(look.Bad, "No one of the party is left standing.")}
	}
	if len(p.standingFoes()) > 0 {
		return nil
	}
	rated := slices.DeleteFunc(slices.Clone(p.Foes), func(foe rules.Foe) bool { return foe.Rating == 0 })
	reward, err := rules.FightReward(rated, characters(slices.Concat(p.members, p.monsters))...)
	switch {
	case len(rated) < len(p.Foes) && f.taken == 0:
		return nil
	case len(rated) < len(p.Foes): // only the game master knows when such a foe is beaten, and its worth
		return []fyne.CanvasObject{kit.Button("End the fight…", look.CoinIcon, func() { p.askShare(reward, f.clear) })}
	case err != nil:
		return []fyne.CanvasObject{kit.Banner(look.Warn, kit.Sentence(err))}
	}
	return []fyne.CanvasObject{
		kit.Banner(look.Good, fmt.Sprintf("The fight is won, and worth %d AP.", reward.AP)),
		kit.Primary("Take the reward…", look.CoinIcon, func() { p.askShare(reward, f.clear) }),
	}
}

// clear makes room for the next fight.
func (f *fight) clear() {
	p := f.page
	f.fought, f.taken, p.Foes, p.IDs = nil, 0, nil, ids(p.members)
	p.regroup()
}
