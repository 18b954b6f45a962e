package watch

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

// A character's company is the others in its fight or, outside a fight, the others who are in none.

// changesCompanyOf reports whether someone near a character may have become a target, or ceased to be one.
// On another's go their conditions can wait, since the character is marked when its own go comes.
func (s step) changesCompanyOf(id rules.ID) bool {
	fight := s.now.FightOf(id)
	mayAct := fight == nil || fight.Go == 0 || fight.Go == id
	before, now := s.before.For(rules.GM), s.now.For(rules.GM)
	return slices.ContainsFunc(s.nearby(id), func(other rules.ID) bool {
		return isBusy(before, other) != isBusy(now, other) ||
			mayAct && s.affected.Has(other) && !slices.Equal(conditionOf(before, other), conditionOf(now, other))
	})
}

// largestCompany is how many may stand together before it becomes a crowd. In a crowd a verb seldom
// depends on any one of them, and every phone there would fetch its offers whenever anyone changed.
const largestCompany = 12

// nearby lists those whose fate may change what a character can do.
// It is empty if the step was wholly secret, so that no change in a button can give the secret away.
func (s step) nearby(id rules.ID) []rules.ID {
	if !s.noticed {
		return nil
	}
	company := companyOf(s.now, id)
	if len(company) > largestCompany && !positionOf(s.now, id).hasGo {
		return nil
	}
	return company
}

// awaited lists, by their ids on screens, those of a company whom the view shows to be waited for.
// The GM, whose id is empty, may be answering for any of them.
func awaited(view seen.Filter, company []rules.ID) (codes []string) {
	for _, q := range view.Pending() {
		if len(company) > 0 && (q.ForID == "" || slices.Contains(company, view.Codes.CharacterOf(q.ForID))) {
			codes = append(codes, q.ForID)
		}
	}
	return codes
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

// conditionOf lists a character's shape and kinds of status, as far as the view shows them.
// Wounds are left out, since they change often and bar nothing that others do.
func conditionOf(view seen.Filter, id rules.ID) []string {
	glance := view.Glance(view.Game.Character(id))
	condition := []string{glance.ShapeKey}
	for _, status := range glance.Statuses {
		if status.Kind != "wounds" {
			condition = append(condition, status.Kind)
		}
	}
	return condition
}
