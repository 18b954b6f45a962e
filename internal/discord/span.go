package discord

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// A span is some text, as Discord shows it and as an attached file holds it.
type span struct{ rich, whole string }

// plain is the only way in for text that a user may have typed.
func plain(text string) span {
	text = strings.Join(strings.FieldsFunc(text, words.Unprintable), " ")
	return span{words.Markdown(text), text}
}

func markup(text string) span { return span{text, text} }

func bold(text string) span {
	s := plain(strings.TrimSpace(text))
	if s.rich != "" {
		s.rich = "**" + s.rich + "**"
	}
	return s
}

// small starts a line of working.
var small = span{"-# ", "  "}

func joined(spans ...span) (line span) {
	for _, s := range spans {
		line.rich += s.rich
		line.whole += s.whole
	}
	return line
}

func shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.TrimRight(strings.ToValidUTF8(text[:most-len("…")], ""), `\`) + "…"
}

// dotted joins the parts that are not empty, with dots between them.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " · ")
}
