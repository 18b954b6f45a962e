package w20

import (
	"fmt"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// DataRows gives the lists of the data that define can change.
func (g *Game) DataRows() (powers, conditions, weapons effects.Rows) {
	return effects.RowsOf(g.data.Powers), effects.RowsOf(g.data.Conditions), effects.RowsOf(g.data.Weapons)
}

// ExplainWeapon says what a weapon of the data does, whoever holds it.
func (g *Game) ExplainWeapon(name string) string {
	w := datafile.Get(g.data.Weapons, name)
	dice := rules.Dice(w.Damage.Dice).String()
	if w.Damage.Strength {
		dice = words.Capital(w.Damage.String()) + " dice"
	}
	return g.explainAttack(w, dice, w.Type)
}

func (g *Game) explainAttack(w *Weapon, dice string, kind damage.Type) string {
	text := fmt.Sprintf("Rolls %s at difficulty %d, then %s of %s damage",
		w.Pool.title(), g.data.orUsual(w.Difficulty), dice, kind)
	if w.Silver {
		text += ", with silver"
	}
	if w.Gun {
		text += ", as a gun"
	}
	if w.Holds {
		text += ", or takes a hold instead"
	}
	return text + "."
}
