//go:build !js

package sheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"snarl.example/snarl/internal/words"
)

const (
	// maxUnpacked bounds a workbook by the sizes that it declares, which archive/zip then holds it to.
	maxUnpacked = 16 << 20
	maxRows     = 20_000
)

// readWorkbook reads the first visible sheet that has a roster, and reports the others.
func readWorkbook(raw []byte) (file File, err error) {
	archive, err := openArchive(raw)
	if err != nil {
		return file, err
	}
	damaged := errors.New("the workbook is damaged; open it and save it again, or save it as CSV")
	defer func() {
		if recover() != nil { // The library panics on a file whose indexes are out of range.
			err = damaged
		}
	}()
	limits := excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked}
	book, err := excelize.OpenReader(bytes.NewReader(raw), limits)
	if err != nil {
		return file, damaged
	}
	defer book.Close() //nolint:errcheck // it is all in memory
	var others, hidden tally
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			hidden.add("hidden sheet", name)
			continue
		}
		if file.Format != "" {
			others.add("other sheet", name)
			continue
		}
		file, err = readSheet(archive, book, name)
		if errors.Is(err, errNoHeader) {
			file = File{}
			others.add("other sheet", name)
		} else if err != nil {
			return file, err
		}
	}
	file.Skipped = slices.Concat(file.Skipped, uncomputed(archive), others.summary(""), hidden.summary(unhide))
	switch {
	case file.Format != "":
		return file, nil
	case hidden != nil:
		return file, errors.New("no visible sheet of the workbook has a header row with a Name column")
	}
	return file, errors.New("no sheet of the workbook has a header row with a Name column")
}

func readSheet(archive *zip.Reader, book *excelize.File, name string) (File, error) {
	g, err := readRows(book, name)
	if err != nil {
		return File{}, err
	}
	g.looks = readLooks(archive, book, name)
	err = g.spreadMerged()
	if err != nil {
		return File{}, err
	}
	return g.roster()
}

func openArchive(raw []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if err != nil {
		return nil, errors.New("this is a damaged zip or workbook; it may be cut off")
	}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, maxUnpacked+1)
		if size > maxUnpacked {
			return nil, errors.New("the workbook unpacks to more than the limit of 16 MiB; " +
				"save the roster alone, or as CSV")
		}
	}
	isWorkbook := func(part *zip.File) bool { return words.Same(part.Name, "xl/workbook.xml") }
	if !slices.ContainsFunc(archive.File, isWorkbook) {
		return nil, errors.New("this is a zip, but no .xlsx workbook; " +
			"unpack it, or if it is a spreadsheet save it as .xlsx or CSV")
	}
	return archive, nil
}

// bareFormula matches a cell that has a formula, and either no value or an empty one.
var bareFormula = regexp.MustCompile(`<c r="(\w+)"(?: s="\d+")?` +
	`(?:(?: t="\w+")?><f[^>]*>[^<]*</f>` +
	`|(?: t="n")?><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>))</c>`)

// uncomputed finds formulas that a script wrote and no spreadsheet has worked out. The library reads them as empty.
func uncomputed(archive *zip.Reader) (skipped []string) {
	for _, part := range archive.File {
		if strings.HasPrefix(part.Name, "xl/worksheets/") {
			text, _ := fs.ReadFile(archive, part.Name) // the library reports damage
			for _, cell := range bareFormula.FindAllSubmatch(text, 10) {
				const why = "whose formula has no value until a spreadsheet opens and saves the file"
				skipped = append(skipped, fmt.Sprintf("cell %s, %s", cell[1], why))
			}
		}
	}
	return skipped
}

func readRows(book *excelize.File, name string) (*grid, error) {
	g := &grid{}
	rows, err := book.Rows(name)
	if err != nil {
		return g, nil //nolint:nilerr // a chart has no rows, and so no roster
	}
	for n := 1; err == nil && rows.Next(); n++ {
		var cells []string
		place := fmt.Sprint("row ", n)
		cells, err = rows.Columns()
		switch {
		case err != nil:
			err = fmt.Errorf("%s: the workbook is damaged", place)
		case n > maxRows && len(cells) > 0:
			err = fmt.Errorf("%s: a roster has at most 20,000 rows", place)
		default:
			g.values += len(cells) / maxColumns // a blank cell far to the right costs time too
			err = g.add(row{place: place, number: n, cells: cells})
		}
	}
	return g, cmp.Or(err, rows.Close())
}
