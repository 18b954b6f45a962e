package statblock

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"snarl.example/snarl/internal/words"
)

// This file takes the marks of Markdown, forums and wikis off each line, and remembers what they said.

// A line is one that is not blank. It keeps its spaces, since they show where the columns are.
type line struct {
	number int
	text   string
	// style is how the whole line was made to stand out, such as "##" or "bold", or else "".
	style string
	// isNumbered is set for a bullet that is a number.
	isBullet, isNumbered bool
	// headsTable is set on the line above a table's rule.
	headsTable bool
	// isAfterBreak is set after a blank line or a ruled one, and on the first line.
	isAfterBreak bool
}

func (l line) indent() int { return len(l.text) - len(strings.TrimLeft(l.text, " \t")) }

// isHeading reports whether a line stands out by more than bold type, which an item of a list may have.
func (l line) isHeading() bool { return l.style != "" && l.style != bold }

const bold = "bold"

const ornaments = `\-=_*~#+<>:.–—─━═•◆♦ `

var (
	lineBreak = regexp.MustCompile(`\r\n|[\r\n]`)
	ruled     = regexp.MustCompile("^[" + ornaments + "\t]{3,}$|^\\s*```\\w*\\s*$")
	tableRule = regexp.MustCompile(`^[-=:+|─━═│║┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬ ]+$`)

	// colourCode matches what colours the text of a MUSH or a terminal.
	colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

	tag = regexp.MustCompile(`(?i)[\[<]/?(b|i|u|s|p|br|em|strong|h[1-6]|cent(er|re)|left|size|colou?r|font|url|quote` +
		`|code|spoiler|list|ul|ol|indent|hr)([= ][^\[\]<>]*| ?/)?[\]>]`)
	boldTag  = regexp.MustCompile(`(?i)^\s*[\[<](b|strong|size|h[1-6])\b.*[\]>]\s*$`)
	link     = regexp.MustCompile(`\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\((?:https?:|[#/.])[^() ]*\)`)
	emphasis = regexp.MustCompile(`(^|[^\pL\pN*_])(?:\*{1,3}|_{1,3})([\pL\pN("“'](?:[^*_]*[^*_\s])?)` +
		`(?:\*{1,3}|_{1,3})`)
	wholeBold  = regexp.MustCompile(`^\s*(\*{2,3}[^*]+\*{2,3}|__[^_]+__|'{3}.+'{3}):?\s*$`)
	hashes     = regexp.MustCompile(`^\s*(#{1,6})\s*`)
	ornamented = regexp.MustCompile(`^\s*([` + ornaments + `]+?)\s*(\pL[^=]*?[\pL)]|\pL)\s*([` + ornaments + `]+)$`)
	bracketed  = regexp.MustCompile(`^\s*\[(\pL[^\[\]]*)\]\s*$`)
	quoteMark  = regexp.MustCompile(`^\s*(> ?)+`)
	bullet     = regexp.MustCompile(`^\s*(([-–—*+•·◦▪‣]|\d{1,2}[.)])\s+|[-*•]+\b|\[\*\]\s*|(?i:[\[<]li[\]>])\s*)`)

	// Where the letter O stands for the empty dots of a rating, a row of nothing else is a rating of 0.
	someRings = regexp.MustCompile(`[●•X][oO]{2,}\b`)
	onlyRings = regexp.MustCompile(`([ \t_.:])(?:[oO]{5}){1,2}\b`)

	// plainMarks drops the marks that need no partner, and writes tick boxes as dots.
	plainMarks = strings.NewReplacer(
		"\x27\x27\x27", "", "\x27\x27", "", "`", "", `\*`, "*", `\-`, "-", `\_`, "_", `\.`, ".", "&nbsp;", " ",
		"[x]", "■", "[X]", "■", "[ ]", "□", "[]", "□", "│", "|", "║", "|", "：", ":", "[/li]", "", "</li>", "",
	)
)

func plainLines(text string) (lines []line) {
	text = colourCode.ReplaceAllString(text, "")
	if someRings.MatchString(text) {
		text = onlyRings.ReplaceAllString(text, "$1○")
	}
	isAfterBreak := true
	for i, written := range lineBreak.Split(text, -1) {
		written = quoteMark.ReplaceAllString(strings.Map(plainRune, written), "")
		l := plainLine(written)
		switch {
		case ruled.MatchString(written):
			// A rule right under a short line is Markdown's other way to make a heading.
			if !isAfterBreak && lines[len(lines)-1].isAfterBreak {
				lines[len(lines)-1].style = "underlined"
			}
			isAfterBreak = true
		case strings.Trim(l.text, " \t") == "":
			isAfterBreak = true
		case tableRule.MatchString(written):
			if !isAfterBreak && lines[len(lines)-1].isAfterBreak {
				lines[len(lines)-1].headsTable = true
			}
		default:
			l.number, l.isAfterBreak = i+1, isAfterBreak
			lines = append(lines, l)
			isAfterBreak = false
		}
	}
	return lines
}

// plainRune makes one space of every kind, and drops what cannot be seen.
func plainRune(r rune) rune {
	switch {
	case r == '\t':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	case words.Unprintable(r):
		return ' '
	}
	return r
}

func plainLine(text string) (l line) {
	if wholeBold.MatchString(text) || boldTag.MatchString(text) {
		l.style = bold
	}
	text = link.ReplaceAllString(tag.ReplaceAllString(text, ""), "$1$2")
	for range 2 { // One kind of emphasis may be inside another.
		text = emphasis.ReplaceAllString(text, "$1$2")
	}
	text = strings.TrimRight(plainMarks.Replace(text), " \t\\")

	heading := hashes.FindStringSubmatch(text)
	ornament := ornamented.FindStringSubmatch(text)
	switch {
	case heading != nil:
		l.style = heading[1]
		text = strings.TrimRight(text[len(heading[0]):], "# ")
	case ornament != nil && areMirrored(ornament[1], ornament[3]):
		l.style = strings.TrimSpace(ornament[1])
		text = ornament[2]
	case bracketed.MatchString(text):
		l.style = "bracketed"
		text = bracketed.ReplaceAllString(text, "$1")
	case bullet.MatchString(text):
		l.isBullet, l.isNumbered = true, strings.ContainsAny(bullet.FindString(text), ".)")
		width := utf8.RuneCountInString(bullet.FindString(text))
		text = strings.Repeat(" ", width) + bullet.ReplaceAllString(text, "")
	}
	l.text = text
	return l
}

// areMirrored tells "~~ Gifts ~~" from "- Strength **", whose stars are dots.
func areMirrored(left, right string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(left))
	last, _ := utf8.DecodeLastRuneInString(right)
	isDots := strings.ContainsRune("*•", last) && utf8.RuneCountInString(strings.TrimSpace(left)) == 1
	return first == last && !isDots || first == '<' && last == '>'
}
