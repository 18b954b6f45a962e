package w20

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/systems/effects"
)

// DataRows gives the lists of the data that define can change.
func (g *Game) DataRows() (powers, conditions, weapons effects.Rows) {
	return effects.RowsOf(g.data.Powers), effects.RowsOf(g.data.Conditions), effects.RowsOf(g.data.Weapons)
}

// ExplainWeapon says what a weapon of the data does, whoever holds it.
func (g *Game) ExplainWeapon(name string) string {
	w := datafile.Get(g.data.Weapons, name)
	return g.explainWeapon(w, w.Damage.title(), w.Type)
}
