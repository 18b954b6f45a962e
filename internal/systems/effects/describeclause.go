package effects

import (
	"regexp"
	"strings"

	"snarl.example/snarl/internal/words"
)

// This file puts a formula that is a test into words. A fact or a tag is worded from its help in the dictionary.

// A clause says that something holds. Clauses with the same lead can share it, as in "is in the form A or B".
type clause struct{ lead, last string }

func (c clause) String() string { return c.lead + c.last }

// when words a test after some text such as " if ". It is empty if the file gives none.
func (f *Formula) when(before string) string {
	if !f.Given() {
		return ""
	}
	return before + f.root.asTest()
}

// A spokenTest words a test only when it is printed, so that a refusal which nobody reads costs nothing.
type spokenTest struct{ test *Formula }

func (s spokenTest) String() string { return s.test.when("") }

func (n *node) asTest() string {
	c, _ := n.asClause(true)
	return c.String()
}

// asClause says that a test holds, or that it does not. If that takes several clauses, it gives the word between them.
func (n *node) asClause(holds bool) (c clause, joinedBy string) {
	switch {
	case n.op == opNot:
		return n.left.asClause(!holds)
	case n.op == opAnd || n.op == opOr:
		return n.asClauses(holds)
	case n.op >= opEqual && n.op <= opAtLeast:
		return clause{lead: n.left.asAmount() + comparisons[n.op][OneIf(holds)] + n.right.asAmount()}, ""
	case n.isNumber():
		return clause{lead: n.asAmount() + comparisons[opEqual][OneIf(!holds)] + "0"}, ""
	}
	c = n.asWord()
	if !holds {
		c.lead = deny(c.lead)
	}
	return c, ""
}

// comparisons has the words for one that fails, and for one that holds.
var comparisons = map[operator][2]string{
	opEqual: {" is not ", " is "},
	opLess:  {" is at least ", " is less than "}, opAtLeast: {" is less than ", " is at least "},
	opGreater: {" is at most ", " is more than "}, opAtMost: {" is more than ", " is at most "},
}

// isNumber reports whether a node is more than yes or no.
func (n *node) isNumber() bool {
	_, isNamed := amountNames[n.op]
	isSum := n.op == opIf || n.op >= opUpTo
	return isNamed || isSum || n.op == opNumber || n.op == opCountOf || n.op == opFact && n.word.Number
}

// operands lists all that one operator joins, as in "a or b or c".
func (n *node) operands(op operator) []*node {
	if n.op != op {
		return []*node{n}
	}
	return append(n.left.operands(op), n.right.operands(op)...)
}

func (n *node) asClauses(holds bool) (c clause, joinedBy string) {
	needsAll := (n.op == opAnd) == holds
	var leads []string
	var lasts [][]string
	for _, part := range n.operands(n.op) {
		each, inner := part.asClause(holds)
		each.lead = openers[inner] + each.lead
		// "Is not A, and is not B" is "is not A or B", and "is A, or is B" is "is A or B".
		isDenial := (part.op == opNot) == holds
		mayShare := each.last != "" && isDenial == needsAll && (part.op != opNot || part.left.op != opNot)
		if i := len(leads) - 1; mayShare && i >= 0 && leads[i] == each.lead {
			lasts[i] = append(lasts[i], each.last)
		} else {
			leads, lasts = append(leads, each.lead), append(lasts, []string{each.last})
		}
	}
	for i := range leads {
		leads[i] += words.Or(lasts[i])
	}
	switch {
	case len(leads) == 1:
		return clause{lead: leads[0]}, ""
	case needsAll:
		return clause{lead: strings.Join(leads, ", and ")}, "and"
	}
	return clause{lead: strings.Join(leads, " or ")}, "or"
}

// openers show where a group of clauses starts, inside another.
var openers = map[string]string{"and": "both ", "or": "either "}

var subjects = [...]string{
	roleUsual: "this one", roleSelf: "this one", roleTarget: "the target", roleOther: "the other party",
	roleUser: "its user",
}

var ownTests = map[operator]string{
	opChosen: "the other party is the one that it was used on", opAsChosen: "it is about what was chosen",
	opSelf: "the target is its user", opIsUser: "this one is its user", opRanOut: "its time is up",
	opTargeted: "this one is the target", opBotched: "that roll is a botch",
}

// asWord says that a word holds.
func (n *node) asWord() clause {
	subject := subjects[n.role]
	switch n.op { //nolint:exhaustive // The rest are in ownTests.
	case opChoice:
		return clause{"the choice is ", words.Title(n.name)}
	case opUnder:
		return clause{subject + " is under ", n.title}
	case opKnows:
		return clause{subject + " is one who has ", n.title}
	case opFact, opTag:
		return n.word.asClause(subject, n.title)
	}
	return clause{lead: ownTests[n.op]}
}

// sharedHelp matches the help of a group of words, which points at each, as in "Is in this form".
var sharedHelp = regexp.MustCompile(`^(.*\b)?[Tt]his( \w+)?(?:, .*)?$`)

func (w *Word) asClause(subject, title string) clause {
	help, _, _ := strings.Cut(strings.TrimSuffix(w.Help, "."), ". ")
	help, _, _ = strings.Cut(help, ", and not ")
	parts := sharedHelp.FindStringSubmatch(help)
	switch {
	case w.Group == "" && parts != nil:
		return clause{lead: withSubject(subject, help)}
	case parts != nil && parts[1] == "":
		return clause{"the" + parts[2] + " is ", title}
	case parts != nil && parts[2] == "":
		return clause{withSubject(subject, parts[1]), title}
	case parts != nil:
		return clause{withSubject(subject, parts[1]) + "the" + parts[2] + " ", title}
	case help == "" || strings.Contains(strings.ToLower(help), "this ") && w.Group != "":
		return clause{"it is a matter of ", title}
	}
	return clause{lead: withSubject(subject, help)}
}

// withSubject makes a clause of help, which may be a sentence, start with its verb, or only name a thing.
func withSubject(subject, help string) string {
	first, _, _ := strings.Cut(help, " ")
	text := lowerFirst(help)
	switch first {
	case "The", "It":
		return text
	case "A", "An", "Any", "Either", "Damage":
		return "it is " + text
	}
	return subject + " " + text
}

func lowerFirst(text string) string {
	first, rest, _ := strings.Cut(text, " ")
	return strings.ToLower(first) + " " + rest
}

var mainVerb = regexp.MustCompile(`^(?:\S+ ){1,3}?(?:is|are) `)

// deny turns a clause into its opposite.
func deny(text string) string {
	start := mainVerb.FindString(text)
	if subject, object, has := strings.Cut(text, " has the "); has && start == "" {
		return subject + " does not have the " + object
	}
	if start == "" {
		return "it is not so that " + text
	}
	if rest, isDenied := strings.CutPrefix(text[len(start):], "not "); isDenied {
		return start + rest
	}
	return start + "not " + text[len(start):]
}
