package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// retests are those that a side has used in a challenge.
type retests struct {
	ability, surprise, ballistic, overbid bool
	// triggers is set once those that need no asking have fired.
	triggers bool
	// powers has the answer of each retest from a power.
	powers []string
}

// plainRetests are the answers that name no ability and no power.
var plainRetests = []string{"none", "ability", "surprise", "ballistic", "overbid"}

var (
	askRetest = &rules.Prompt{
		Key: "retest", Rule: ruleRetest,
		Help: "How the losing side throws again: none, the fitting ability (or just ability), " +
			"surprise, ballistic, overbid, or a power.",
		Meanings: []rules.Meaning{
			{Word: "none", Label: "Accept the loss", Help: "Throws no more, and loses the bid."},
			{Word: "surprise", Help: "Throws again for free, once in a challenge."},
			{Word: "ballistic", Help: "Throws again for free. Firearms then cannot retest."},
			{Word: "overbid", Help: "Throws again, with one more trait at stake."},
		},
	}
	askCancel = &rules.Prompt{
		Key: "cancel", Rule: ruleRetest, Choices: rules.NoYes,
		Help: "Whether to cancel an ability retest, for a level and one's own ability retest.",
		Meanings: []rules.Meaning{
			{Word: "no", Label: "Let them retest", Help: "Keeps your level, and your own ability retest."},
			{Word: "yes", Label: "Cancel it", Help: "Stops their retest, and uses up your own."},
		},
	}
)

// askLosersToRetest asks each side that is losing, the attacker first, and reports whether one won a new throw.
func (g *Game) askLosersToRetest(t *rules.Table, ch *challenge, v winner) bool {
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		if s.who == nil || !v.isLossFor(ch, s) {
			continue
		}
		retested := g.askToRetest(t, ch, s)
		if retested {
			return true
		}
	}
	return false
}

// askToRetest asks a losing side until it has a new throw or gives up, and reports whether it has one.
func (g *Game) askToRetest(t *rules.Table, ch *challenge, s *side) bool {
	c := s.who
	if rerolls := g.fireOnLosing(t, ch, s); rerolls {
		return true
	}
	for !t.Stopped() {
		var room [4]powerRetest
		powers := g.appendPowerRetests(room[:0], t, ch, s)
		q := g.offerRetests(t, ch, s, powers)
		q.Ask()
		word := q.Answer()
		power := slices.IndexFunc(powers, func(retest powerRetest) bool { return retest.word == word })
		isAbility := q.Choice == 1 && s.ability != "" // An old file's reaction may have the name of a late ability.
		switch {
		case q.Choice == 0:
			return false
		case word == "surprise":
			s.used.surprise = true
			t.Tell(g.surpriseRule(c), "%s has surprise, and retests for free.", c)
			if _, by := g.hasSurprise(t, ch); by != "" {
				t.Whisper(c, rulePower, "%s is unseen, because of %s.", c, by)
			}
		case word == "ballistic":
			s.used.ballistic = true
			t.Tell(ruleBallistic, "%s takes the gun's free retest.", c)
		case word == "overbid":
			s.used.overbid = true
			s.bid++
			t.Tell(ruleRetest, "%s overbids, and puts one more trait at stake to retest.", c)
		case power >= 0 && !isAbility:
			if rerolls := g.takePowerRetest(t, ch, s, powers[power]); !rerolls {
				continue
			}
		default:
			g.spendLevel(t, s, Ability(word), "retests")
			stopped := g.askToCancel(t, ch, ch.other(s))
			if stopped {
				continue
			}
		}
		return true
	}
	return false
}

// offerRetests puts those that may have a price before those that are free.
func (g *Game) offerRetests(t *rules.Table, ch *challenge, s *side, powers []powerRetest) *rules.Question {
	c := s.who
	q := t.Question(askRetest, c, "%s is losing the challenge. Do they retest?", c)
	q.Offer("none")
	offerPowers := func(areReactions bool) {
		for _, retest := range powers {
			if retest.isReaction == areReactions {
				q.OfferIf(retest.word, func() { g.requirePowerRetest(t, s, retest) })
			}
		}
	}
	if s.ability != "" {
		q.OfferIf(string(s.ability), func() { g.requireAbilityRetest(t, s) }).Alias = "ability"
	}
	if s.ability == dodge {
		q.OfferIf(string(athletics), func() {
			t.Refuse(ruleDodge, "a dodge is retested with Dodge, never with Athletics")
		})
	}
	offerPowers(true)
	if s == &ch.attacker && ch.target != nil && !ch.onlyPassive {
		q.OfferIf("surprise", func() { g.requireSurpriseRetest(t, ch) })
	}
	if s == &ch.attacker && ch.blow != nil {
		q.OfferIf("ballistic", func() { g.requireBallisticRetest(t, ch, s) })
	}
	q.OfferIf("overbid", func() { g.requireOverbid(t, ch, s) })
	offerPowers(false)
	if opponent := ch.other(s).who; g.forbiddenBy(c, opponent, toRetest) != "" {
		barAllButFirst(q, func() { g.requireAllowed(t, c, opponent, toRetest) })
	}
	if t.Worded {
		g.describeRetests(t, q, ch, s, powers)
	}
	return q
}

func (g *Game) describeRetests(t *rules.Table, q *rules.Question, ch *challenge, s *side, powers []powerRetest) {
	describeAbility := func(ability Ability) {
		const help = "Throws again, unless the other side cancels it."
		q.Describe(rules.Meaning{Word: string(ability), Label: ability.title(), Help: help})
		g.priceLevel(q, string(ability), ability)
	}
	if s.ability != "" {
		describeAbility(s.ability)
	}
	if s.ability == dodge {
		describeAbility(athletics)
	}
	o := ch.occasion(s)
	g.Referee().DescribeReactions(t, q, onLosing, &o)
	for _, retest := range powers {
		if !retest.isReaction {
			q.Describe(rules.Meaning{Word: retest.word, Label: g.titleOf(t, retest), Help: "Throws again for free."})
			rules.Price(q, retest.word, func(*rules.Table, *Character) {}) // A reaction of that name may have a price.
		}
	}
}

// priceLevel prices an answer that spends a level of an ability.
func (g *Game) priceLevel(q *rules.Question, word string, ability Ability) {
	rules.Price(q, word, func(t *rules.Table, c *Character) { g.spendLevel(t, &side{who: c}, ability, "") })
}

// barAllButFirst offers a question's other answers again, under a check that refuses them.
func barAllButFirst(q *rules.Question, check func()) {
	var room [8]rules.Option
	others := append(room[:0], q.Options[1:]...)
	q.Options = q.Options[:1]
	for _, option := range others {
		q.OfferIf(option.Word, check).Alias = option.Alias
	}
}

func (g *Game) requireSurpriseRetest(t *rules.Table, ch *challenge) {
	c := ch.attacker.who
	hasSurprise, _ := g.hasSurprise(t, ch)
	t.Require(hasSurprise, g.surpriseRule(c), "%s is neither in hiding nor springing an ambush", c)
	t.Require(!ch.attacker.used.surprise, ruleRetest, "surprise can be used only once in a challenge")
}

func (g *Game) requireOverbid(t *rules.Table, ch *challenge, s *side) {
	t.Require(!s.used.overbid, ruleRetest, "an overbid can be used only once in a challenge")
	hasTwice := g.total(t, ch, s).Total >= 2*g.total(t, ch, ch.other(s)).Total
	t.Require(hasTwice, ruleRetest, "%s does not have twice the other side's traits", s.who)
	g.requireBid(t, s.who, ch.categoryOf(s), s.bid+1, ruleRetest)
}

func (g *Game) requireAbilityRetest(t *rules.Table, s *side) {
	t.Require(s.ability != "", ruleRetest, "no ability fits this challenge")
	t.Require(!s.used.ballistic || s.ability != firearms, ruleBallistic,
		"after the ballistic retest, Firearms can neither retest nor cancel")
	t.Require(!s.used.ability, ruleRetest, "%s has used this challenge's one ability retest", s.who)
	t.Require(s.who.Abilities[s.ability].Current > 0, ruleRetest,
		"%s has no level of the fitting ability left", s.who)
}

func (g *Game) requireBallisticRetest(t *rules.Table, ch *challenge, s *side) {
	b := ch.blow
	t.Require(b.weapon.Gun, ruleBallistic, "only a gun has the ballistic retest")
	t.Require(b.far, ruleBallistic, "the target is within arm's reach%s",
		words.Wording{Typed: " (range=far says otherwise)", Plain: ", unless the range is given as far"})
	t.Require(ch.defender.ability == dodge, ruleBallistic, "there is a ballistic retest only against a dodge")
	t.Require(!s.used.ballistic, ruleBallistic, "the ballistic retest can be used only once in a challenge")
}

func (g *Game) spendLevel(t *rules.Table, s *side, ability Ability, does string) {
	levels := s.who.Abilities[ability]
	levels.Current = max(0, levels.Current-1)
	g.setAbility(s.who, ability, levels)
	s.used.ability = true
	t.Charge(s.who, string(ability), 1)
	if t.Worded {
		t.Tell(ruleRetest, "%s %s with a level of %s.", s.who, does, ability.title())
	}
}

// askToCancel asks the side that is winning whether it stops an ability retest, and reports whether it did.
func (g *Game) askToCancel(t *rules.Table, ch *challenge, s *side) bool {
	if s.who == nil {
		return false
	}
	q := t.Question(askCancel, s.who, "Does %s cancel %s's retest? It costs a level, and their own ability retest.",
		s.who, ch.other(s).who)
	q.Offer("no")
	q.OfferIf("yes", func() { g.requireAbilityRetest(t, s) })
	if s.ability != "" {
		g.priceLevel(q, "yes", s.ability)
	}
	q.Ask()
	if q.Choice == 0 {
		return false
	}
	g.spendLevel(t, s, s.ability, "cancels that retest")
	return true
}
