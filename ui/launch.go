package ui

import (
	"context"
	"errors"
	"io"
	"log"
	"os/signal"
	"sync"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/look"
)

var (
	errNoDisplay = errors.New("there is no display to open the window on; `delver --help` lists the commands, which need none")
	errNoOpenGL  = errors.New("the window needs OpenGL 2.1, which this display lacks; `delver --help` lists the commands, which need none")
)

// runWindow shows the window until it is closed or the program is told to end.
func runWindow(metadata fyne.AppMetadata, rosterPath string, library *rules.Library) error {
	app.SetMetadata(metadata)
	win, err := quietly(func() fyne.Window { return app.NewWithID(metadata.ID).NewWindow(metadata.Name) })
	if err != nil {
		return err
	}
	w := newWindow(win, library)
	w.watches = true

	// The roster and the fonts load while the main thread waits for the graphics driver.
	// The window is still empty, so that thread touches no font.
	var loading sync.WaitGroup
	var first opening
	selected := w.prefs.selected()
	loading.Go(func() { first = openRoster(rosterPath, library, selected) })
	loading.Go(look.LoadFonts)
	win.Show()
	loading.Wait()
	if !onScreen(win) {
		first.discard()
		return errNoOpenGL
	}
	w.adopt(first)

	defer quitOnHangUp()()
	fyne.CurrentApp().Run()
	// A signal ends Run with no warning to the widgets, so typing is committed here.
	return w.closeRoster()
}

// quietly makes the first window. With no display Fyne logs several lines, and then panics.
func quietly(create func() fyne.Window) (win fyne.Window, err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	return create(), nil
}

// onScreen reports whether Show made a window; if it cannot, Fyne only logs why.
func onScreen(win fyne.Window) bool {
	shown := true
	if native, ok := win.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch context := context.(type) {
			case driver.X11WindowContext:
				shown = context.WindowHandle != 0
			case driver.WindowsWindowContext:
				shown = context.HWND != 0
			}
		})
	}
	return shown
}

// quitOnHangUp treats a closed terminal as Fyne treats SIGTERM.
func quitOnHangUp() (stop func()) {
	ctx, stopListening := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	cancelQuit := context.AfterFunc(ctx, func() { fyne.Do(fyne.CurrentApp().Driver().Quit) })
	return func() {
		cancelQuit()
		stopListening()
	}
}
