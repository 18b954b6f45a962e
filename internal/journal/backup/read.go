package backup

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/words"
)

const maxLine = 64 << 20

// read hands each line of a backup to take. It fails unless the file is whole.
func read(from io.Reader, take func(line) error) error {
	// PowerShell's > writes UTF-16.
	lines := bufio.NewScanner(transform.NewReader(from, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLine)
	lines.Split(newLineSplitter())
	taken, ended := 0, false
	for n := 1; lines.Scan(); n++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		var l line
		err := json.Unmarshal(lines.Bytes(), &l)
		switch {
		case taken == 0 && l.Format == 0:
			return words.Mistake("this is not a Snarl backup; for a file of characters, use snarl import",
				"this is not a Snarl backup")
		case l.Format > journal.Format:
			return fmt.Errorf("a newer Snarl wrote this backup (format %d, and this one reads up to %d); "+
				"upgrade Snarl to restore it", l.Format, journal.Format)
		case err != nil:
			return words.Mistake(fmt.Sprintf("line %d: it is damaged or cut off", n),
				"the backup is damaged or cut off")
		case ended || l.End != 0 && l.End != taken:
			return fmt.Errorf("line %d: lines have been added to the backup, or lost from it", n)
		}
		taken++
		ended = l.End != 0
		if err := take(l); err != nil {
			return words.Frame(fmt.Sprintf("line %d: ", n), err, "")
		}
	}
	if lines.Err() != nil || !ended {
		return cmp.Or(lines.Err(), errors.New("the backup is cut off: it has no last line"))
	}
	return nil
}

// scanLines is [bufio.ScanLines], for which a carriage return alone ends a line too.
func scanLines(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.IndexAny(data, "\r\n")
	if end >= 0 && data[end] == '\r' && end+1 < len(data) && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// newLineSplitter calls [scanLines] only once a line end has arrived. A scanner offers all of an unfinished line again
// after each small read, so searching it afresh each time would take minutes on the longest line allowed.
func newLineSplitter() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		if !atEOF && !bytes.ContainsAny(data[searched:], "\r\n") {
			searched = len(data)
			return 0, nil, nil
		}
		searched = 0
		return scanLines(data, atEOF)
	}
}
