package effects

import (
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// SheetMeanings lists the ways in which a sheet can hold a power. One that always works has its choice made there.
func (p *Power) SheetMeanings(help string) (list []display.Meaning) {
	label := words.Label(p.name)
	if !p.Lasts.IsAlways() || len(p.Choices.Words) == 0 {
		return []display.Meaning{{Word: p.name, Label: label, Help: help}}
	}
	for _, choice := range p.Choices.Words {
		list = append(list, display.Meaning{Word: p.name + ":" + choice, Label: label + ": " + choice, Help: help})
	}
	return list
}

// ConditionsCaption is what a form says of [Referee.ConditionsKey].
func (r Referee) ConditionsCaption() keyset.Caption {
	return keyset.Caption{Key: "conditions", Meanings: r.Vocabulary("condition", nil)}
}

// lengthMeanings suggests how long a condition might last, in the unit that the game counts.
func (r Referee) lengthMeanings() (list []display.Meaning) {
	add := func(word, label string) {
		list = append(list, display.Meaning{Word: word, Label: label})
	}
	for _, n := range []int{1, 2, 3, 5} {
		length := Counted(n, r.Unit)
		add(length.text, length.text)
	}
	add("fight", "The fight")
	add("scene", "The scene")
	add("10m", "10 minutes")
	add("1h", "1 hour")
	add("1 day", "1 day")
	add("until-ended", "Until lifted")
	return list
}
