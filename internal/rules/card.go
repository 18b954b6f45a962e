package rules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/words"
)

// A Card is a roll as it is shown and stored.
type Card struct {
	Who         string      `json:"who,omitempty"`
	Purpose     string      `json:"purpose"`
	Label       string      `json:"label,omitempty"`
	Dice        int         `json:"dice"`
	Pool        []Term      `json:"pool,omitempty"`
	Difficulty  int         `json:"difficulty,omitempty"`
	Against     []Term      `json:"against_working,omitempty"`
	Description string      `json:"description"`
	Faces       []dice.Face `json:"faces,omitempty"`
	// FacesLeftOut counts those after Faces, in a roll too large to keep. Tallies then may count them all.
	FacesLeftOut int     `json:"faces_left_out,omitempty"`
	Tallies      []Tally `json:"tallies,omitempty"`
	// Total is the net successes, or the sum.
	Total int `json:"total"`
	// Totals are those of each roll, where dice notation asks for several.
	Totals []int `json:"totals,omitempty"`
	// Remark says how dice notation was read, where rollers disagree.
	Remark string `json:"remark,omitempty"`
	// Opposed is the other side's total, in a roll that has one.
	Opposed int `json:"against,omitempty"`
	// Outcome is a word such as success, failure or botch; Result is the same for reading.
	Outcome string `json:"outcome,omitempty"`
	Result  string `json:"result"`
	Entered bool   `json:"entered,omitempty"`
	// Sentence tells the whole of a roll that has no dice and no secret. It is shown in place of all the rest.
	Sentence string `json:"sentence,omitempty"`

	// These three are worked out for a screen by [Card.Explained], and are never stored.

	// Verdict is the result in plain words.
	Verdict string `json:"verdict,omitempty"`
	// EnteredAs says how a result that was entered came about.
	EnteredAs string `json:"entered_as,omitempty" enum:"real dice,by hand"`
	// Summary is [Card.SummaryOfFaces].
	Summary string `json:"faces_summary,omitempty"`
}

// Explained returns a copy of the card with its words for a screen. A nil card stays nil.
func (c *Card) Explained() *Card {
	if c == nil {
		return nil
	}
	explained := *c
	explained.Summary = c.SummaryOfFaces()
	explained.Verdict = words.Capital(c.Result)
	if c.Result == c.Outcome { // Older cards have only the fixed word, such as exceptional-failure.
		explained.Verdict = words.Label(c.Outcome)
	}
	switch {
	case !c.Entered:
	case c.Dice > 0:
		explained.EnteredAs = "real dice"
	default:
		explained.EnteredAs = "by hand"
	}
	return &explained
}

// Title says whose roll it is and what for.
func (c *Card) Title() string {
	if c.Who == "" {
		return c.subject()
	}
	return c.Who + ", " + c.subject()
}

// subject says what the roll is for, as people read it.
func (c *Card) subject() string { return cmp.Or(c.Label, c.Purpose) }

// Working says where the dice and the difficulty came from.
func (c *Card) Working() string {
	var parts []string
	if addsDetail(c.Pool) {
		parts = append(parts, explain(c.Pool))
	}
	if addsDetail(c.Against) {
		parts = append(parts, "against "+explain(c.Against))
	}
	return strings.Join(parts, "; ")
}

// addsDetail reports whether terms say more than their total does.
func addsDetail(terms []Term) bool { return len(terms) > 1 || len(terms) == 1 && terms[0].Name != "" }

func (c *Card) String() string {
	if c.Sentence != "" {
		return c.Sentence
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s", c.Title(), c.Description)
	if working := c.Working(); working != "" {
		fmt.Fprintf(&text, " (%s)", working)
	}
	switch {
	case c.FacesLeftOut > 0:
		text.WriteString(": " + c.SummaryOfFaces())
	case len(c.Faces) > 0:
		text.WriteString(":")
		for _, f := range c.Faces {
			text.WriteString(" " + strconv.Itoa(f.Value))
		}
	}
	text.WriteString(" → ")
	if c.Opposed != 0 {
		fmt.Fprintf(&text, "%d against %d, ", c.Total, c.Opposed)
	}
	text.WriteString(c.Result + c.enteredSuffix())
	if c.Remark != "" {
		text.WriteString(". " + c.Remark)
	}
	return text.String()
}

func (c *Card) enteredSuffix() string {
	if c.Entered {
		return " (entered)"
	}
	return ""
}
