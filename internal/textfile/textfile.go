// Package textfile reads text as people's editors save it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Open reads the file at path with Read. Its errors do not repeat the path.
func Open(path string, limit int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", Cause(err)
	}
	defer file.Close()
	return Read(file, limit)
}

// Cause leaves the path out of an error, for a caller who names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Read returns UTF-8, UTF-16 or Windows-1252 text as UTF-8, with "\n" line
// ends and no byte order mark. It refuses more than limit bytes.
func Read(r io.Reader, limit int) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", Cause(err)
	}
	if len(raw) > limit {
		return "", fmt.Errorf("larger than the limit of %d KiB", limit>>10)
	}
	decoded, err := encodingOf(raw).NewDecoder().Bytes(raw)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", errors.New("not a text file")
	}
	text := strings.TrimRight(string(decoded), "\x1a") // the end-of-file mark of old DOS editors
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ").Replace(text), nil
}

func encodingOf(raw []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}), len(raw) > 1 && raw[0] != 0 && raw[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}), len(raw) > 1 && raw[0] == 0 && raw[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(raw):
		return encoding.Nop
	}
	return charmap.Windows1252
}
