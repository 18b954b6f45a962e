package sheet

import "slices"

// looks are what a workbook's sheet says besides its values. They are read from its XML, since for these the library
// lays out every cell up to the farthest that is named, and one merged column can make that a million.
type looks struct {
	hiddenRows, hiddenColumns map[int]bool
	// formats has only the cells that are not plain.
	formats map[spot]cellFormat
	merged  []area
}

// A spot is a cell's place. Rows count from 1, and columns from 0.
type spot struct{ row, column int }

type area struct{ first, last spot }

// isBanner reports whether a row is one cell merged across the headings, such as a pack's name above its members.
func (l looks) isBanner(r, header row) bool {
	column := len(r.cells) - 1
	isAlone := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }) == column
	return isAlone && slices.ContainsFunc(l.merged, func(merged area) bool {
		return merged.first == spot{r.number, column} && merged.last.column > column && header.cell(column+1) != ""
	})
}
