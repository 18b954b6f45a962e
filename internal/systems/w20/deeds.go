package w20

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
)

// The words of the deed damage, besides types and circumstances.
const (
	asDice     = "dice"
	unsoakable = "unsoakable"
)

var isHealed = &rules.Event{
	Key: "healing", Text: "is healed", Unit: "levels", Weight: 3, Headline: rules.HeadlineHarm,
}

func (d *data) deeds() []*effects.Deed {
	one, yes, types := effects.Range{Low: 1, High: 1}, []string{"yes"}, damage.Bashing.Choices()
	harms := []*effects.Moment{onSoaking, onWounding, onDamaged, onDamages, onFalls}
	spendable := slices.Concat(pointPools, []string{essencePool})
	unarmed := []string{groupWeapon, groupArms}
	return []*effects.Deed{
		{
			Name: "damage", HasAmount: true, Count: effects.Range{High: 5}, Aim: effects.Harms,
			Words:  slices.Concat(types, []string{asDice, unsoakable, tagSilver}, datafile.Names(d.Circumstances)),
			Raises: harms, Lacks: unarmed,
			Help: "Deals so many levels, lethal unless it says, or with dice rolls that many. Soak is rolled.",
		},
		{
			Name: "heal", HasAmount: true, Words: types, Count: effects.Range{High: 3}, Aim: effects.Heals,
			Help: "Heals so many levels of the types given, in that order, or else of any, worst first.",
		},
		{
			Name: "give", HasAmount: true, Words: spendable, Count: one,
			Help: "Gives points. Rage stops at 10, and the others at their rating.",
		},
		{Name: "drain", HasAmount: true, Words: spendable, Count: one, Aim: effects.Harms, Help: "Takes points away."},
		{Name: "rating", HasAmount: true, Words: pointPools, Count: one, Help: "Sets a rating, and fills it."},
		{
			Name: "extra-actions", HasAmount: true, Aim: effects.Helps,
			Help: "Gives free actions in this turn of a fight.",
		},
		{Name: "initiative", HasAmount: true, Help: "Adds to the initiative that has been rolled in a fight."},
		{
			Name: "strike", Words: append([]string{"usual"}, datafile.Names(d.Weapons)...), Count: one,
			Raises: append([]*effects.Moment{onAttacking, onHit, onStruck, onDealing}, harms...), Aim: effects.Harms,
			Help: "The bearer attacks at once with this weapon, and spends no action.",
		},
		{
			Name: "form", Words: garou.Homid.Choices(), Count: one, Raises: []*effects.Moment{onShifted},
			Help: "Changes a shifter's form.",
		},
		{Name: "frenzy", Words: frenzies.Names(), Count: one, Help: "Starts a frenzy, or with none ends one."},
		{
			Name: "rage-roll", Words: yes, Count: one, Raises: []*effects.Moment{onRolled, onFailed},
			Help: "With yes, calls for a Rage roll.",
		},
		{
			Name: "stun", Words: yes, Count: one, Aim: effects.Harms,
			Help: "With yes, stuns for the next turn of a fight.",
		},
		{Name: "hold", Words: yes, Count: one, Aim: effects.Harms, Help: "With yes, the bearer takes hold."},
		{Name: "free", Words: yes, Count: one, Help: "With yes, frees from a hold."},
		{Name: "materialise", Words: yes, Count: one, Help: "With yes, a spirit takes a body, or gives it up."},
		{Name: "mend-scar", Words: yes, Count: one, Help: "With yes, removes a battle scar got in this scene."},
	}
}

// Do does nothing to the dead, and nothing that makes no sense for its target.
func (h *host) Do(t *rules.Table, a effects.Act) {
	g, c, by := (*Game)(h), a.To.(*Character), a.By.(*Character)
	if c.Dead {
		return
	}
	switch a.Name {
	case "damage":
		g.damageByPower(t, c, by, &a)
	case "heal":
		g.healByPower(t, c, &a)
	case "give":
		g.give(t, c, Trait(a.With[0]), a.Amount, a.Source)
	case "drain":
		g.drain(t, c, Trait(a.With[0]), a.Amount, a.Source)
	case "materialise":
		g.materialise(t, c)
	case "rating":
		g.setRating(t, c, Trait(a.With[0]), a.Amount, a.Source)
	case "initiative":
		g.addInitiative(t, c, a.Amount, a.Source)
	case "extra-actions":
		g.giveActions(t, c, a.Amount)
	case "strike":
		g.strikeByPower(t, by, c, a.With[0])
	case "form":
		g.forceShift(t, c, garou.Form(slices.Index(a.Words, a.With[0])), rulePower)
	case "frenzy":
		g.frenzyByPower(t, c, Frenzy(slices.Index(a.Words, a.With[0])))
	case "rage-roll":
		if g.canRollRage(t, c) {
			g.rageRollCommand(t, &rageRollArgs{Who: c})
		}
	case "stun":
		g.stunByPower(t, c)
	case "hold":
		g.holdByPower(t, by, c)
	case "free":
		g.freeByPower(t, c)
	case "mend-scar":
		g.mendScar(t, c)
	}
}
