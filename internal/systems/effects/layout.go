package effects

import (
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
)

// SheetMeanings lists the ways in which a sheet can hold a power. One that always works has its choice made there.
func (p *Power) SheetMeanings(help string) (list []display.Meaning) {
	label := p.title
	if !p.Lasts.IsAlways() || len(p.Choices.Words) == 0 {
		return []display.Meaning{{Word: p.name, Label: label, Help: help}}
	}
	for _, choice := range p.Choices.Words {
		list = append(list, display.Meaning{Word: p.name + ":" + choice, Label: label + ": " + choice, Help: help})
	}
	return list
}

// Takes names the arguments of use that only some powers have a use for, and that this one has.
func (p *Power) Takes() []string {
	if p.Boost.Given() {
		return []string{"boost"}
	}
	return nil
}

// ConditionsCaption is what a form says of [Referee.ConditionsKey].
func (r Referee) ConditionsCaption() keyset.Caption {
	return keyset.Caption{Key: "conditions", Meanings: r.Vocabulary("condition", nil)}
}

// lengthMeanings suggests how long a condition might last, in the unit that the game counts.
func (r Referee) lengthMeanings() (list []display.Meaning) {
	add := func(word, label, end string) {
		list = append(list, display.Meaning{Word: word, Label: label, Help: "It ends " + end + "."})
	}
	for _, n := range []int{1, 2, 3, 5} {
		length := Counted(n, r.Unit).text
		add(length, length, "after "+length+", or with the scene")
	}
	add("fight", "The fight", "with the fight")
	add("scene", "The scene", "with the scene")
	for _, length := range []string{"10 minutes", "1 hour", "1 day"} {
		add(length, length, "after "+length+" of game time")
	}
	add("until-ended", "Until lifted", "only when it is lifted")
	return list
}
