package kaiju

import (
	"cmp"
	"fmt"
	"strings"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// amounts words each energy of which there is some, as in "2 Primal".
func (e Energy) amounts() (parts []string) {
	if e.Primal > 0 {
		parts = append(parts, fmt.Sprint(e.Primal, " Primal"))
	}
	if e.Celestial > 0 {
		parts = append(parts, fmt.Sprint(e.Celestial, " Celestial"))
	}
	return parts
}

// sourceLabels name the shipped sources whose words say too little.
var sourceLabels = map[string]string{
	"defend-verbal":   "Defending with words",
	"defend-physical": "Defending by force",
	"wound":           "Being wounded",
	"brood":           "Brooding",
	"drink":           "A drink",
	"love":            "An act of love",
}

func sourceLabel(name string) string { return cmp.Or(sourceLabels[name], words.Label(name)) }

// sourcePhrase names a source in the middle of a sentence.
func sourcePhrase(name string) string { return strings.ToLower(sourceLabel(name)) }

func (g *Game) sourceMeanings() []display.Meaning {
	var stress, relief []display.Meaning
	for i := range g.data.Sources {
		s := &g.data.Sources[i]
		meaning := display.Meaning{
			Word: s.Name, Label: sourceLabel(s.Name), Help: s.help(), Takes: s.takes(),
			Group: "Stress", Kind: "primal",
		}
		if s.Celestial > 0 {
			meaning.Group, meaning.Kind = "Relief", "celestial"
			relief = append(relief, meaning)
		} else {
			stress = append(stress, meaning)
		}
	}
	return append(stress, relief...)
}

// takes names the parameters of gain that the source's amount depends on.
func (s *source) takes() (params []string) {
	if s.Hourly {
		params = append(params, "hours")
	}
	if s.PerWound > 0 {
		params = append(params, "wounds")
	}
	if s.IfHelpless > 0 {
		params = append(params, "helpless")
	}
	return params
}

func (s *source) help() string {
	var parts []string
	amounts := Energy{Primal: s.Primal, Celestial: s.Celestial}.amounts()
	if s.Die > 0 {
		amounts = append(amounts, fmt.Sprintf("1d%d Primal", s.Die))
	}
	if len(amounts) > 0 {
		parts = append(parts, strings.Join(amounts, " plus "))
		if s.Hourly {
			parts[0] += " an hour"
		}
	}
	if s.PerWound > 0 {
		parts = append(parts, fmt.Sprintf("%d Primal for each wound point", s.PerWound))
	}
	if s.IfHelpless > 0 {
		parts = append(parts, fmt.Sprintf("%d Primal more if the victim was helpless", s.IfHelpless))
	}
	text := "Gives " + cmp.Or(words.And(parts), "as much as the GM says")
	if s.Sustained {
		text += ", and again each day until it is relieved"
	}
	if s.OnceADay {
		text += ", only once a day"
	}
	return text + "."
}
