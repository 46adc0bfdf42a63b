package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
)

// tabSet builds each screen when it is first shown, and refreshes only the one on show.
type tabSet struct {
	desk *desk.Desk
	tabs []tab

	bar     *kit.TabBar
	body    *slot
	content *fyne.Container
	built   map[desk.Tab]builtScreen
}

type builtScreen struct {
	desk.Screen
	content fyne.CanvasObject
}

func (s *tabSet) build() {
	headings := make([]kit.Tab, len(s.tabs))
	for i, t := range s.tabs {
		headings[i] = t.Tab
	}
	s.bar = kit.NewTabBar(headings, func(index int) { s.desk.GoTo(s.tabs[index].id) })
	s.body, s.built = newSlot(), map[desk.Tab]builtScreen{}
	s.content = kit.FillGap(0, kit.InsetXY(kit.Wide, 0, s.bar), s.body.Container, nil)
}

func (s *tabSet) index(id desk.Tab) int {
	return slices.IndexFunc(s.tabs, func(t tab) bool { return t.id == id })
}

func (s *tabSet) refresh() {
	if s.content == nil {
		s.build()
	}
	index := max(0, s.index(s.desk.Tab()))
	shown := s.tabs[index]
	screen, ok := s.built[shown.id]
	if !ok {
		screen.Screen = shown.build(s.desk)
		screen.content = screen.Content()
		s.built[shown.id] = screen
	}
	screen.Refresh()
	s.bar.Mark(index)
	if advance := s.index(desk.AdvanceTab); advance >= 0 {
		s.bar.SetBadge(advance, len(s.desk.Sheet().Due) > 0)
	}
	s.body.show(screen.content)
}
