package kaiju

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// A host is the game, with the primitives that powers are made of. Read is in facts.go, and Do in deeds.go.
type host Game

var _ effects.Finisher = (*host)(nil)

// Referee returns what applies the table's powers and conditions.
func (g *Game) Referee() effects.Referee {
	return effects.Referee{Host: (*host)(g), Catalogue: g.data.catalogue, Scratch: &g.scratch.Scratch}
}

func (h *host) Character(id rules.ID) effects.Character {
	return effects.Party((*Game)(h).character(id))
}

func (h *host) AppendCast(list []effects.Character) []effects.Character {
	for _, c := range h.Characters {
		list = append(list, c)
	}
	return list
}

func (h *host) Clock() rules.Clock { return h.Common.Clock }

func (h *host) AppendKnown(list []effects.Known, c effects.Character, mask effects.Mask) []effects.Known {
	return h.data.catalogue.AppendKnown(list, c.(*Character).Powers, mask, func(*effects.Power) bool { return true })
}

// Includes takes those who are in the user's fight, or likewise in none. It leaves out the hidden, whom a roll
// would give away. The game has no packs, so a pack is the user's whole side.
func (h *host) Includes(group effects.Reach, who, member effects.Character) bool {
	g, user, c := (*Game)(h), who.(*Character), member.(*Character)
	switch {
	case c == user:
		return group == effects.Pack
	case !c.inPlay() || c.absent() || c.Hidden || g.fightOf(c) != g.fightOf(user):
		return false
	case group == effects.Others:
		return !c.isDown()
	}
	return turnorder.Allies(user, c)
}

func (h *host) RequireAble(t *rules.Table, c effects.Character) {
	(*Game)(h).requireAbleToAct(t, c.(*Character))
}

func (h *host) TakeAction(t *rules.Table, who effects.Character) {
	g, c := (*Game)(h), who.(*Character)
	g.requireFreeHands(t, c, nil)
	g.spendAction(t, c)
}

// RequirePrice lets a rampage pay to leave a condition, but choose or pay for no power.
func (h *host) RequirePrice(t *rules.Table, who effects.Character, price effects.Price, p *effects.Power) {
	g, c := (*Game)(h), who.(*Character)
	g.requirePrimal(t, c, price[inPrimal], rulePower)
	g.requireCelestial(t, c, price[inCelestial], rulePower)
	if p != nil {
		g.requireNoRampage(t, c)
		g.requireAllowed(t, c, nil, toUsePowers)
	}
}

func (h *host) Pay(t *rules.Table, who effects.Character, price effects.Price, _ *effects.Power, _ string) {
	g, c := (*Game)(h), who.(*Character)
	g.pay(t, c, price[inPrimal], rulePower)
	if n := price[inCelestial]; n > 0 {
		g.payCelestial(t, c, n, rulePower)
	}
	if n := price[inWounds]; n > 0 {
		t.Charge(c, pools[inWounds], n)
		if !t.Quoting() {
			g.hurt(t, &hurtArgs{c, n})
		}
	}
}

// Roll fails with no roll for one who is senseless, since it may come in the middle of another's action.
func (h *host) Roll(t *rules.Table, a effects.Attempt) rules.Outcome {
	if a.Who.(*Character).isDown() {
		return rules.Outcome{}
	}
	difficulty := t.Sum()
	difficulty.Add("difficulty", a.Difficulty)
	return (*Game)(h).rollForPower(t, &a, difficulty)
}

// Settle has nothing to do, since the dictionary names no quantity that needs it.
func (*host) Settle(*rules.Table, effects.Character) {}

// FinishCommand brings on the crash of any eruption that the command has drained.
func (h *host) FinishCommand(t *rules.Table) { (*Game)(h).crashAllDry(t) }
