package sheet

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A stat block has no mark of its own, and may happen to be good YAML or to look like a roster.
// This file tells them apart.

// These limits are far above a whole chronicle's cast, and keep the reading of any text quick.
const (
	maxStatBlocks = 256 << 10
	maxLine       = 10_000
	maxLines      = 20_000
)

// startsWithStyle matches the tags that a forum post may start with, and a file of XML does not.
var startsWithStyle = regexp.MustCompile(`(?i)^<(b|i|u|p|strong|h[1-6]|center)>`)

var plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// readStatBlocks returns the error otherwise if the text holds no stat block.
func readStatBlocks(text string, system *ruleset.System, otherwise error) (File, error) {
	text = plainLineEnds.Replace(text)
	if len(text) > maxStatBlocks || strings.Count(text, "\n") > maxLines {
		const limits = "if it holds stat blocks, they are limited to 256 KiB and 20,000 lines at a time"
		return File{}, errors.Join(otherwise, errors.New(limits))
	}
	for i, each := range strings.Split(text, "\n") {
		if len(each) > maxLine {
			return File{}, errors.New(linePlace(i+1) + ": a line of a stat block is at most 10,000 letters long")
		}
	}
	file := File{Format: "a stat block", Text: text, Drafts: system.Files.ReadStatBlocks(system.New(), text)}
	if file.Drafts == nil {
		return File{}, otherwise
	}
	for i := range file.Drafts {
		file.Drafts[i].Name = typeableName(file.Drafts[i].Name)
	}
	return file, nil
}

var (
	// onlyYAML matches what Snarl's own files have and no stat block does.
	onlyYAML = regexp.MustCompile(`(?m)^(characters|snarl|system) *:|^[ -]*[{"']? *name["']? *:.*[{}]` +
		`|^ *- name *:|: +\{`)
	// likeYAML matches what gives a line of good YAML a meaning that it lacks as plain text.
	likeYAML      = regexp.MustCompile(`(?m)(:|^ *-) +(["'\[|>&!]|\*\pL)|\S +#|^ *\{`)
	lowerCaseName = regexp.MustCompile(`(?m)^[ \t-]*["']?name["']? *:`)
	// loneLine matches what YAML would lose, or join to the line above: a heading, or words with no label or dash.
	loneLine  = regexp.MustCompile(`(?m)^(##| +[^\s#-][^:\n]*$)`)
	longNotes = regexp.MustCompile(`(?mi)^notes *:.*(\n +.*)+`)
	indented  = regexp.MustCompile(`(?m)^[ \t]+\p{Ll}[^:]*:`)
)

// readYAMLOrStatBlocks reads text with a "name:" line.
func readYAMLOrStatBlocks(text string, system *ruleset.System) (File, error) {
	file, err := readYAML(text)
	hasLowerCaseName, hasMarks := lowerCaseName.MatchString(text), likeYAML.MatchString(text)
	isGoodYAML := err == nil && (hasLowerCaseName || hasMarks || slices.ContainsFunc(file.Drafts, isNested))
	isBadYAML := err != nil && hasLowerCaseName && (hasMarks || indented.MatchString(text))
	if isGoodYAML || isBadYAML || onlyYAML.MatchString(text) || len(text) > maxStatBlocks {
		return file, err
	}
	if err == nil && readsAsKeys(file, text, system) {
		for i := range file.Drafts {
			file.Drafts[i].IsExplained = true
		}
		file.Text = plainLineEnds.Replace(text)
		return file, nil
	}
	blocks, notBlocks := readStatBlocks(text, system, errNoHeader)
	if notBlocks != nil {
		return file, err
	}
	return blocks, nil
}

// readsAsKeys reports whether flat YAML with a capital "Name:" is a sheet as it stands.
func readsAsKeys(file File, text string, system *ruleset.System) bool {
	if len(file.Drafts) > ruleset.MaxCast || loneLine.MatchString(longNotes.ReplaceAllString(text, "")) {
		return false
	}
	needsMore := func(d ruleset.Draft) bool {
		return typeableName(d.Name) != d.Name || !system.Files.ReadsAsKeys(system.New(), d)
	}
	return !slices.ContainsFunc(file.Drafts, needsMore)
}

func isNested(d ruleset.Draft) bool {
	return slices.ContainsFunc(d.Fields, func(f keyset.Field) bool { return f.Fields != nil })
}

// readRosterOrStatBlocks reads text with no "name:" line. A table whose rows are Name, Strength and so on is
// a stat block, though its first row would do for a roster's header.
func readRosterOrStatBlocks(text string, system *ruleset.System) (File, error) {
	file, err := readDelimited(withoutMarkdown(text))
	if errors.Is(err, errNoHeader) || err == nil && hasTraitsInRows(file, system) {
		return readStatBlocks(text, system, errNoHeader)
	}
	return file, err
}

var (
	markdownRule = regexp.MustCompile(`(?m)^ *\|? *:?-+:? *(\| *:?-+:? *)+\|? *\r?$`)
	markedCell   = regexp.MustCompile("(?m)(^|\\|) *(?:\\*{1,3}|__|`)(\\pL[^*|`\\n]*?|\\d+)(?:\\*{1,3}|__|`)")
)

// withoutMarkdown makes a plain table of one in Markdown, with the same lines.
func withoutMarkdown(text string) string {
	if !markdownRule.MatchString(text) {
		return text
	}
	return markedCell.ReplaceAllString(markdownRule.ReplaceAllString(text, ""), "$1$2")
}

// hasTraitsInRows reports whether the rows of what was read as a roster are a character's traits.
// Characters can be named like traits, as Will is, but then the column of the number beside them is a trait's.
func hasTraitsInRows(roster File, system *ruleset.System) bool {
	const mostRows = 100
	var rows, columns []string
	for i, d := range roster.Drafts[:min(len(roster.Drafts), mostRows)] {
		row := d.Name
		if d.Fields == nil && i+1 < len(roster.Drafts) { // In a single column, a value is under its label.
			row += "\t" + roster.Drafts[i+1].Name
		}
		beside := slices.IndexFunc(d.Fields, func(f keyset.Field) bool { return f.Text != "" })
		if beside >= 0 {
			row += "\t" + d.Fields[beside].Text
			columns = append(columns, cutShort(d.Fields[beside].Key)+" 1")
		}
		rows = append(rows, cutShort(row))
	}
	count := func(lines []string) int { return system.Files.CountRatings(system.New(), lines) }
	return count(rows) > 1 && count(columns) == 0
}

func cutShort(text string) string { return text[:min(len(text), maxLine)] }
