// Package qr draws links as QR codes, for a page or a terminal.
package qr

import (
	"strings"

	goqr "github.com/piglig/go-qr"
)

// margin is the light border that a reader needs.
const margin = 4

// Rows returns the code with its margin: a 1 for each dark module, and a 0 for each light one.
func Rows(text string) ([]string, error) {
	code, err := goqr.EncodeText(text, goqr.Medium)
	if err != nil {
		return nil, err
	}
	rows := make([]string, code.Size()+2*margin)
	for y := range rows {
		row := []byte(strings.Repeat("0", len(rows)))
		for x := range row {
			if code.Module(x-margin, y-margin) {
				row[x] = '1'
			}
		}
		rows[y] = string(row)
	}
	return rows, nil
}

// Lines draws two rows to a line, with the light modules as blocks.
func Lines(rows []string) (lines []string) {
	// A block's index is its upper module and its lower one, read as two bits.
	blocks := [...]string{"█", "▀", "▄", " "}
	for y := 0; y < len(rows); y += 2 {
		upper, lower := rows[y], rows[min(y+1, len(rows)-1)]
		var line strings.Builder
		for x := range upper {
			line.WriteString(blocks[2*(upper[x]-'0')+(lower[x]-'0')])
		}
		lines = append(lines, line.String())
	}
	return lines
}
