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

// tellTotal tells c's players what they count for a tie. The first term is what they have left of the category.
func tellTotal(t *rules.Table, c *Character, in category, total rules.Sum) {
	parts := []string{in.counted(total.Terms[0].Value)}
	for _, term := range total.Terms[1:] {
		if term.Value < 0 {
			parts = append(parts, fmt.Sprintf("less %d for %s", -term.Value, term.Name))
		} else {
			parts = append(parts, fmt.Sprintf("plus %d for %s", term.Value, term.Name))
		}
	}
	if len(parts) == 1 {
		t.Whisper(c, ruleTie, "%s counts %s for the tie.", c, parts[0])
	} else {
		t.Whisper(c, ruleTie, "%s counts %d for the tie: %s.", c, total.Total, strings.Join(parts, ", "))
	}
}

// A carried weapon words itself as "their great sword".
type carried struct{ *weapon }

func (c carried) String() string { return "their " + strings.ReplaceAll(c.Name, "-", " ") }

// damageText words levels of damage, as "2 lethal damage".
func damageText(levels damage.Levels) string {
	if levels.Total() == 0 {
		return "no damage"
	}
	return levels.String() + " damage"
}
