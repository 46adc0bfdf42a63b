package page

import (
	"bytes"
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Image paints the page as large as fits in width by height pixels, with every letter where the PDF has it.
func (p Page) Image(width, height int) *image.RGBA {
	scale := min(float64(width)/p.Width, float64(height)/p.Height)
	paper := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	b := brush{paper: paper, scale: scale}
	for _, box := range p.Boxes {
		b.box(box)
	}
	for _, picture := range p.Pictures {
		if decoded, _, err := image.Decode(bytes.NewReader(picture.Data)); err == nil {
			draw.CatmullRom.Scale(paper, b.pixels(picture.Rect), decoded, decoded.Bounds(), draw.Over, nil)
		}
	}
	for _, text := range p.Texts {
		b.text(text)
	}
	return paper
}

// brush fills one outline at a time, in an area no larger than that outline needs.
type brush struct {
	paper  *image.RGBA
	scale  float64
	area   image.Rectangle
	shape  vector.Rasterizer
	buffer sfnt.Buffer
}

func (b *brush) box(box Box) {
	outer := box.Inset(-box.Stroke / 2)
	b.begin(outer)
	outer.trace(b, box.Radius)
	if box.Stroke > 0 {
		hole := box.Inset(box.Stroke / 2)
		Rect{hole.X, hole.Y + hole.H, hole.W, -hole.H}.trace(b, max(0, box.Radius-box.Stroke))
	}
	b.paint(box.Grey)
}

func (b *brush) text(text Text) {
	b.begin(Rect{text.X - text.Size, text.Y - 1.5*text.Size, text.Width + 2*text.Size, 2 * text.Size})
	outlines := text.Font.Outlines
	em := fixed.Int26_6(outlines.UnitsPerEm())
	x := text.X
	at := func(p fixed.Point26_6) (float64, float64) {
		return x + text.Size*float64(p.X)/float64(em), text.Y + text.Size*float64(p.Y)/float64(em)
	}
	for _, letter := range text.Text {
		// A glyph that a damaged font cannot give has no segments, and stays blank.
		index, _ := outlines.GlyphIndex(&b.buffer, letter)
		segments, _ := outlines.LoadGlyph(&b.buffer, index, em, nil)
		for _, segment := range segments {
			firstX, firstY := at(segment.Args[0])
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				b.MoveTo(firstX, firstY)
			case sfnt.SegmentOpLineTo:
				b.LineTo(firstX, firstY)
			default: // TrueType has only quadratic curves
				endX, endY := at(segment.Args[1])
				b.CurveTo(firstX, firstY, endX, endY)
			}
		}
		advance, _ := text.Font.Advance(&b.buffer, letter)
		x += advance * text.Size
	}
	b.paint(text.Grey)
}

func (b *brush) pixels(r Rect) image.Rectangle {
	return image.Rect(int(r.X*b.scale), int(r.Y*b.scale), int(math.Ceil((r.X+r.W)*b.scale)), int(math.Ceil((r.Y+r.H)*b.scale)))
}

func (b *brush) begin(r Rect) {
	b.area = b.pixels(r).Intersect(b.paper.Rect)
	b.shape.Reset(b.area.Dx(), b.area.Dy())
}

func (b *brush) paint(grey uint8) {
	b.shape.Draw(b.paper, b.area, image.NewUniform(color.Gray{Y: grey}), image.Point{})
}

func (b *brush) point(x, y float64) (float32, float32) {
	return float32(x*b.scale) - float32(b.area.Min.X), float32(y*b.scale) - float32(b.area.Min.Y)
}

func (b *brush) MoveTo(x, y float64) { b.shape.MoveTo(b.point(x, y)) }
func (b *brush) LineTo(x, y float64) { b.shape.LineTo(b.point(x, y)) }
func (b *brush) ClosePath()          { b.shape.ClosePath() }

func (b *brush) CurveTo(controlX, controlY, x, y float64) {
	cx, cy := b.point(controlX, controlY)
	endX, endY := b.point(x, y)
	b.shape.QuadTo(cx, cy, endX, endY)
}
