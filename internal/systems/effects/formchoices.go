package effects

import (
	"slices"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// meaningsOf lists the words that a words tag names. Any that is not known here is a group of the game's tags.
func (cat *Catalogue) meaningsOf(vocabulary string) (list []display.Meaning) {
	switch vocabulary {
	case "":
	case "trait":
		for _, trait := range cat.Traits {
			list = append(list, display.Meaning{Word: trait, Label: cat.label(trait)})
		}
	case "moment":
		for _, moment := range cat.AllMoments() {
			list = append(list, display.Meaning{Word: moment.Name, Help: moment.Help})
		}
	case "tag":
		return cat.meaningsOfTags()
	case "rating":
		for _, fact := range cat.Facts {
			if fact.Number && slices.Contains(cat.Traits, fact.Name) {
				meaning := display.Meaning{Word: "target." + fact.Name, Label: "The target's " + cat.label(fact.Name)}
				list = append(list, meaning)
			}
		}
	default:
		for _, tag := range cat.Tags {
			if tag.Group == vocabulary {
				list = append(list, display.Meaning{Word: tag.Name})
			}
		}
	}
	return list
}

func (d *Dictionary) label(word string) string { return d.spell(word, words.Label) }

// meaningsOfTags leaves out help that several tags share, since their heading says as much.
func (d *Dictionary) meaningsOfTags() (list []display.Meaning) {
	sharing := map[string]int{}
	for _, tag := range d.Tags {
		sharing[tag.Help]++
	}
	for _, tag := range d.Tags {
		meaning := display.Meaning{Word: tag.Name, Label: d.label(tag.Name), Group: words.Label(tag.Group)}
		if sharing[tag.Help] == 1 {
			meaning.Help = tag.Help
		}
		list = append(list, meaning)
	}
	return list
}

func meaningsOfEnum(e enum) []display.Meaning {
	list := display.Plain(e.Choices()...)
	if labelled, ok := e.(interface{ labels() []string }); ok {
		for i, label := range labelled.labels() {
			list[i].Label = words.Capital(label)
		}
	}
	return list
}

func (Reach) labels() []string { return reachPhrases[:] }
func (role) labels() []string  { return rolePhrases[roleSelf:] }
func (side) labels() []string  { return []string{"the bearer's", "others', against the bearer"} }

// lengths suggests how long something may last.
func (d *Dictionary) lengths() []display.Meaning {
	list := []display.Meaning{{Word: "scene", Label: "The scene"}, {Word: "fight", Label: "The fight"}}
	unit := unitNames[d.Unit]
	for _, n := range []int{1, 2, 3, 5} {
		list = append(list, display.Meaning{Word: words.Count(n, unit, unit+"s")})
	}
	return append(list,
		display.Meaning{Word: "successes " + unit + "s", Label: "1 " + unit + " for each success"},
		display.Meaning{Word: "1h", Label: "An hour"}, display.Meaning{Word: "1d", Label: "A day"},
		display.Meaning{Word: "until ended", Label: "Until it is ended"},
		display.Meaning{Word: "always", Label: "All the time, by being on the sheet"},
	)
}

// limits suggests how often something may be used.
func (d *Dictionary) limits() (list []display.Meaning) {
	for _, each := range []string{unitNames[d.Unit], "fight", "scene", "day"} {
		list = append(list, display.Meaning{Word: "once a " + each})
	}
	return list
}
