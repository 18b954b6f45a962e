package kaiju

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/display"
)

// terrainUses say what each use of terrain does. SIZE stands for its size in the table's data.
var terrainUses = [...]struct{ label, help string }{
	terrainDisarm:       {"", "The target drops their weapon, and needs an action to pick it up."},
	terrainShove:        {"", "The target is moved, which ends their guard and any hold that they are part of."},
	terrainReshape:      {"", "The ground changes as you describe, for the rest of the fight."},
	terrainMinor:        {"Minor story change", "A small change to the story goes on a target's sheet, or yours."},
	terrainDistract:     {"", "The target is at -SIZE to all actions until the next round ends."},
	terrainSmallWeapon:  {"", "You gain a weapon of +SIZE to stun and wound, for this fight."},
	terrainDelay:        {"", "The target loses their next action."},
	terrainTake:         {"", "You take a weapon or another thing from the target."},
	terrainStick:        {"", "The target cannot move or dodge a blow until their STR beats yours."},
	terrainBreakFree:    {"", "You break a hold or get unstuck, with no roll."},
	terrainInterrupt:    {"", "An attack on someone else is lost. This takes no action."},
	terrainRestrain:     {"", "The target loses their next action, and is held while you win STR against STR."},
	terrainModerate:     {"Moderate story change", "A fair change to the story goes on a target's sheet, or yours."},
	terrainConfound:     {"", "The target is at -SIZE to all actions for this round and three more."},
	terrainMediumWeapon: {"", "You gain a weapon of +SIZE to stun and wound, for this fight."},
	terrainAbsorb:       {"", "The next attack on you does no stun or wound. This takes your held action."},
	terrainGrant:        {"Grant Primal", "The target, who must be a Kaiju, gains SIZE Primal."},
	terrainStun:         {"", "The target takes a normal stun, and loses their next action."},
	terrainInjure:       {"", "The target is at -SIZE to all actions for the rest of the fight."},
	terrainTradeWounds:  {"", "You and the target each take a wound of 3 points."},
	terrainMajor:        {"Major story change", "A great change to the story goes on a target's sheet, or yours."},
	terrainLargeWeapon:  {"", "You gain a weapon of +SIZE to stun and wound, for this fight."},
}

// terrainMeanings lists the uses of terrain, cheapest first, since a table's data may change their prices.
func (g *Game) terrainMeanings() []display.Meaning {
	rows := g.data.Terrain
	order := make([]int, len(rows))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return rows[a].Primal - rows[b].Primal })
	meanings := make([]display.Meaning, len(rows))
	for i, effect := range order {
		row, use := rows[effect], terrainUses[effect]
		meanings[i] = display.Meaning{
			Word:  row.Name,
			Label: use.label,
			Help:  strings.ReplaceAll(use.help, "SIZE", fmt.Sprint(row.Size)),
			Group: fmt.Sprint(row.Primal, " Primal"),
			Takes: terrainEffect(effect).takes(),
		}
	}
	return meanings
}

// takes names the parameters of terrain that the effect is aimed with.
func (e terrainEffect) takes() []string {
	switch {
	case e == terrainTake:
		return []string{"target", "item"}
	case e.needsTarget():
		return []string{"target"}
	}
	return nil
}
