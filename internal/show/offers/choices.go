package offers

import (
	"slices"
	"strconv"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// mostNumbersListed is how many values a number may have for each to be listed as a choice.
const mostNumbersListed = 10

// openParam describes a parameter with its choices, which are still to be judged.
func (m *Menu) openParam(f form, i int) Param {
	p, source := m.param(f, i), &f.verb.Params[i]
	switch p.Kind {
	case syntax.Keys:
		m.listCharacters(p.Fields, m.Cast())
	case syntax.Character:
		if !m.Seat.GM && mustBePlayed(f, i) {
			p.Choices = nil // Only the GM can change the table itself.
		}
		p.Choices = append(m.characterChoices(m.candidates(f, i)), p.Choices...)
		m.markOwnSide(f, i, p.Choices)
	case syntax.Flag:
		p.Choices = []Choice{{Value: "yes", Label: p.Label, Help: p.Help}}
	case syntax.Number:
		for n := source.Low; n <= source.High && source.High-source.Low < mostNumbersListed; n++ {
			p.Choices = append(p.Choices, Choice{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
		}
	default:
		p.Choices = choicesOf(slices.DeleteFunc(m.meanings(f, i), f.isOfAnotherPower))
	}
	return p
}

// isOfAnotherPower reports whether a word is a way to use some power other than the one that the form has chosen.
func (f form) isOfAnotherPower(meaning display.Meaning) bool {
	place := f.placeOf("power")
	if meaning.OfPower == "" || place < 0 || len(f.given[place]) == 0 {
		return false
	}
	return words.Bare(f.given[place][0]) != words.Bare(meaning.OfPower)
}

func (m *Menu) openExtras(verb *grammar.Verb) []Param {
	extras := m.extrasOf(verb)
	for _, extra := range extras {
		m.listCharacters(extra.Fields, m.Played())
	}
	return extras
}

func (m *Menu) listCharacters(fields []Param, cast []rules.Character) {
	for i := range fields {
		if fields[i].Kind == syntax.Character {
			fields[i].Choices = m.characterChoices(cast)
		}
	}
}

func (m *Menu) characterChoices(cast []rules.Character) (choices []Choice) {
	for _, c := range cast {
		p := c.Who()
		choices = append(choices, Choice{Value: p.Name, Label: p.Name, ID: m.Codes.OfCharacter(p.ID)})
	}
	return choices
}

// ownSide is the group of the characters who are on the side of the one who acts.
const ownSide = "Own side"

// markOwnSide tells friends from the rest among the choices for a form's ith parameter. It names no side.
func (m *Menu) markOwnSide(f form, i int, choices []Choice) {
	actor := m.subjectOf(f).Character
	if i == 0 || actor == nil || actor.Who().Side == "" || !m.Seat.Plays(actor) {
		return
	}
	for n := range choices {
		c := m.Game.Character(m.Codes.CharacterOf(choices[n].ID))
		if c != nil && words.Same(c.Who().Side, actor.Who().Side) {
			choices[n].Group = ownSide
		}
	}
}

// mustBePlayed reports whether a form's ith parameter is the one who acts or is changed. A whisper's reader is not.
func mustBePlayed(f form, i int) bool {
	return i == 0 && f.verb.Params[0].Key == grammar.ActorKey && f.verb.Use != grammar.Looks
}

// candidates lists the characters for a form's ith parameter, likeliest first:
// those in the fight of the one who acts, then the rest, and last the one who acts.
func (m *Menu) candidates(f form, i int) []rules.Character {
	if mustBePlayed(f, i) {
		return m.Played()
	}
	actor := rules.IDOf(m.subjectOf(f).Character)
	var fighting ruleset.Part
	if fight := m.FightOf(actor); fight != nil {
		fighting = fighting.With(fight.IDs()...)
	}
	var near, far, self []rules.Character
	for _, c := range m.Cast() {
		switch id := c.Who().ID; {
		case id == actor:
			self = append(self, c)
		case fighting.Has(id):
			near = append(near, c)
		default:
			far = append(far, c)
		}
	}
	return slices.Concat(near, far, self)
}
