// Bare is the baseline of the window benchmarks: a Fyne window of delver's size with one label.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	win := app.NewWithID("io.github.delver_app.bare").NewWindow("bare")
	win.SetContent(widget.NewLabel("Hello"))
	win.Resize(fyne.NewSize(1024, 700))
	win.ShowAndRun()
}
