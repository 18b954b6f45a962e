package larp

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/words"
)

// This file words the parts of a challenge for the log.

// announce tells of a challenge that is not an attack, before anyone resists it.
func (ch *challenge) announce(t *rules.Table) {
	if !t.Worded {
		return
	}
	aim := ""
	if ch.aim != "" {
		aim = ", to " + ch.aim
	}
	if ch.target == nil {
		t.Tell(ch.rule, "%s makes a static %s challenge%s.", ch.attacker.who, ch.in, aim)
	} else {
		t.Tell(ch.rule, "%s makes a %s challenge against %s%s.", ch.attacker.who, ch.in, ch.target, aim)
	}
}

// counted words so much of a category, as "2 Physical traits" or "1 point of Gnosis".
func (c category) counted(n int) string {
	if c > mental {
		return words.Count(n, "point", "points") + " of " + c.String()
	}
	return words.Count(n, c.String()+" trait", c.String()+" traits")
}

// tieText words what a side counts for a tie. The first term is what it has left of the category.
func tieText(in category, total rules.Sum) string {
	own := in.counted(total.Terms[0].Value)
	if len(total.Terms) == 1 {
		return own + " for the tie"
	}
	return fmt.Sprintf("%d for the tie: %s%s", total.Total, own, changesText(total))
}

// changesText words the terms after the first, as ", plus 8 for Crinos, less 1 for wounds".
func changesText(sum rules.Sum) string {
	var text strings.Builder
	for _, term := range sum.Terms[1:] {
		if term.Value < 0 {
			fmt.Fprintf(&text, ", less %d for %s", -term.Value, term.Name)
		} else {
			fmt.Fprintf(&text, ", plus %d for %s", term.Value, term.Name)
		}
	}
	return text.String()
}

// A carried weapon words itself as "their great sword".
type carried struct{ *weapon }

func (c carried) String() string { return "their " + words.Spaced(c.Name) }

// damageText words levels of damage, as "2 lethal damage".
func damageText(levels damage.Levels) string {
	if levels.Total() == 0 {
		return "no damage"
	}
	return levels.String() + " damage"
}
