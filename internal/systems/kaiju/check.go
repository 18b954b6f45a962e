package kaiju

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
)

// A grade is how a check went. Failures are the negatives of successes.
type grade int

const (
	tie grade = iota
	success
	special
	exceptional
)

func gradeOf(margin int) grade {
	if margin < 0 {
		return -gradeOf(-margin)
	}
	return min(grade((margin+2)/3), exceptional)
}

var gradeNames = [...]string{
	"exceptional-failure", "special-failure", "failure", "failure", "success", "special", "exceptional",
}

func (g grade) String() string { return gradeNames[g+exceptional] }

// base is a rating on the sheet, in one form or the other.
func (g *Game) base(c *Character, trait Trait, monstrous bool) int {
	if n, given := c.Kaiju[trait]; given && monstrous {
		return n
	}
	if n, given := c.Human[trait]; given || datafile.Get(g.data.Specializations, string(trait)) != nil {
		return n
	}
	return usualRating
}

// rating starts a sum with a trait or skill, or with a specialization and the trait that it adds to.
func (g *Game) rating(t *rules.Table, c *Character, trait Trait, monstrous bool) rules.Sum {
	var specialization Trait
	if row := datafile.Get(g.data.Specializations, string(trait)); row != nil {
		specialization = trait
		trait = row.Trait
	}
	name := ""
	if t.Worded {
		name = trait.title()
	}
	sum := t.Sum()
	sum.Add(name, g.base(c, trait, monstrous))
	if specialization != "" {
		sum.Modify(string(specialization), g.base(c, specialization, monstrous))
	}
	for _, e := range c.Effects {
		if e.Trait == trait {
			sum.Modify(e.Source, e.Modifier)
		}
	}
	return sum
}

// effort is a rating with all that hinders an action. Toward is whom it concerns, if anyone.
// Wounds count in a fight, and in any exchange of blows.
func (g *Game) effort(t *rules.Table, c *Character, trait Trait, toward *Character, blows bool) rules.Sum {
	sum := g.rating(t, c, trait, c.monstrous())
	g.hinder(&sum, c, toward, blows)
	return sum
}

func (g *Game) hinder(sum *rules.Sum, c, toward *Character, blows bool) {
	if blows || g.fightOf(c) != nil {
		sum.Modify("wounds", -c.woundPoints())
	}
	for _, e := range c.Effects {
		if e.Trait == "" && (e.Except == 0 || toward == nil || toward.ID != e.Except) {
			sum.Modify(e.Source, e.Modifier)
		}
	}
}

// A check is one opposed roll being put together.
type check struct {
	who, opponent *Character
	purpose       string
	rule          *rules.Rule
	mine, theirs  rules.Sum
	// boost says what Primal can do for it.
	boost boost
	// unopposed is set where the opponent only sets the difficulty, and cannot add to it.
	unopposed bool
	// selfMade is set for a roll against a bare number, which its roller can make at will.
	selfMade bool
	// soak is set where a tie is never rolled again.
	soak bool
	// reading must be set by a rule that tells one failure from another.
	reading reading
}

// roll makes a check.
func (g *Game) roll(t *rules.Table, k *check) grade {
	// One who plays both sides has made the roll up as much as one who rolls against nobody.
	needsLeave := k.selfMade || k.opponent != nil && t.Author.Plays(k.who) && t.Author.Plays(k.opponent)
	g.offerBoost(t, k.who, &k.mine, k.boost, needsLeave)
	r := rules.Roll{Who: k.who, Purpose: k.purpose, Rule: k.rule, Chance: &g.contest}
	if k.opponent != nil {
		r.Opponent = k.opponent
		if !k.unopposed {
			g.offerBoost(t, k.opponent, &k.theirs, boostIfGiven, needsLeave)
		}
	}
	// Odds give the grade of a command's first check. Attacks and eruptions have events of their own.
	counted := !t.Rolled() && k.rule != ruleAttack && k.boost != boostBarred
	t.Adjust(k.who, &k.mine)
	r.Pool, r.Against = k.mine, k.theirs
	rerollTies := g.House.RerollTies && !k.soak
	g.contest = contest{mine: k.mine.Total, theirs: k.theirs.Total, reading: k.reading, rerollTies: rerollTies}
	result := grade(t.Roll(r).Value)
	for result == tie && rerollTies && !t.Stopped() {
		result = grade(t.Roll(r).Value)
	}
	for i, event := range [...]*rules.Event{rules.Succeeds, doesWell, doesBest} {
		if counted && int(result) > i {
			t.Mark(k.who, event)
		}
	}
	return result
}
