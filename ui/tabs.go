package ui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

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
	ink     color.Color // of the theme that it last showed in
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
	// Fyne recolours only the icons on show, so a screen that missed a change of theme is built anew.
	ink := theme.Color(theme.ColorNameForeground)
	if !ok || (screen.ink != ink && !slices.Contains(s.body.Objects, screen.content)) {
		screen.Screen = shown.build(s.desk)
		screen.content = screen.Content()
	}
	screen.ink = ink
	s.built[shown.id] = screen
	screen.Refresh()
	s.bar.Mark(index)
	if advance := s.index(desk.AdvanceTab); advance >= 0 {
		s.bar.SetBadge(advance, len(s.desk.Sheet().Due) > 0)
	}
	s.body.show(screen.content)
}
