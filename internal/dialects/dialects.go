// Package dialects names the dice rollers whose notation package dice can follow. It is apart from dice so that
// menus can list them, and their titles be reworded, without that being public.
package dialects

// Words lists what is typed for each dialect, and Titles the name of its roller. A dice.Dialect indexes both.
var (
	Words  = []string{"none", "foundry", "roll20", "dice-maiden", "rpg-dice-roller"}
	Titles = []string{"Snarl", "Foundry", "Roll20", "Dice Maiden", "RPG Dice Roller"}
)
