package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// retests are those that a side has used in a challenge.
type retests struct {
	ability, surprise, ballistic, overbid bool
	// powers has a bit for each of the character's effects.
	powers uint64
}

// plainRetests are the answers that name no ability and no power.
var plainRetests = []string{"none", "ability", "surprise", "ballistic", "overbid"}

var (
	askRetest = &rules.Prompt{Key: "retest", Rule: ruleRetest,
		Help: "How the losing side throws again: none, the fitting ability (or just ability), " +
			"surprise, ballistic, overbid, or a power."}
	askCancel = &rules.Prompt{Key: "cancel", Rule: ruleRetest, Choices: rules.NoYes,
		Help: "Whether to cancel an ability retest, for a level and one's own ability retest."}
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
	for !t.Stopped() {
		q := g.offerRetests(t, ch, s)
		q.Ask()
		word := q.Answer()
		effect := slices.IndexFunc(c.Effects, func(e Effect) bool { return e.Power == word })
		switch {
		case q.Choice == 0:
			return false
		case word == "surprise":
			s.used.surprise = true
			t.Tell(g.surpriseRule(c), "%s retests with surprise.", c)
		case word == "ballistic":
			s.used.ballistic = true
			t.Tell(ruleBallistic, "%s takes the gun's free retest.", c)
		case word == "overbid":
			s.used.overbid = true
			s.bid++
			t.Tell(ruleRetest, "%s overbids, for one more trait.", c)
		case effect >= 0:
			s.used.powers |= 1 << effect
			t.Tell(ruleRetest, "%s retests with %s.", c, word)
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

func (g *Game) offerRetests(t *rules.Table, ch *challenge, s *side) *rules.Question {
	c := s.who
	q := t.Question(askRetest, c, "%s is losing. Retest?", c)
	q.Offer("none")
	if s.ability != "" {
		q.OfferIf(string(s.ability), func() { g.requireAbilityRetest(t, s) }).Alias = "ability"
	}
	if s.ability == dodge {
		q.OfferIf(string(athletics), func() {
			t.Refuse(ruleDodge, "a dodge is retested with Dodge, never with Athletics")
		})
	}
	if s == &ch.attacker && ch.target != nil && !ch.struggle {
		q.OfferIf("surprise", func() {
			t.Require(ch.hasSurprise(), g.surpriseRule(c),
				"%s is neither in hiding nor springing an ambush", c)
			t.Require(!s.used.surprise, ruleRetest, "surprise serves once in a challenge")
		})
	}
	if s == &ch.attacker && ch.blow != nil {
		q.OfferIf("ballistic", func() { g.requireBallisticRetest(t, ch, s) })
	}
	q.OfferIf("overbid", func() {
		t.Require(!s.used.overbid, ruleRetest, "an overbid serves once in a challenge")
		hasTwice := g.total(t, ch, s).Total >= 2*g.total(t, ch, ch.other(s)).Total
		t.Require(hasTwice, ruleRetest, "%s does not have twice the other side's traits", c)
		g.requireBid(t, c, ch.in, s.bid+1, ruleRetest)
	})
	for i, e := range c.Effects {
		if e.Retest != "" {
			q.OfferIf(e.Power, func() {
				t.Require(e.retests(ch.in), ruleRetest, "%s retests only %s challenges", e.Power, e.Retest)
				t.Require(i < 64 && s.used.powers&(1<<i) == 0, ruleRetest, "a power serves once in a challenge")
			})
		}
	}
	return q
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
	t.Require(b.far, ruleBallistic, "the target is within arm's reach (range=far says otherwise)")
	t.Require(ch.defender.ability == dodge, ruleBallistic, "there is a ballistic retest only against a dodge")
	t.Require(!s.used.ballistic, ruleBallistic, "the ballistic retest serves once in a challenge")
}

func (g *Game) spendLevel(t *rules.Table, s *side, ability Ability, does string) {
	levels := s.who.Abilities[ability]
	levels.Current = max(0, levels.Current-1)
	s.who.setAbility(ability, levels)
	s.used.ability = true
	t.Charge(s.who, string(ability), 1)
	t.Tell(ruleRetest, "%s %s with a level of %s.", s.who, does, ability.title())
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
	q.Ask()
	if q.Choice == 0 {
		return false
	}
	g.spendLevel(t, s, s.ability, "cancels that")
	return true
}
