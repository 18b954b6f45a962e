package play

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/words"
)

func (d *driver) Roll(t *rules.Table, r *rules.Roll) rules.Outcome {
	step := d.steps.nextRoll(r)
	outcome, made := d.RollAt(step)
	if made || d.waitedOn(step) {
		d.skipNotesSoFar(t)
	}
	if made {
		return outcome
	}
	card, outcome := d.throw(t, r, step)
	if t.Stopped() {
		return outcome
	}
	d.markBusy(r.Who)
	d.Rolls = append(d.Rolls, stored.Roll{Step: step, Outcome: outcome})
	d.lastRoll = card
	for _, note := range r.Notes(card) {
		t.Add(note)
	}
	return outcome
}

// engineRolls is the answer that leaves a roll to the engine, when real dice were asked for.
const engineRolls = "roll"

// throw takes real dice if there are any, asks for them if it should, or else rolls.
func (d *driver) throw(t *rules.Table, r *rules.Roll, step string) (*rules.Card, rules.Outcome) {
	ask := r.ByHand || d.wantsRealDice(r) || d.waitedOn(step)
	g, entered := takeGiven(&d.Entered, func(g stored.Given) bool {
		return g.Fits(step) && r.Takes(g.Key) && canEnter(g.By, r)
	})
	if entered {
		card, outcome, err := r.Enter(g.Key, g.Value)
		switch {
		case g.Value == engineRolls:
			ask = false
		case err == nil:
			return card, outcome
		case canRefuse(t, g):
			d.refuseLine(t, words.InKey(offers.EnteredAs(g.Key), err))
			return nil, rules.Outcome{}
		default:
			// The groups after it were meant for other rolls than they would now meet.
			d.Entered = slices.DeleteFunc(d.Entered, func(later stored.Given) bool { return later.By == g.By })
			setAside(t, g, rules.RuleDice.ID, words.Cause(err))
			ask = true
		}
	}
	if ask && !d.defaults && d.game.Shared().EnteredDice != ruleset.EnteredByNobody {
		d.wait(r.Who, diceQuestion(r, step))
		t.Stop(rules.ErrWaiting)
		return nil, rules.Outcome{}
	}
	return d.decide(t, r, step)
}

// wantsRealDice reports whether the roller's sheet asks for the roll to be made by hand.
// To ask anyone but its owner would give a secret action away.
func (d *driver) wantsRealDice(r *rules.Roll) bool {
	if r.Who == nil || !r.Who.Who().RealDice || r.Decide != nil {
		return false
	}
	if d.Secret && d.Owner.GM {
		return len(r.Who.Who().Players) == 0
	}
	return !d.Secret || d.Owner.Plays(r.Who)
}

// decide lets people's choices settle a roll, if its rule allows that, and else leaves it to chance.
func (d *driver) decide(t *rules.Table, r *rules.Roll, step string) (*rules.Card, rules.Outcome) {
	card := r.Card()
	if r.Decide != nil {
		// Later runs skip these questions, so they must not count among the action's own.
		d.steps.within = step + ":"
		outcome, decided := r.Decide(card)
		d.steps.within = ""
		if decided || t.Stopped() {
			return card, outcome
		}
	}
	outcome, err := r.Chance.Throw(d.dice, card)
	t.Reveal()
	t.Stop(err)
	return card, outcome
}

// canEnter reports whether a roll is a seat's own. One that two people decide is only the GM's to enter.
func canEnter(seat rules.Seat, r *rules.Roll) bool {
	return seat.GM || r.Decide == nil && (r.Who == nil || seat.Plays(r.Who))
}

func (d *driver) reportUnusedDice(t *rules.Table) {
	g, problem := d.Entered[0], "there is no roll of yours to use it on"
	if d.lastRoll != nil && g.By.GM {
		problem = fmt.Sprintf("the last roll was %s (%s)", d.lastRoll.Title(), d.lastRoll.Description)
	}
	switch {
	case g.Step != "": // The roll that it was given for is no longer made.
	case canRefuse(t, g):
		text := fmt.Sprintf("%s is one roll too many: %s", words.Quote(g.Value), problem)
		d.refuseLine(t, words.InKey(offers.EnteredAs(g.Key), words.Mistake(g.Key+"="+text, text)))
	default:
		setAside(t, g, rules.RuleDice.ID, problem)
	}
}
