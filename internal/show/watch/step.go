package watch

import (
	"reflect"
	"slices"
	"time"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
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
	// noticed is set if the seat can tell that anything happened, by an entry or by its view.
	noticed bool
}

// changesOffersOf reports whether a character's offers or moves are worth fetching again.
//
// Working them out is dear, so it is done only where they are likely to differ. A yes always rests on
// what the seat can see or fetch, or else the mere news of a change would give a secret away.
func (s step) changesOffersOf(id rules.ID) bool {
	switch {
	case s.now.CastDiffers(s.before.Moment, s.affected), turnOf(s.before, id) != turnOf(s.now, id):
		return true
	case !reflect.DeepEqual(questionsOf(s.before, id), questionsOf(s.now, id)):
		return true
	case s.now.Touches(s.before.Moment, id), isBusy(s.before, id) != isBusy(s.now, id), s.changesCompanyOf(id):
		return !slices.Equal(movesOf(s.before, id), movesOf(s.now, id)) ||
			!reflect.DeepEqual(offersOf(s.before, id), offersOf(s.now, id))
	}
	return false
}

// largestCompany is how many may stand together before it becomes a crowd. In a crowd a verb seldom
// depends on one of them, and every phone there would pay for whatever befell anyone.
const largestCompany = 12

// changesCompanyOf reports whether someone near a character may have become a target, or ceased to be one.
// What befalls others in secret is passed over, so that no button moves to tell of it.
func (s step) changesCompanyOf(id rules.ID) bool {
	if !s.noticed {
		return false
	}
	company := companyOf(s.now, id)
	if len(company) > largestCompany && !turnOf(s.now, id).hasGo {
		return false
	}
	return slices.ContainsFunc(company, func(other rules.ID) bool {
		return isBusy(s.before, other) != isBusy(s.now, other) ||
			s.affected.Has(other) && !slices.Equal(conditionOf(s.before, other), conditionOf(s.now, other))
	})
}

// companyOf lists those in sight who are in a character's fight or, like the character, in none.
func companyOf(view seen.Filter, id rules.ID) (company []rules.ID) {
	if fight := view.FightOf(id); fight != nil {
		isUnseen := func(other rules.ID) bool { return !view.Seat.Sees(view.Game.Character(other)) }
		return slices.DeleteFunc(fight.IDs(), isUnseen)
	}
	for _, c := range view.Bystanders() {
		company = append(company, c.Who().ID)
	}
	return company
}

// conditionOf lists a character's shape and kinds of status. Wounds are left out, since they change
// often and bar nothing that others do. It holds secrets, so it may only decide whether to look closer.
func conditionOf(view seen.Filter, id rules.ID) []string {
	glance := view.For(rules.GM).Glance(view.Game.Character(id))
	condition := []string{glance.ShapeKey}
	for _, status := range glance.Statuses {
		if status.Kind != "wounds" {
			condition = append(condition, status.Kind)
		}
	}
	return condition
}

// A turn is where a character's fight stands, as the seat's view shows it.
type turn struct {
	stage string
	hasGo bool
}

func turnOf(view seen.Filter, id rules.ID) turn {
	fight := view.FightOf(id)
	if fight == nil {
		return turn{}
	}
	return turn{stage: fight.Stage, hasGo: fight.Go == id}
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

// offersOf lists the offers of the system's own verbs. Those of the table itself do not come and go.
func offersOf(view seen.Filter, id rules.ID) []offers.Offer {
	menu := offers.New(lexicon.Lexicon{Filter: view, Verbs: view.System.Verbs()}, time.Time{})
	return menu.Commands(view.Game.Character(id))
}
