package export

import (
	_ "embed"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Pages are built from elements, and not by html/template. That finds methods by their names, so
// the linker keeps every method in the program, which adds an eighth to the pocket's download.

//go:embed paper.css
var paperCSS string

// policy lets a page run and fetch nothing.
const policy = "default-src 'none'; style-src 'unsafe-inline'"

// head starts a page to print. HTML lets a page leave its root open, so a long one can be written in parts.
func head(title string) g.Node {
	return g.Group{
		g.Raw("<!doctype html>\n<html lang=\"en\">\n"),
		h.Meta(h.Charset("utf-8")),
		h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
		h.Meta(g.Attr("http-equiv", "Content-Security-Policy"), h.Content(policy)),
		h.TitleEl(g.Text(title)),
		h.StyleEl(g.Raw(paperCSS)),
		newline,
	}
}

var newline = g.Raw("\n")
