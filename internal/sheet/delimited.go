package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

// This file reads text whose cells are parted by commas, semicolons, tabs or bars.

// readDelimited takes the delimiter that makes the widest header.
func readDelimited(text string) (File, error) {
	best, widest := ',', 0
	for _, delimiter := range ",;\t|" {
		top, err := splitCells(text[:min(len(text), 64<<10)], delimiter, true)
		if top.hasWideHeader {
			return File{}, err
		}
		if i := top.header(); i >= 0 && len(top.rows[i].cells) > widest {
			best, widest = delimiter, len(top.rows[i].cells)
		}
	}
	if widest == 0 {
		return File{}, errNoHeader
	}
	if strings.Count(text, string(best)) > 10*maxValues { // The library reads a whole row at once.
		return File{}, errTooManyValues
	}
	g, err := splitCells(text, best, false)
	if errors.Is(err, csv.ErrBareQuote) { // A cell may hold a height such as 5'10".
		g, err = splitCells(text, best, true)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		place := linePlace(broken.StartLine)
		return File{}, fmt.Errorf("%s: a quotation mark opens a cell and does not close it", place)
	} else if err != nil {
		return File{}, err
	}
	return g.roster()
}

func splitCells(text string, delimiter rune, lazy bool) (*grid, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = delimiter
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = lazy
	reader.TrimLeadingSpace = delimiter != '\t'
	g := &grid{}
	for {
		cells, err := reader.Read()
		if err == nil {
			n, _ := reader.FieldPos(0)
			err = g.add(row{place: linePlace(n), line: n, cells: cells})
		}
		if errors.Is(err, io.EOF) {
			return g, nil
		} else if err != nil {
			return g, err
		}
	}
}
