package kaiju

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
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

// inWords is the grade for reading.
func (g grade) inWords() string {
	if g > success {
		return g.String() + " success"
	}
	return words.Spaced(g.String())
}

// baseRating is a rating on the sheet, in one form or the other.
func (g *Game) baseRating(c *Character, trait Trait, monstrous bool) int {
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
	sum.Add(name, g.baseRating(c, trait, monstrous))
	g.adjustRating(t, c, trait, &sum)
	if specialization != "" {
		bonus := t.Sum()
		bonus.Modify(string(specialization), g.baseRating(c, specialization, monstrous))
		g.adjustRating(t, c, specialization, &bonus)
		sum.Join(bonus)
	}
	return sum
}

// A side is what one party adds to the die, with what the check is about for them.
type side struct {
	rules.Sum
	about setting
}

// fixedSide is the side of a check that is only a number.
func fixedSide(t *rules.Table, name string, difficulty int) side {
	return side{Sum: t.BaseDifficulty(name, difficulty)}
}

// actionSide is c's side of an action: a rating, with all that helps or hinders it.
func (g *Game) actionSide(t *rules.Table, c *Character, about setting) side {
	own := side{g.rating(t, c, about.trait, c.monstrous()), about}
	g.applyActionPenalties(t, c, &own)
	return own
}

// applyActionPenalties makes a side that of an action. Wounds count in a fight, and in any exchange of blows.
func (g *Game) applyActionPenalties(t *rules.Table, c *Character, own *side) {
	own.about.isAction = true
	if own.about.isBlow || g.fightOf(c) != nil {
		points := c.woundPoints()
		penalty, by := g.ofSheet(t, c, qWoundPenalty, points)
		own.Modify("wounds", -points)
		own.Modify(by, points-penalty)
	}
	g.adjust(t, c, &own.about, qBonus, &own.Sum)
}

// resistingSide is c's side of a check that is no action, such as resisting a wound.
func (g *Game) resistingSide(t *rules.Table, c *Character, about setting) side {
	own := side{g.rating(t, c, about.trait, c.monstrous()), about}
	g.adjust(t, c, &own.about, qBonus, &own.Sum)
	return own
}

// A check is one opposed roll being put together.
type check struct {
	who, opponent *Character
	purpose       string
	// label is what people read, if the purpose is a power's key.
	label        string
	rule         *rules.Rule
	mine, theirs side
	// opposition names what the opponent does, if that is more than to resist.
	opposition string
	// boost says what Primal can do for it.
	boost boost
	// unopposed is set where the opponent only sets the difficulty, and cannot add to it.
	unopposed bool
	// selfMade is set for a roll against a bare number, which its roller can make at will.
	selfMade bool
	// soak is set for stun and wound, where a tie is never rolled again.
	soak bool
	// reading must be set by a rule that tells one failure from another.
	reading reading
}

// roll makes a check.
func (g *Game) roll(t *rules.Table, k *check) grade {
	// One who plays both sides has made the roll up as much as one who rolls against nobody.
	needsLeave := k.selfMade || k.opponent != nil && t.Author.Plays(k.who) && t.Author.Plays(k.opponent)
	g.offerBoost(t, k.who, &k.mine.Sum, k.boost, needsLeave)
	r := rules.Roll{Who: k.who, Purpose: k.purpose, Label: k.label, Rule: k.rule, Chance: &g.contest}
	if k.opponent != nil {
		r.Opponent, r.Opposition = k.opponent, k.opposition
		if !k.unopposed {
			g.offerBoost(t, k.opponent, &k.theirs.Sum, boostIfGiven, needsLeave)
		}
	}
	// Odds give the grade of a command's first check. Attacks, eruptions and a power's damage have events of their own.
	hasOwnEvents := k.rule == ruleAttack || k.boost == boostBarred || k.soak && k.rule == rulePower
	counted := !t.Rolled() && !hasOwnEvents
	t.Adjust(k.who, &k.mine.Sum)
	r.Pool, r.Against = k.mine.Sum, k.theirs.Sum
	result := g.throwDice(t, k, &r)
	if !k.soak && (g.mayHaveRule(k.who, afterChecks) || g.mayHaveRule(k.opponent, afterChecks)) {
		result = g.applyPowersAfterRoll(t, k, &r, result)
	}
	for i, event := range [...]*rules.Event{rules.Succeeds, doesWell, doesBest} {
		if counted && int(result) > i {
			t.Mark(k.who, event)
		}
	}
	return result
}

func (g *Game) throwDice(t *rules.Table, k *check, r *rules.Roll) grade {
	rerollTies := g.House.RerollTies && !k.soak
	g.contest = contest{mine: k.mine.Total, theirs: k.theirs.Total, reading: k.reading, rerollTies: rerollTies}
	result := grade(t.Roll(*r).Value)
	for result == tie && rerollTies && !t.Stopped() {
		result = grade(t.Roll(*r).Value)
	}
	return result
}

var afterChecks = onFailed.Mask | onRolled.Mask

// applyPowersAfterRoll applies powers to a check that has been rolled. The loser may have both dice rolled again, once.
// One whom a trigger knocks out meanwhile has failed.
func (g *Game) applyPowersAfterRoll(t *rules.Table, k *check, r *rules.Roll, result grade) grade {
	wasDown, rerolls := k.who.isDown(), false
	switch {
	case result < success:
		_, rerolls = g.raiseMoment(t, onFailed, k.who, &k.mine.about, 0)
	case !k.unopposed:
		_, rerolls = g.raiseMoment(t, onFailed, k.opponent, &k.theirs.about, 0)
	}
	if rerolls {
		result = g.throwDice(t, k, r)
	}
	g.raiseMoment(t, onRolled, k.who, &k.mine.about, max(0, int(result)))
	if k.who.isDown() && !wasDown {
		return -success
	}
	return result
}
