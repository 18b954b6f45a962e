// Package export writes a table's characters and log, for other programs and for paper.
package export

import (
	"context"
	"errors"
	"io"
	"strings"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/sheet"
	"snarl.example/snarl/internal/words"
)

// A Format is a kind of file that can be written. Users type its name, so that must not change.
type Format struct {
	Name, Extension, MediaType string
}

const htmlType = "text/html; charset=utf-8"

var formats = []Format{
	{"yaml", ".yaml", "application/yaml"},
	{"json", ".json", "application/json"},
	{"csv", ".csv", "text/csv; charset=utf-8"},
	{"sheets", ".html", htmlType},
	{"cards", ".html", htmlType},
	{"log-md", ".md", "text/markdown; charset=utf-8"},
	{"log-html", ".html", htmlType},
}

// Names lists the formats.
func Names() (names []string) {
	for _, f := range formats {
		names = append(names, f.Name)
	}
	return names
}

// Find finds a format by name.
func Find(name string) (Format, error) {
	i, err := words.Find("format", Names(), name)
	return formats[i], err
}

// ForFile picks the first format that fits a file's name, or else YAML.
func ForFile(name string) Format {
	for _, f := range formats {
		if strings.HasSuffix(strings.ToLower(name), f.Extension) {
			return f
		}
	}
	return formats[0]
}

// Write writes what a seat may read. Names picks characters, and without any it is all that the seat plays.
func (f Format) Write(ctx context.Context, w io.Writer, table *play.Table, seat rules.Seat, names []string) error {
	if strings.HasPrefix(f.Name, "log-") {
		if len(names) > 0 {
			return errors.New("the log is of the whole table, so name no characters")
		}
		return writeLog(ctx, w, table, seat, f.MediaType == htmlType)
	}
	characters, err := table.Export(ctx, seat, names)
	if err != nil {
		return err
	}
	if len(characters) == 0 {
		return errors.New("there are no characters to export")
	}
	file := sheet.File{System: table.System().Name}
	var sheets []*display.Sheet
	for _, c := range characters {
		file.Drafts = append(file.Drafts, c.Draft)
		sheets = append(sheets, forPaper(*c.Sheet))
	}
	switch f.Name {
	case "yaml":
		return file.WriteYAML(w)
	case "json":
		return file.WriteJSON(w)
	case "csv":
		return file.WriteCSV(w)
	case "cards":
		return cardsPage(table.Name(), sheets).Render(w)
	}
	return sheetsPage(table.Name(), sheets).Render(w)
}
