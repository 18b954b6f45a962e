package export

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"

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
		err = pages.ExecuteTemplate(w, "log", paper{Table: table.Name(), Reader: reader})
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
				err = cmp.Or(err, htmlEntry(w, e, day, day != today))
			} else {
				markdownEntry(w, e, day, day != today)
			}
			today = day
		}
	}
	return cmp.Or(err, w.Flush())
}

func htmlEntry(w io.Writer, e seen.Entry, day string, newDay bool) (err error) {
	if newDay {
		err = pages.ExecuteTemplate(w, "day", day)
	}
	return cmp.Or(err, pages.ExecuteTemplate(w, "entry", e))
}

func markdownEntry(w io.Writer, e seen.Entry, day string, newDay bool) {
	if newDay {
		fmt.Fprintf(w, "\n## %s\n", day)
	}
	fmt.Fprintf(w, "\n**%s %s**", e.At.Format("15:04"), words.Markdown(e.Author))
	if e.Scene != "" {
		fmt.Fprintf(w, ", in “%s”", words.Markdown(e.Scene))
	}
	if e.Secret {
		fmt.Fprintf(w, ", in secret")
	}
	if e.Line != "" {
		fmt.Fprintf(w, ": %s", words.Markdown(e.Line))
	}
	fmt.Fprintf(w, "\n\n")
	for _, note := range e.Notes {
		fmt.Fprintf(w, "- %s\n", words.Markdown(note.Text))
	}
}
