package play

import (
	"fmt"
	"slices"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A driver takes one action through its rule once, in live play.
type driver struct {
	*action
	game     ruleset.Game
	system   *ruleset.System
	others   []*action
	dice     dice.Source
	defaults bool
	// before holds the questions that waited when this run began.
	before []question

	occurrences map[string]int
	// told counts the notes that an earlier run has shown.
	told int
	// blamesLine is set if the run stopped for something on the line just given.
	blamesLine bool
	lastRoll   *rules.Card
	// within is the roll that people are deciding, if one is.
	within string
}

func (d *driver) run(command *ruleset.Command, call *ruleset.Call) *rules.Table {
	d.occurrences = map[string]int{}
	t := d.runOn(d, command, call)
	if !t.Stopped() && len(d.Entered) > 0 {
		d.leftOver(t)
	}
	return t
}

func (d *driver) runOn(answerer rules.Driver, command *ruleset.Command, call *ruleset.Call) *rules.Table {
	t := rules.NewTable(answerer, rules.Terms{Author: d.Owner, Now: d.At, Forced: d.Forced, Mod: d.Mod, Difficulty: d.Difficulty, Worded: true, Live: true})
	if command.Use == grammar.Acts && call.Actor != nil {
		t.RequireSeat(call.Actor)
		t.Engage(call.Actor)
	}
	call.Run(d.game, t)
	return t
}

// step names a roll or question so that it is known again on the next run.
func (d *driver) step(who rules.Character, what string) string {
	name := fmt.Sprintf("%s%d/%s", d.within, rules.IDOf(who), what)
	d.occurrences[name]++
	return fmt.Sprintf("%s/%d", name, d.occurrences[name])
}

// passed marks that an earlier run came this far, and showed all told before it.
func (d *driver) passed(t *rules.Table) { d.told = len(t.Notes()) }

func (d *driver) blame(t *rules.Table, err error) {
	d.blamesLine = !t.Stopped()
	t.Stop(err)
}

// mayRefuse reports whether a mistake in what was given can still refuse its line.
func mayRefuse(t *rules.Table, g given) bool { return g.fresh && !t.Revealed() }

// setAside says, to whoever gave it, that something is not used.
func setAside(t *rules.Table, g given, rule, text string) {
	note := rules.Note{Rule: rule, Text: fmt.Sprintf("%s=%s is set aside: %s.", g.Key, g.Value, text)}
	if !g.By.GM {
		note.For.Seat = g.By.Name
	}
	t.Add(note)
}

func (d *driver) Engage(t *rules.Table, c rules.Character) {
	for _, other := range d.others {
		// An action that has begun must be able to end, even if two have come to need one character.
		if len(d.before) == 0 && slices.Contains(other.Busy, rules.IDOf(c)) {
			t.Require(false, rules.RuleBusy, "%s is in the middle of an action that waits for an answer (see pending)", c)
		}
	}
	d.occupy(c)
}

func (d *driver) occupy(c rules.Character) {
	if c != nil && !slices.Contains(d.Busy, rules.IDOf(c)) {
		d.Busy = append(d.Busy, rules.IDOf(c))
	}
}

func (d *driver) Roll(t *rules.Table, r *rules.Roll) rules.Outcome {
	step := d.step(r.Who, "roll "+r.Purpose)
	if i := slices.IndexFunc(d.Rolls, func(kept keptRoll) bool { return kept.Step == step }); i >= 0 {
		d.passed(t)
		return d.Rolls[i].Outcome
	}
	if d.waitedOn(step) {
		d.passed(t)
	}
	card, outcome := d.throw(t, r, step)
	if !t.Stopped() {
		d.occupy(r.Who)
		d.Rolls, d.lastRoll = append(d.Rolls, keptRoll{step, outcome}), card
		for _, note := range r.Notes(card) {
			t.Add(note)
		}
	}
	return outcome
}

// engineRolls answers a request for real dice.
const engineRolls = "roll"

// throw takes real dice if there are any, asks for them if it should, or else rolls.
func (d *driver) throw(t *rules.Table, r *rules.Roll, step string) (*rules.Card, rules.Outcome) {
	ask := r.ByHand || r.Who != nil && r.Who.Who().RealDice && r.Decide == nil || d.waitedOn(step)
	if g, ok := take(&d.Entered, func(g given) bool { return g.fits(step) && r.Takes(g.Key) && mayEnter(g.By, r) }); ok {
		card, outcome, err := r.Enter(g.Key, g.Value)
		switch {
		case g.Value == engineRolls:
			ask = false
		case err == nil:
			return card, outcome
		case mayRefuse(t, g):
			d.blame(t, err)
			return nil, rules.Outcome{}
		default:
			// The groups after it were meant for other rolls than they would now meet.
			d.Entered = slices.DeleteFunc(d.Entered, func(later given) bool { return later.By == g.By })
			setAside(t, g, rules.RuleDice.ID, err.Error())
			ask = true
		}
	}
	if ask && !d.defaults && d.game.Shared().EnteredDice != ruleset.EnteredByNobody {
		d.wait(r.Who, diceQuestion(r, step))
		t.Stop(rules.ErrWaiting)
		return nil, rules.Outcome{}
	}
	card := r.Card()
	if r.Decide != nil {
		// Later runs skip these questions, so they must not count among the action's own.
		d.within = step + ":"
		outcome, decided := r.Decide(card)
		if d.within = ""; decided || t.Stopped() {
			return card, outcome
		}
	}
	outcome, err := r.Chance.Throw(d.dice, card)
	if t.Reveal(); err != nil {
		t.Stop(err)
	}
	return card, outcome
}

// mayEnter reports whether a roll is a seat's own. One that two people decide is only the GM's to enter.
func mayEnter(seat rules.Seat, r *rules.Roll) bool {
	return seat.GM || r.Decide == nil && (r.Who == nil || seat.Plays(r.Who))
}

func (g given) fits(step string) bool { return g.step == "" || g.step == step }

// take removes and returns the first of a list that fits.
func take(list *[]given, fits func(given) bool) (given, bool) {
	i := slices.IndexFunc(*list, fits)
	if i < 0 {
		return given{}, false
	}
	g := (*list)[i]
	*list = slices.Delete(*list, i, i+1)
	return g, true
}

func (d *driver) leftOver(t *rules.Table) {
	g, problem := d.Entered[0], "there is no roll of yours to use it on"
	if d.lastRoll != nil && g.By.GM {
		problem = fmt.Sprintf("the last roll was %s (%s)", d.lastRoll.Title(), d.lastRoll.Description)
	}
	switch {
	case g.step != "": // its roll is no longer made
	case mayRefuse(t, g):
		d.blame(t, fmt.Errorf("%s=%s is one roll too many: %s", g.Key, words.Quote(g.Value), problem))
	default:
		setAside(t, g, rules.RuleDice.ID, problem)
	}
}
