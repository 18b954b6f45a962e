package discord

import (
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/show/offers"
)

// A field is one thing that a form can be given: a parameter of its offer, an extra, or one of a parameter's keys.
type field struct {
	offers.Param
	// within names the parameter whose key it is, if it is one.
	within  string
	isExtra bool
}

func (d field) id() string { return digest(d.within + " " + d.Name) }

// isTyped reports whether the field has nothing to choose from.
func (d field) isTyped() bool { return d.Kind != syntax.Flag && len(d.Choices) == 0 }

// takesSeveral reports whether several choices can be ticked at once. Amounts are asked for one at a time.
func (d field) takesSeveral() bool {
	return d.Kind == syntax.Traits || d.Many && d.Kind != syntax.Amounts
}

// units lists the parts of a field that is several numbers.
func (d field) units() []offers.Param {
	if d.Kind != syntax.Numbers {
		return nil
	}
	return d.Fields
}

// ordered lists the field's choices as its menu has them.
func (d field) ordered() []offers.Choice {
	var choices []offers.Choice
	isListed := map[string]bool{}
	for _, c := range d.Choices {
		if !isListed[valueOf(c)] { // Discord refuses a menu with one value twice.
			choices = append(choices, c)
		}
		isListed[valueOf(c)] = true
	}
	slices.SortStableFunc(choices, func(a, b offers.Choice) int { return barredLast(a.Terms, b.Terms) })
	return choices
}

// choice finds the choice that an option's value stands for.
func (d field) choice(option string) (offers.Choice, bool) {
	for _, c := range d.Choices {
		if digest(valueOf(c)) == option {
			return c, true
		}
	}
	return offers.Choice{}, false
}

// fieldsOf lists an offer's fields. It leaves out the character who acts, unless more can be named, and the nested
// values that no menu or modal could hold.
func fieldsOf(offer offers.Offer) (fields []field) {
	for _, p := range offer.Params {
		switch {
		case p.Name == grammar.ActorKey && !p.Many:
		case p.Kind == syntax.Keys && !p.Many:
			for _, key := range p.Fields {
				fields = append(fields, keyField(p.Name, key))
			}
		default:
			fields = append(fields, field{Param: p})
		}
	}
	for _, p := range offer.Extras {
		fields = append(fields, field{Param: p, isExtra: true})
	}
	return slices.DeleteFunc(fields, func(d field) bool { return d.Kind == syntax.Keys || d.Kind == syntax.File })
}

// keyField makes a choice of a flag, since a key that is left out is kept, which is not the same as no.
func keyField(within string, key offers.Param) field {
	key.Required = false
	if key.Kind == syntax.Flag {
		key.Kind = syntax.Choice
		key.Choices = []offers.Choice{{Value: "yes", Label: "Yes"}, {Value: "no", Label: "No"}}
	}
	return field{Param: key, within: within}
}

func findField(offer offers.Offer, id string) (field, error) {
	for _, d := range fieldsOf(offer) {
		if d.id() == id {
			return d, nil
		}
	}
	return field{}, errNotOnOffer
}
