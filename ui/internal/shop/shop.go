// Package shop is the Equipment tab: the pack, the shop and the outfitter,
// under the purse and the load.
package shop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
)

// paneWidth is that of the pane beside each view's table.
const paneWidth = 244

type view int

const (
	packView view = iota
	catalogView
	outfitView
)

type screen struct {
	d        *desk.Desk
	content  fyne.CanvasObject
	switcher *kit.Segments
	purse    *purseBar
	body     *fyne.Container
	// views are built when first shown.
	views map[view]desk.Screen
	shown view
	id    string
}

// New returns the Equipment tab. It opens on the shop for a character who owns nothing.
func New(d *desk.Desk) desk.Screen {
	s := &screen{d: d, purse: newPurseBar(d), body: container.NewStack(), views: map[view]desk.Screen{}}
	s.switcher = kit.NewSegments([]string{"Pack", "Shop", "Outfit me"}, func(i int) { s.show(view(i)) })
	const switcherWidth = 220
	s.content = kit.InsetXY(kit.Wide, kit.Gap, kit.Fill(kit.Spread(kit.Sized(switcherWidth, 0, s.switcher), nil, s.purse.content), s.body, nil))
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Refresh() {
	if s.id != s.d.ID() {
		if s.id = s.d.ID(); len(s.d.Sheet().Items) == 0 {
			s.shown = catalogView
		}
	}
	s.purse.refresh()
	s.switcher.SetChosen(int(s.shown))
	current := s.views[s.shown]
	if current == nil {
		current = s.build(s.shown)
		s.views[s.shown] = current
	}
	current.Refresh()
	if len(s.body.Objects) == 0 || s.body.Objects[0] != current.Content() {
		kit.Replace(s.body, current.Content())
	}
	relayout(s.content)
}

func (s *screen) build(v view) desk.Screen {
	switch v {
	case packView:
		return newPack(s.d, s.show)
	case catalogView:
		return newCatalog(s.d)
	}
	return newOutfitter(s.d, s.show)
}

func (s *screen) show(v view) {
	if o, ok := s.views[outfitView].(*outfitter); ok {
		o.leave()
	}
	s.shown = v
	s.d.Preview(nil)
	s.Refresh()
}

// relayout fits a container to children that have changed their size.
func relayout(object fyne.CanvasObject) { object.Refresh() }

// sidePane has a part that scrolls, above controls that stay in view.
func sidePane(about, controls fyne.CanvasObject) *kit.Panel {
	const margin = 10 // leaves room for the scroll bar
	return kit.Frame(kit.InsetXY(1, margin, kit.Fill(nil, kit.Scroll(kit.InsetXY(margin, 0, about)), kit.InsetXY(margin, 0, controls))))
}

// halves sets controls side by side in a pane, two to a line.
func halves(controls ...fyne.CanvasObject) *fyne.Container {
	return kit.Grid(paneWidth/3+kit.Gap, controls...)
}
