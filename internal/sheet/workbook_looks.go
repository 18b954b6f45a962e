//go:build !js

package sheet

import (
	"archive/zip"
	"encoding/xml"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

func spotOf(name string) spot {
	column, row, _ := excelize.CellNameToCoordinates(name) // A bad name gives a place that no cell has.
	return spot{row, column - 1}
}

// worksheet is the part of a sheet's XML that holds its looks.
type worksheet struct {
	Columns []struct {
		Min    int  `xml:"min,attr"`
		Max    int  `xml:"max,attr"`
		Hidden bool `xml:"hidden,attr"`
	} `xml:"cols>col"`
	Rows []struct {
		Number int  `xml:"r,attr"`
		Hidden bool `xml:"hidden,attr"`
		Cells  []struct {
			Name  string `xml:"r,attr"`
			Type  string `xml:"t,attr"`
			Style int    `xml:"s,attr"`
		} `xml:"c"`
	} `xml:"sheetData>row"`
	Merged []struct {
		Area string `xml:"ref,attr"`
	} `xml:"mergeCells>mergeCell"`
}

// unpack reads one part of a workbook as far as it can. It is for the library to report damage.
func unpack(archive *zip.Reader, part string, into any) {
	text, _ := fs.ReadFile(archive, part)
	_ = xml.Unmarshal(text, into)
}

// partOf finds the part of the archive that holds a sheet.
func partOf(archive *zip.Reader, name string) string {
	var book struct {
		Sheets []struct {
			Name string `xml:"name,attr"`
			ID   string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	unpack(archive, "xl/workbook.xml", &book)
	unpack(archive, "xl/_rels/workbook.xml.rels", &links)
	targets := map[string]string{}
	for _, link := range links.All {
		targets[link.ID] = link.Target
	}
	for _, sheet := range book.Sheets {
		if sheet.Name != name {
			continue
		}
		if part, isAbsolute := strings.CutPrefix(targets[sheet.ID], "/"); isAbsolute {
			return part
		}
		return path.Join("xl", targets[sheet.ID])
	}
	return ""
}

func readLooks(archive *zip.Reader, book *excelize.File, name string) looks {
	var sheet worksheet
	unpack(archive, partOf(archive, name), &sheet)
	l := looks{hiddenRows: map[int]bool{}, hiddenColumns: map[int]bool{}, formats: map[spot]cellFormat{}}
	for _, columns := range sheet.Columns {
		for n := max(columns.Min, 1); columns.Hidden && n <= min(columns.Max, maxColumns); n++ {
			l.hiddenColumns[n-1] = true
		}
	}
	formatOfStyle := map[int]cellFormat{}
	for _, r := range sheet.Rows {
		l.hiddenRows[r.Number] = r.Hidden
		for _, cell := range r.Cells {
			if _, isKnown := formatOfStyle[cell.Style]; !isKnown {
				formatOfStyle[cell.Style] = formatOf(book, cell.Style)
			}
			holdsNumber := cell.Type == "" || cell.Type == "n" || cell.Type == "d"
			if format := formatOfStyle[cell.Style]; holdsNumber && format != asNumber {
				l.formats[spotOf(cell.Name)] = format
			}
		}
	}
	for _, merged := range sheet.Merged {
		first, last, _ := strings.Cut(merged.Area, ":")
		l.merged = append(l.merged, area{spotOf(first), spotOf(last)})
	}
	return l
}

// literals are the parts of a number format that are shown as they are, or name a colour or a locale.
var literals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].|(?i:general)`)

func formatOf(book *excelize.File, id int) cellFormat {
	style, err := book.GetStyle(id)
	if err != nil {
		return asNumber
	}
	code := ""
	if style.CustomNumFmt != nil {
		code = literals.ReplaceAllString(*style.CustomNumFmt, "")
	}
	// These are the numbers that the standard gives its built-in formats.
	switch n := style.NumFmt; {
	case n >= 14 && n <= 17, n == 22, n >= 27 && n <= 36, n >= 50 && n <= 58, strings.ContainsAny(code, "dyDY"):
		return asDate
	case n == 12, n == 13, strings.Contains(code, "?/"):
		return asFraction
	}
	return asNumber
}

// spreadMerged gives the value of merged cells to each of their rows that has anything of its own. Only a number
// also serves each of their columns, since words are merged across to make room.
func (g *grid) spreadMerged() error {
	for _, merged := range g.looks.merged {
		top, found := slices.BinarySearchFunc(g.rows, merged.first.row, func(r row, n int) int { return r.number - n })
		if !found || merged.first.column < 0 || g.rows[top].cell(merged.first.column) == "" {
			continue
		}
		value := g.rows[top].cell(merged.first.column)
		last := merged.first.column
		if wholeNumber.MatchString(value) {
			last = max(last, min(merged.last.column, maxColumns-1))
		}
		for i := top; i < len(g.rows) && g.rows[i].number <= merged.last.row; i++ {
			for column := merged.first.column; column <= last; column++ {
				err := g.copyCell(&g.rows[i], column, value, g.looks.formats[merged.first])
				if err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (g *grid) copyCell(r *row, column int, value string, format cellFormat) error {
	for len(r.cells) <= column {
		r.cells = append(r.cells, "")
	}
	r.cells[column] = value
	g.looks.formats[spot{r.number, column}] = format
	return g.spend(r.place, 0, value)
}
