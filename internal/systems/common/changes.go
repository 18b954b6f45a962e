package common

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// This file words changes to keys for the log, with the labels that their form has.

// A change is what one key held, and what it holds now.
type change struct {
	key         keyset.Key
	before, now string
}

// nothing is how a key writes that it is empty.
const nothing = "none"

func authorOf(t *rules.Table) string {
	if t.Author.GM {
		return "the GM"
	}
	return t.Author.Name
}

// describeEdit words what an author has changed on the sheet of a character, who had this name before.
func describeEdit(g Game, name, author string, changes []change) string {
	var sentences []string
	var rest []change
	for _, c := range changes {
		if news := c.describePlaceAtTable(); news != "" {
			sentences = append(sentences, name+" "+news+".")
		} else {
			rest = append(rest, c)
		}
	}
	if len(rest) > 0 {
		// With nobody in the game, the layout gathers no suggestions, so a crowd costs nothing.
		layout := ruleset.SheetLayout(g.Excerpt(ruleset.Part{Files: true}))
		deeds := describeChanges(rest, layout)
		sentences = append(sentences, "On "+name+"'s sheet, "+author+" "+deeds+".")
	}
	return strings.Join(sentences, " ")
}

// describePlaceAtTable words a change to a character's place at the table. It is empty for any other.
func (c change) describePlaceAtTable() string {
	switch {
	case c.before == c.now:
	case c.key.Name == "name":
		return "is now called " + c.now
	case c.key.Name == "player" && c.now == nothing:
		return "is now played only by the GM"
	case c.key.Name == "player":
		return "is now played by " + words.And(words.Split(c.now))
	case c.key.Name == "hidden" && c.now == "yes":
		return "is now hidden from the players"
	case c.key.Name == "hidden":
		return "is no longer hidden from the players"
	}
	return ""
}

// describeChanges words changes as what someone does, such as "changes Brawl from 1 to 3". The layout may be nil.
func describeChanges(changes []change, layout keyset.Layout) string {
	var deeds []string
	for _, c := range changes {
		deeds = append(deeds, c.describe(layout.Caption(c.key.Name))...)
	}
	return words.And(deeds)
}

func (c change) describe(caption keyset.Caption) []string {
	label := cmp.Or(caption.Label, c.key.Title())
	before, now := c.describeValue(c.before, caption), c.describeValue(c.now, caption)
	isChoice := c.key.Input() == syntax.Choice && !c.key.Many
	switch {
	case c.before == c.now:
		return []string{"leaves " + label + " as it was"}
	case c.key.Input() == syntax.Flag && words.Means("yes", c.now):
		return []string{"turns on “" + label + "”"}
	case c.key.Input() == syntax.Flag:
		return []string{"turns off “" + label + "”"}
	case c.key.Many || c.key.Amounts != nil:
		return c.describeList(label, caption)
	case c.now == nothing && !isChoice:
		return []string{"clears " + label}
	case c.before == nothing:
		return []string{"sets " + label + " to " + now}
	}
	return []string{"changes " + label + " from " + before + " to " + now}
}

// describeList names only the items that came and went. A list may hold one item several times.
func (c change) describeList(label string, caption keyset.Caption) (deeds []string) {
	gone := words.Split(c.before)
	var added []string
	for _, item := range words.Split(c.now) {
		if i := slices.Index(gone, item); i >= 0 {
			gone = slices.Delete(gone, i, i+1)
		} else {
			added = append(added, c.describeValue(item, caption))
		}
	}
	for i, item := range gone {
		gone[i] = c.describeValue(item, caption)
	}
	if len(gone) > 0 {
		deeds = append(deeds, "takes "+words.And(gone)+" off "+label)
	}
	if len(added) > 0 {
		deeds = append(deeds, "adds "+words.And(added)+" to "+label)
	}
	if deeds == nil {
		return []string{"changes the order of " + label}
	}
	return deeds
}

var (
	pointsValue = regexp.MustCompile(`^(\d+)/(\d+)$`)
	// slugValue matches a word of the data, perhaps with a level or an amount.
	slugValue = regexp.MustCompile(`^\p{Ll}[\p{Ll}\d':-]*$`)
)

func (c change) describeValue(value string, caption keyset.Caption) string {
	for _, meaning := range caption.Meanings {
		if meaning.Word == value && meaning.Label != "" {
			return meaning.Label
		}
	}
	// A house rule's choices are phrases, which would run into the sentence.
	if c.key.Rule != nil && c.key.Meanings != nil && c.key.Input() == syntax.Choice {
		return "“" + c.key.LabelOf(value) + "”"
	}
	var span rules.Span
	err := span.UnmarshalText([]byte(value))
	isFreeText := c.key.Input() == syntax.Text && !c.key.Many
	switch {
	case err == nil && span.String() == value:
		return words.Time(span)
	case pointsValue.MatchString(value) && c.key.CountsUp:
		return strings.Replace(value, "/", " (permanent ", 1) + ")"
	case pointsValue.MatchString(value):
		return strings.Replace(value, "/", " of ", 1)
	case isFreeText && strings.Contains(value, " "):
		return "“" + value + "”"
	case !isFreeText && slugValue.MatchString(value):
		return words.Label(strings.ReplaceAll(value, ":", " "))
	}
	return value
}
