package watch

import (
	"reflect"
	"slices"
	"time"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/lexicon"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/show/trial"
)

// A step leads from one moment to a later one, as one seat sees them.
type step struct {
	before, now seen.Filter
	affected    ruleset.Part
	// change is how the seat's view differs.
	change *seen.Change
	// noticed is set if the seat can tell that anything happened, by an entry or by its view.
	noticed bool
	// castDiffers and sameGame are the results of [seen.Filter.CastDiffers] and [seen.Moment.HasSameGame].
	castDiffers, sameGame bool
	// sheetsBefore and sheets hold the digests that are known at the two moments.
	sheetsBefore, sheets digests
}

func newStep(before, now seen.Filter, told int, known digests) step {
	s := step{before: before, now: now, affected: now.Affected(before.Moment), sheetsBefore: known}
	s.change = now.ChangeSince(before.Moment, s.affected)
	s.noticed = told > 0 || !s.change.Empty()
	s.castDiffers = now.CastDiffers(before.Moment, s.affected)
	s.sheets = digests{}
	s.sameGame = now.HasSameGame(before.Moment, s.affected)
	if s.sameGame {
		s.sheets = known
	}
	return s
}

// makesStale reports whether a character's sheet, offers or moves are worth fetching again.
//
// It says yes only because of something that the seat can see or fetch, or the mark itself would give a secret away.
// The cheapest tests come first: a sheet costs about as much as a command, and a list of offers thirty times that.
func (s step) makesStale(id rules.ID) bool {
	return s.showsCause(id) || s.changesSheetOf(id) || s.changesOffersOf(id)
}

// showsCause reports whether the seat's own view shows a likely cause. It is not checked any further, since
// comparing the offers before and after would cost twice what a needless fetch does.
func (s step) showsCause(id rules.ID) bool {
	switch {
	case s.castDiffers, positionOf(s.before, id) != positionOf(s.now, id):
		return true
	case s.showsChangeTo(id):
		return true
	case s.change.Pending != nil && !reflect.DeepEqual(questionsOf(s.before, id), questionsOf(s.now, id)):
		return true
	}
	company := s.nearby(id)
	if s.change.Pending != nil && !slices.Equal(awaited(s.before, company), awaited(s.now, company)) {
		return true
	}
	return slices.ContainsFunc(company, func(other rules.ID) bool {
		return s.showsChangeTo(other) && !slices.Equal(conditionOf(s.before, other), conditionOf(s.now, other))
	})
}

// showsChangeTo reports whether the seat is sent a new glance of a character.
func (s step) showsChangeTo(id rules.ID) bool {
	return slices.ContainsFunc(s.change.Characters, func(glance display.Glance) bool { return glance.ID == id })
}

func (s step) changesSheetOf(id rules.ID) bool {
	if s.sameGame {
		return false
	}
	before, known := s.sheetsBefore[id]
	if !known {
		before = digestOf(s.before, id)
	}
	s.sheets[id] = digestOf(s.now, id)
	return s.sheets[id] != before
}

// changesOffersOf looks for a cause among the secrets too, and so must then compare what the seat can fetch.
func (s step) changesOffersOf(id rules.ID) bool {
	var verbs []*grammar.Verb
	switch {
	case s.now.Touches(s.before.Moment, id), isBusy(s.before, id) != isBusy(s.now, id):
		verbs = s.now.System.Verbs()
	case s.changesCompanyOf(id):
		verbs = slices.DeleteFunc(s.now.System.Verbs(), namesNobodyElse)
	default:
		return false
	}
	return !slices.Equal(movesOf(s.before, id), movesOf(s.now, id)) ||
		!reflect.DeepEqual(offersOf(s.before, id, verbs), offersOf(s.now, id, verbs))
}

func namesNobodyElse(verb *grammar.Verb) bool {
	namesSomeone := func(p grammar.Param) bool { return p.Characters }
	return verb.Actor() == nil || !slices.ContainsFunc(verb.Params[1:], namesSomeone)
}

// A fightPosition is where a character's fight stands, as the seat's view shows it.
type fightPosition struct {
	stage string
	hasGo bool
}

func positionOf(view seen.Filter, id rules.ID) fightPosition {
	fight := view.FightOf(id)
	if fight == nil {
		return fightPosition{}
	}
	return fightPosition{stage: fight.Stage, hasGo: fight.Go == id}
}

func isBusy(view seen.Filter, id rules.ID) bool {
	return slices.ContainsFunc(view.Open, func(a *stored.Action) bool { return slices.Contains(a.Busy, id) })
}

// questionsOf lists what a character is asked. A question can change its words or options and keep its id.
func questionsOf(view seen.Filter, id rules.ID) (asked []seen.Question) {
	name := view.Game.Character(id).Who().Name
	for _, q := range view.Pending() {
		if q.For == name {
			asked = append(asked, q)
		}
	}
	return asked
}

func movesOf(view seen.Filter, id rules.ID) []string {
	return trial.NewBench(view, time.Time{}).Moves(view.Game.Character(id))
}

// offersOf lists the offers of some of the system's own verbs. Those of the table itself do not come and go.
func offersOf(view seen.Filter, id rules.ID, verbs []*grammar.Verb) []offers.Offer {
	menu := offers.New(lexicon.Lexicon{Filter: view, Verbs: verbs}, time.Time{})
	return menu.Commands(view.Game.Character(id))
}
