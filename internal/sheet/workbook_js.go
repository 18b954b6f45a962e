package sheet

import "errors"

// readWorkbook refuses in a browser, where the library for workbooks would add a sixth to the download.
func readWorkbook([]byte) (File, error) {
	return File{}, errors.New("reading a workbook needs a server; save the sheet as CSV, and choose that file")
}
