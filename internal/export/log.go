package export

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// writeLog reads the log a page at a time, so that a long log needs no more memory than a short one.
func writeLog(ctx context.Context, to io.Writer, table *play.Table, seat rules.Seat, asHTML bool) (err error) {
	w := bufio.NewWriter(to)
	reader := "The players' log"
	if seat.GM {
		reader = "The GM's log"
	} else if seat.Name != "" {
		reader = "The log as " + seat.Name + " reads it"
	}
	reader += ", with times in UTC"
	if asHTML {
		err = g.Group{head(table.Name()), h.Header(h.H1(g.Text(table.Name())), h.Span(g.Text(reader)))}.Render(w)
	} else {
		fmt.Fprintf(w, "# %s\n\n%s.\n", words.Markdown(table.Name()), words.Markdown(reader))
	}
	today := ""
	news := play.News{More: true}
	for news.More && err == nil {
		news, err = table.Record(ctx, seat, news.Next)
		for _, e := range news.Entries {
			day := e.At.Format("Monday 2 January 2006")
			if asHTML {
				err = cmp.Or(err, htmlEntry(e, day, day != today).Render(w))
			} else {
				markdownEntry(w, e, day, day != today)
			}
			today = day
		}
	}
	return cmp.Or(err, w.Flush())
}

// circumstances says where an entry was made, and whether in secret.
func circumstances(e seen.Entry) (text string) {
	if e.Scene != "" {
		text = ", in “" + e.Scene + "”"
	}
	if e.Secret {
		text += ", in secret"
	}
	return text
}

func htmlEntry(e seen.Entry, day string, newDay bool) g.Node {
	byline := h.Small(
		g.Text(e.At.Format("15:04")+" "+e.Author+circumstances(e)),
		g.If(e.Line != "", g.Group{g.Text(": "), h.Code(g.Text(e.Line))}),
	)
	notes := g.Map(e.Notes, func(note seen.Note) g.Node { return h.P(g.Text(note.Text)) })
	return g.Group{
		g.If(newDay, h.H2(g.Text(day))),
		h.Article(g.If(e.Secret, h.Class("secret")), byline, notes),
		newline,
	}
}

func markdownEntry(w io.Writer, e seen.Entry, day string, newDay bool) {
	if newDay {
		fmt.Fprintf(w, "\n## %s\n", day)
	}
	fmt.Fprintf(w, "\n**%s %s**", e.At.Format("15:04"), words.Markdown(e.Author))
	fmt.Fprintf(w, "%s", words.Markdown(circumstances(e)))
	if e.Line != "" {
		fmt.Fprintf(w, ": %s", words.Markdown(e.Line))
	}
	fmt.Fprintf(w, "\n\n")
	for _, note := range e.Notes {
		fmt.Fprintf(w, "- %s\n", words.Markdown(note.Text))
	}
}
