package wizard

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// trail is the row of steps: where the player is, what is done, and what needs mending.
type trail struct {
	content *fyne.Container
	marks   []trailMark
}

type trailMark struct {
	step   *step
	button *kit.Pressable
	icon   *widget.Icon
	title  *kit.Text
}

func newTrail(steps []*step, goTo func(index int)) *trail {
	t := &trail{content: kit.Justified()}
	for i, s := range steps {
		m := trailMark{step: s, icon: widget.NewIcon(nil), title: kit.Strong("")}
		m.button = kit.NewPressable(kit.InsetXY(6, 6, container.NewCenter(kit.Row(m.icon, m.title))), func() { goTo(i) })
		t.marks, t.content.Objects = append(t.marks, m), append(t.content.Objects, m.button)
	}
	return t
}

func (t *trail) update(at int, p *plan) {
	rearranged := false
	for i, m := range t.marks {
		title, icon, tone := m.step.title, m.step.icon, look.Muted
		if m.step.retitle != nil {
			title = m.step.retitle()
		}
		switch {
		case i == at:
			tone = look.Accent
		case len(p.draft.Scores) > 0 && len(p.objectionsTo(m.step)) > 0:
			icon, tone = theme.WarningIcon(), look.Bad
		case i < at && (p.existing() || !p.isDue(m.step.waits...)):
			icon, tone = theme.ConfirmIcon(), look.Good
		}
		shown := i == at || m.step.due()
		rearranged = rearranged || shown != m.button.Visible() || title != m.title.Text
		if tone != m.title.Tone || title != m.title.Text {
			m.title.Set(title, tone)
			m.icon.SetResource(look.Tinted(icon, tone))
		}
		m.button.SetSelected(i == at)
		kit.SetVisible(m.button, shown)
	}
	if rearranged {
		t.content.Refresh()
	}
}
