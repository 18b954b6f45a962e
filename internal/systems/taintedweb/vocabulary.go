package taintedweb

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// Vocabulary adds the house rules' lists of words, and corrects the meanings that they change.
func (ch *Chronicle) Vocabulary(g *w20.Game, name string, c *w20.Character, usual []display.Meaning) []display.Meaning {
	switch name {
	case "gear":
		return ch.gearMeanings()
	case "deed":
		return deedMeanings()
	case "until":
		return slices.Clone(untilMeanings)
	}
	if c == nil {
		return usual
	}
	page := ch.page(c)
	switch name {
	case "gauntlet":
		return ch.raiseGauntlets(g, c, usual)
	case "virus":
		return virusMeanings(page.Viruses)
	case "network":
		return networkMeanings(page, g.Clock)
	case "store":
		return storeMeanings(c, page.Stores.editable())
	case "cache":
		return storeMeanings(c, page.Stores.editable())[1:]
	case "goods":
		return goodsMeanings(page.Stores, "%d square feet of it are in store.")
	case "known-goods":
		var known Stores
		for _, s := range ch.knownStores(g, c) {
			known = append(known, *s.Store)
		}
		return goodsMeanings(known, "The stores that others have shown hold %d square feet of it.")
	}
	return usual
}

var (
	untilMeanings = []display.Meaning{
		{Word: "roll", Label: "One roll", Help: "Makes one roll. That is 20 minutes of a hack, or an hour of a virus."},
		{Word: "break", Label: "The next break", Help: "Goes on until a break is due, or the work ends."},
		{Word: "done", Label: "It is done", Help: "Goes on to the end, with breaks and sleep as they are needed."},
	}
)

func (ch *Chronicle) raiseGauntlets(g *w20.Game, c *w20.Character, list []display.Meaning) []display.Meaning {
	if !ch.House.Gauntlet || !c.Garou() {
		return list
	}
	for i := range list {
		difficulty, _ := g.Gauntlet(list[i].Word) // The game reads all its own words.
		difficulty += gaiasFever
		list[i].Help = fmt.Sprintf("Rolls Gnosis at difficulty %d, which is %d higher for Garou.",
			difficulty, gaiasFever)
		if difficulty > hardest {
			list[i].Help = fmt.Sprintf("Comes to %d for Garou, which cannot be crossed.", difficulty)
		}
	}
	return list
}

func (ch *Chronicle) gearMeanings() (list []display.Meaning) {
	for _, word := range (gear{}).Choices() {
		var kit gear
		_ = kit.add(word) // Gear reads all its own choices.
		var help string
		switch bonus := kit.bonus(); {
		case ch.House.GearIsDice && bonus > 0:
			help = fmt.Sprintf("Adds %s to each roll.", rules.Dice(bonus))
		case ch.House.GearIsDice:
			help = fmt.Sprintf("Takes %s from each roll.", rules.Dice(-bonus))
		case bonus > 0:
			help = fmt.Sprintf("Needs %s fewer.", rules.Successes(bonus))
		default:
			help = fmt.Sprintf("Needs %s more.", rules.Successes(-bonus))
		}
		list = append(list, display.Meaning{Word: word, Label: words.Label(strings.ReplaceAll(word, ":",
			" ")), Help: help})
	}
	return list
}

func deedMeanings() (list []display.Meaning) {
	for i, word := range deeds.Names() {
		ratings, _ := deed(i).pool(Stats{})
		help := fmt.Sprintf("Rolls its %s at difficulty %d", ratings, usualDifficulty)
		group := ""
		if deed(i).resisted() {
			help += ", against an admin or a scanner"
			group = "Resisted"
		}
		list = append(list, display.Meaning{Word: word, Help: help + ".", Group: group})
	}
	return list
}

func virusMeanings(viruses []Virus) (list []display.Meaning) {
	for _, virus := range viruses {
		help := "Has " + virus.Stats.inWords() + "."
		list = append(list, display.Meaning{Word: virus.Name, Label: words.Label(virus.Name), Help: help})
	}
	return list
}

// networkMeanings lists the networks that have thrown a hacker out.
func networkMeanings(page *Page, now rules.Clock) (list []display.Meaning) {
	for _, lockout := range page.Lockouts {
		help := "Can be tried again."
		if lockout.Until > now {
			help = fmt.Sprintf("Is shut to this hacker for another %s.", words.Time(lockout.Until.Since(now)))
		}
		// The GM can force a second lock-out from one network.
		list = slices.DeleteFunc(list, func(m display.Meaning) bool { return m.Word == lockout.Network })
		list = append(list, display.Meaning{Word: lockout.Network, Help: help})
	}
	return list
}

func storeMeanings(c *w20.Character, stores Stores) (list []display.Meaning) {
	for i := range stores {
		s := &stores[i]
		help := fmt.Sprintf("Holds %d of %d square feet.", s.used(), stores.size(c, s))
		list = append(list, display.Meaning{Word: s.Name, Label: words.Label(s.Name), Help: help})
	}
	return list
}

// goodsMeanings lists each kind of goods once. The format takes their square feet in all the stores.
func goodsMeanings(stores Stores, format string) (list []display.Meaning) {
	var all Store
	for _, s := range stores {
		for _, goods := range s.Goods {
			all.put(goods)
		}
	}
	for _, goods := range all.Goods {
		help := fmt.Sprintf(format, goods.Size)
		list = append(list, display.Meaning{Word: goods.Name, Label: words.Label(goods.Name), Help: help})
	}
	return list
}
