// Package sheet reads characters from the files that people have, and writes
// Snarl's own. It knows formats, and leaves what the keys mean to the systems.
package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/textfile"
	"snarl.example/snarl/internal/words"
)

// MaxSize is the largest file that is read.
const MaxSize = 8 << 20

// A File is the characters that a file holds.
type File struct {
	// Format is for people: "a roster".
	Format string
	// System is the game that it is for, if it says.
	System string
	Drafts []ruleset.Draft
	// Skipped is what it holds besides.
	Skipped []string
	// Text is what a stat block says, for mending it.
	Text string
}

// Read tells a file's format by its content. A stat block is read by the words of a system.
func Read(raw []byte, system *ruleset.System) (file File, err error) {
	switch {
	case len(raw) > MaxSize:
		return file, errors.New("the file is larger than the limit of 8 MiB")
	case bytes.HasPrefix(raw, []byte("PK\x03\x04")):
		file, err = readWorkbook(raw)
	default:
		file, err = readText(raw, system)
	}
	if err == nil && len(file.Drafts) == 0 {
		skipped := strings.TrimSuffix(": "+strings.Join(file.Skipped, "; "), ": ")
		err = fmt.Errorf("this is %s with no characters that Snarl can use%s", file.Format, skipped)
	}
	return file, err
}

// wrongFiles are the files that people bring by mistake, known by how they start.
var wrongFiles = []struct{ start, advice string }{
	{"\x04\x00GVBE", grapevineBinary}, {"\x04\x00GVBG", grapevineBinary},
	{"\x04\x00GVBM", "this is a file of Grapevine's menus, and holds no characters"},
	{"\xd0\xcf\x11\xe0", "this is an old or password-protected Office file; save it as .xlsx or CSV, with no password"},
	{"%PDF", "Snarl cannot read a PDF; type the characters into a spreadsheet, one to a row"},
	{"SQLite format 3", "this is a database; open it with --db, and export its characters"},
	{backup.Start, "this is a backup of whole tables; use snarl restore"},
}

const grapevineBinary = "this is a binary Grapevine file; " +
	"in Grapevine, use Data Exchange to select the characters, and save them with the file type set to XML"

var looksLikeYAML = regexp.MustCompile(`(?mi)^[ \t-]*\{? *["']?(name|characters)["']? *:( |$)`)

func readText(raw []byte, system *ruleset.System) (File, error) {
	for _, wrong := range wrongFiles {
		if bytes.HasPrefix(raw, []byte(wrong.start)) {
			return File{}, errors.New(wrong.advice)
		}
	}
	text, err := textfile.Read(bytes.NewReader(raw), MaxSize)
	switch start := strings.TrimSpace(text); {
	case err != nil:
		return File{}, fmt.Errorf("%w, nor an .xlsx workbook", err)
	case start == "":
		return File{}, errors.New("the file is empty")
	case start[0] == '<' && !startsWithStyle.MatchString(start):
		return readGrapevine(text)
	case looksLikeJSON.MatchString(start):
		root, err := parseJSON(text)
		if err != nil {
			return File{}, err
		}
		return readJSON(root)
	case looksLikeYAML.MatchString(text):
		return readYAMLOrStatBlocks(text, system)
	}
	return readRosterOrStatBlocks(text, system)
}

var looksLikeJSON = regexp.MustCompile(`^(\[\s*)?\{\s*["}]|^\[\s*\]`)

// clean puts text on one line, with nothing in it that could steer a terminal.
func clean(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if words.Unprintable(r) {
			return ' '
		}
		return r
	}, text))
}
