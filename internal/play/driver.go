package play

import (
	"fmt"
	"slices"
	"strconv"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/words"
)

// A driver takes one action through its rule once, in live play. This file has its rolls, and ask.go its questions.
type driver struct {
	*stored.Action
	game   ruleset.Game
	system *ruleset.System
	// before is the table as the action found it, with the others that wait.
	before stored.State
	dice   dice.Source
	// defaults answers every question with its default.
	defaults bool
	// scripted lets a question wait even if its answer can no longer matter.
	scripted bool
	// waited holds the questions that waited when this run began.
	waited []stored.Question
	// onWait, if set, is told of each question that must wait, while the game is as the rule had it there.
	onWait func(stored.Question)

	steps stepNamer
	// borrowed lists the characters for whom the GM acts in secret. Their players are asked nothing.
	borrowed []rules.Character
	// alreadyTold counts the notes that an earlier run of the action has shown.
	alreadyTold int
	// lineIsAtFault is set if the run stopped for something on the line just given.
	lineIsAtFault bool
	lastRoll      *rules.Card
	// closed is a prompt among the next questions that is put to nobody new, since an earlier run settled who is asked.
	closed *rules.Prompt
}

// newDriver takes the action's questions off it, since the run finds afresh which of them still wait.
func (t *turn) newDriver(a *stored.Action, g ruleset.Game) *driver {
	d := &driver{
		Action: a, game: g, system: t.System, before: t.State,
		dice: t.table.dice, defaults: t.request.Defaults, scripted: t.request.Scripted, waited: a.Waiting,
	}
	a.Waiting = nil
	return d
}

// termsOf gives the terms on which an action is played live.
func termsOf(a *stored.Action) rules.Terms {
	return rules.Terms{
		Author: a.Owner, Now: a.At, Forced: a.Forced, Mod: a.Mod, Difficulty: a.Difficulty,
		Scene: a.Scene, Worded: true, Live: true,
	}
}

func (d *driver) run(r reading) *rules.Table {
	if d.Secret && d.Owner.GM && r.command.Use == grammar.Acts {
		d.borrowed = r.Actors
	}
	t := rules.NewTable(d, termsOf(d.Action))
	if d.NeedsLeave {
		if allowed := d.askLeave(t, r); !allowed {
			return t
		}
	}
	r.command.Perform(d.game, t, r.Call)
	if !t.Stopped() && len(d.Entered) > 0 {
		d.reportUnusedDice(t)
	}
	return t
}

// A stepNamer names each roll and question of a run, so that it is known again on the next.
type stepNamer struct {
	// within is the roll that people are deciding, if one is.
	within      string
	occurrences map[string]int
}

func (n *stepNamer) next(who rules.Character, what string) string {
	if n.occurrences == nil {
		n.occurrences = map[string]int{}
	}
	step := n.upcoming(who, what)
	n.occurrences[n.kind(who, what)]++
	return step
}

// upcoming returns what next would, and counts nothing.
func (n *stepNamer) upcoming(who rules.Character, what string) string {
	kind := n.kind(who, what)
	return kind + "/" + strconv.Itoa(n.occurrences[kind]+1)
}

func (n *stepNamer) kind(who rules.Character, what string) string {
	return n.within + strconv.Itoa(int(rules.IDOf(who))) + "/" + what
}

func (n *stepNamer) nextRoll(r *rules.Roll) string { return n.next(r.Who, "roll "+r.Purpose) }

// skipNotesSoFar is called at a step that an earlier run reached, since that run has shown every note before it.
func (d *driver) skipNotesSoFar(t *rules.Table) { d.alreadyTold = len(t.Notes()) }

func (d *driver) refuseLine(t *rules.Table, err error) {
	d.lineIsAtFault = !t.Stopped()
	t.Stop(err)
}

// canRefuse reports whether a mistake in what was given can still refuse its line.
func canRefuse(t *rules.Table, g stored.Given) bool { return g.Fresh && !t.Revealed() }

// setAside says, to whoever gave it, that something is not used.
func setAside(t *rules.Table, g stored.Given, rule, text string) {
	what := fmt.Sprintf("%s, given for %s,", words.Quote(g.Value), words.Spaced(g.Key))
	note := rules.Note{Rule: rule, Text: fmt.Sprintf("%s is set aside: %s.", what, text)}
	if !g.By.GM {
		note.For.Seat = g.By.Name
	}
	t.Add(note)
}

func (d *driver) Engage(t *rules.Table, c rules.Character) {
	// An action that has begun must be able to end, even if two have come to need one character.
	if len(d.waited) == 0 {
		d.before.RequireFree(t, c)
	}
	d.occupy(c)
}

func (d *driver) occupy(c rules.Character) {
	if c != nil && !slices.Contains(d.borrowed, c) && !slices.Contains(d.Busy, rules.IDOf(c)) {
		d.Busy = append(d.Busy, rules.IDOf(c))
	}
}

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
	d.occupy(r.Who)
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
	g, entered := take(&d.Entered, func(g stored.Given) bool {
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

// take removes and returns the first of a list that fits.
func take(list *[]stored.Given, fits func(stored.Given) bool) (stored.Given, bool) {
	i := slices.IndexFunc(*list, fits)
	if i < 0 {
		return stored.Given{}, false
	}
	g := (*list)[i]
	*list = slices.Delete(*list, i, i+1)
	return g, true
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
