package statblock

import (
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// A WrittenRating is a value such as "4 (axes)", "(Tracks): 5", "●●●○○" or "Fostern (2)", taken apart.
type WrittenRating struct {
	// Value is a whole number, two with a slash between them, or else empty.
	Value string
	// Words is what stands beside the number, outside any brackets.
	Words string
	// Remarks is what was in brackets, or after a dash. The ratings in other forms are left out.
	Remarks []string
}

// formsInAll is how many numbers there are in "3/5/7/6/4", of which the first is the rating in the usual shape.
const formsInAll = 5

var (
	formValues = regexp.MustCompile(`^[\d-]+(\s*[/,]\s*[\d-]+){2,}$`)
	unitWords  = []string{"dot", "dots", "point", "points", "pt", "pts"}
)

// ratingParts is a value's tokens, sorted by what they are.
type ratingParts struct{ values, inBrackets, beside, remarks []string }

// ParseRating takes a value apart. It reports false if the value could be either of two numbers, or has a sign.
func ParseRating(text string) (WrittenRating, bool) {
	parts, isClear := classifyRating(tokensOf(text).trim(comma, gap))
	if !isClear {
		return WrittenRating{}, false
	}
	r := WrittenRating{Words: strings.Join(parts.beside, " "), Remarks: parts.remarks}
	if parts.values == nil {
		parts.values, parts.inBrackets = parts.inBrackets, nil
	}
	values := slices.Compact(parts.values)
	if len(values) > 1 || slices.Contains(values, "") {
		return r, false
	}
	r.Value = strings.Join(values, "")
	for _, value := range parts.inBrackets {
		if value != r.Value && value != "" {
			r.Remarks = append(r.Remarks, value)
		}
	}
	return r, true
}

// classifyRating reports false if there is a sign, or any mark that a rating never has.
func classifyRating(ts tokens) (parts ratingParts, isClear bool) {
	for i, t := range ts {
		followsValue := parts.values != nil
		isStray := t.kind == comma || t.kind == other && t.text != "/"
		isEmptyBoxes := t.kind == dots && CountDots(t.text) == "0"
		switch {
		case t.kind == brackets:
			parts.addBrackets(t.inside())
		case isStray, ts[i:].isSigned(i == 0):
			return parts, false
		case followsValue && isEmptyBoxes: // These are for ticking off what is spent.
		case ts[i:].startsValue():
			parts.values = append(parts.values, valueOf(t))
		case followsValue && t.kind == joint && ts.is(i+1, word):
			parts.remarks = append(parts.remarks, remarksIn(ts[i+1:].String())...)
			return parts, true
		case t.kind == word && words.Index(unitWords, t.text) < 0:
			parts.beside = append(parts.beside, t.text)
		}
	}
	return parts, true
}

func (parts *ratingParts) addBrackets(inside string) {
	switch ts := tokensOf(inside); {
	case formValues.MatchString(inside):
	case ts.isOneValue():
		parts.inBrackets = append(parts.inBrackets, valueOf(ts[0]))
	default:
		parts.remarks = append(parts.remarks, remarksIn(inside)...)
	}
}

// isSigned reports whether a minus sign comes first. A dash that touches the word before it, or stands alone,
// is not a minus sign.
func (ts tokens) isSigned(isFirst bool) bool {
	isDash := ts.is(0, joint) && (ts[0].text == "-" || ts[0].text == "–")
	return isDash && ts.is(1, number) && ts[1].lead == "" && (isFirst || ts[0].lead != "")
}

// afterJoint drops what joins a value to its label, but never a minus sign.
func (ts tokens) afterJoint() tokens {
	for ts.is(0, joint, gap) && !ts.isSigned(false) {
		ts = ts[1:]
	}
	return ts
}

func remarksIn(text string) []string {
	return slices.DeleteFunc(Split(text), formValues.MatchString)
}

// valueOf writes a number or dots as a plain number. It is empty if they are not clear.
func valueOf(t token) string {
	if t.kind == dots {
		return CountDots(t.text)
	}
	numbers := strings.Split(strings.ReplaceAll(strings.TrimLeft(t.text, "xX×"), " ", ""), "/")
	switch {
	case strings.HasPrefix(numbers[0], "00"): // Zeros are sometimes typed for dots.
		return ""
	case len(numbers) == formsInAll:
		return numbers[0]
	}
	return strings.Join(numbers, "/")
}

// Split cuts a typed list at its commas and semicolons, except within brackets. "none" is the empty list.
func Split(list string) (items []string) {
	depth := 0
	isSeparator := func(r rune) bool {
		depth = max(0, depth+strings.Count(string(r), "(")-strings.Count(string(r), ")"))
		return depth == 0 && (r == ',' || r == ';')
	}
	for item := range strings.FieldsFuncSeq(list, isSeparator) {
		item = strings.TrimSpace(item)
		if item != "" && !words.Same(list, "none") {
			items = append(items, item)
		}
	}
	return items
}

// CutRating splits an item such as "Melee (Axes) 4" into a trait's name and its value. Either may be empty.
func CutRating(item string) (trait, value string) {
	ts := tokensOf(item)
	end := ts.until(0, func(at int) bool { return ts[at:].hasValue() })
	if end < len(ts) {
		return ts[:end].String(), ts[end:].afterJoint().String()
	}
	end = ts.until(0, func(at int) bool { return ts.is(at, brackets) })
	if end == len(ts) {
		return ts.String(), ""
	}
	// A name with only a remark, as in "Melee (Axes)", has a rating of 1.
	return ts[:end].String(), "1 " + ts[end:].String()
}
