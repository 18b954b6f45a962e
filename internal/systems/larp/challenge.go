package larp

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A side is one party to a challenge.
type side struct {
	// who is nil for the fixed number of a static challenge.
	who    *Character
	static int
	// ability is the one that fits, if any does.
	ability Ability
	weapon  *weapon
	// bid counts the traits at stake. The first is the one named, which is a stamina trait if soaking.
	bid     int
	named   string
	soaking bool
	// down is a penalty on ties, and downBy its name.
	down   int
	downBy string

	used retests
}

// A challenge is a contest of two sides.
type challenge struct {
	in                 category
	purpose            string
	rule               *rules.Rule
	attacker, defender side
	sealed             bool
	throws             int
	// equalsWin gives equal totals to the attacker.
	equalsWin bool
	// passiveOnly is set where there are no tables to turn.
	passiveOnly bool
	// blow is the attack that this decides, if it decides one.
	blow *blow
}

func (ch *challenge) other(s *side) *side {
	if s == &ch.attacker {
		return &ch.defender
	}
	return &ch.attacker
}

// A verdict is who won.
type verdict uint8

const (
	attackerWins verdict = iota
	defenderWins
	bothLose
)

func (v verdict) lostBy(ch *challenge, s *side) bool {
	return v == bothLose || (v == attackerWins) == (s == &ch.defender)
}

func (g *Game) mayBid(t *rules.Table, c *Character, in category, n int, rule *rules.Rule) {
	t.Require(g.biddable(c, in) >= n, rule, "%s has %d %s to bid, and needs %d", c, g.biddable(c, in), in, n)
}

// resolve takes a challenge from its bids through its throws to the loss of a bid.
func (g *Game) resolve(t *rules.Table, ch *challenge) verdict {
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		g.nameBid(t, ch, s)
		g.nameNegative(t, ch, s)
	}
	if s := &ch.attacker; s.bid > g.biddable(s.who, ch.in) && !t.Forced {
		t.Tell(ruleChallenge, "%s cannot meet the bid, and must give up.", s.who)
		return defenderWins
	}
	if s := &ch.defender; s.who != nil && s.bid > g.biddable(s.who, ch.in) && !t.Forced {
		t.Tell(ruleChallenge, "%s cannot meet the bid, and must relent.", s.who)
		return attackerWins
	}
	v := g.throwOnce(t, ch, ch.purpose)
	for !t.Stopped() && (v.lostBy(ch, &ch.attacker) && g.retest(t, ch, &ch.attacker) || v.lostBy(ch, &ch.defender) && g.retest(t, ch, &ch.defender)) {
		v = g.throwOnce(t, ch, "retest")
	}
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		if s.who != nil && v.lostBy(ch, s) {
			g.forfeit(t, ch.in, s)
		}
	}
	return v
}

func (g *Game) throwOnce(t *rules.Table, ch *challenge, purpose string) verdict {
	thrown := g.makeThrow(t, ch.attacker.who, ch.defender.who, purpose, ch.rule, ch.sealed)
	if ch.throws++; !t.Author.GM {
		t.Reveal() // ties and overbids tell a player something of the other side's traits
	}
	switch thrown {
	case win:
		return attackerWins
	case lose:
		return defenderWins
	case tie:
	}
	v := g.breakTie(t, ch)
	switch v {
	case bothLose:
		t.Tell(ruleTie, "The totals are equal, so %s's challenge is lost by both.", ch.attacker.who)
	case attackerWins:
		t.Tell(ruleTie, "The tie goes to %s.", ch.attacker.who)
	default:
		t.Tell(ruleTie, "The tie goes against %s.", ch.attacker.who)
	}
	return v
}

func (g *Game) breakTie(t *rules.Table, ch *challenge) verdict {
	a, d := &ch.attacker, &ch.defender
	if hurtA, hurtD := g.losesTies(ch, a), g.losesTies(ch, d); hurtA && !hurtD {
		t.Whisper(a.who, ruleHealth, "%s is too badly hurt to win a tie.", a.who)
		return defenderWins
	} else if hurtD && !hurtA {
		t.Whisper(d.who, ruleHealth, "%s is too badly hurt to win a tie.", d.who)
		return attackerWins
	}
	mine, theirs := g.declareTotal(t, ch, a), g.declareTotal(t, ch, d)
	switch {
	case mine > theirs || mine == theirs && ch.equalsWin:
		return attackerWins
	case mine == theirs && g.House.EqualsBothLose && d.who != nil:
		return bothLose
	}
	return defenderWins
}

func (g *Game) losesTies(ch *challenge, s *side) bool {
	return s.who != nil && ch.in <= mental && g.level(s.who).LosesTies
}

func (g *Game) declareTotal(t *rules.Table, ch *challenge, s *side) int {
	total := g.total(t, ch, s)
	if s == &ch.attacker && ch.throws == 1 {
		total.Modify("mod", t.Mod)
	}
	if s.who != nil && t.Worded {
		t.Whisper(s.who, ruleTie, "%s has %d: %s.", s.who, total.Total, total.String())
	}
	return total.Total
}

// total is a side's traits, for ties and overbids.
func (g *Game) total(t *rules.Table, ch *challenge, s *side) rules.Sum {
	total, c := t.Sum(), s.who
	switch {
	case c == nil:
		total.Add("", s.static)
	case ch.in > mental:
		total.Add(ch.in.String(), c.temper(ch.in).Current)
	default:
		total.Add(ch.in.String(), c.traits(ch.in).points().Current)
		if ch.in == physical {
			total.Modify(c.Form.Title().String(), g.formTraits(c))
			for _, e := range c.Effects {
				total.Modify(e.Power, e.Traits)
			}
		}
		if s.weapon != nil {
			total.Modify(s.weapon.Name, s.weapon.Traits)
		}
		total.Modify("wounds", -g.level(c).Penalty)
		total.Modify(s.downBy, -s.down)
	}
	if c != nil && g.House.TiesAddAbility {
		total.Modify(string(s.ability), c.Abilities[s.ability].Current)
	}
	return total
}

var (
	askBid = &rules.Prompt{Key: "bid", Rule: ruleChallenge, Manner: rules.Never,
		Help: "Which adjective to bid. It is never asked: without it, Snarl bids what is least useful for soaking."}
	askNegative = &rules.Prompt{Key: "negative", Rule: ruleNegative, Manner: rules.Never, Free: true,
		Help: "A negative trait to name against the opponent. It is never asked. The attacker's comes first."}
)

func (g *Game) nameBid(t *rules.Table, ch *challenge, s *side) {
	if s.who == nil || ch.in > mental {
		return
	}
	q := t.Question(askBid, s.who, "What does %s bid?", s.who)
	q.Offer("any")
	for _, trait := range *s.who.traits(ch.in) {
		if trait.Name != "" {
			q.OfferIf(trait.Name, func() {
				t.Require(trait.Lost < trait.Count, ruleChallenge, "%s has lost that trait", s.who)
				t.Require(!s.soaking || g.data.stamina(trait.Name), ruleSoak, "soaking needs a stamina trait")
			})
		}
	}
	if q.Ask() > 0 {
		s.named = q.Answer()
	}
}

func (g *Game) nameNegative(t *rules.Table, ch *challenge, s *side) {
	opponent := ch.other(s)
	if s.who == nil || opponent.who == nil {
		return
	}
	q := t.Question(askNegative, s.who, "Does %s name a negative trait?", s.who)
	if q.Offer("none"); q.Ask() == 0 {
		return
	}
	// A guess tells the guesser something, so from here on nothing may refuse the line.
	if t.Reveal(); words.Index(opponent.who.Negatives, q.Answer()) >= 0 {
		opponent.bid++
		t.Tell(ruleNegative, "%s is right that %s is %s, who must bid one more.", s.who, opponent.who, q.Answer())
	} else {
		s.bid++
		t.Tell(ruleNegative, "%s is wrong that %s is %s, and must bid one more.", s.who, opponent.who, q.Answer())
	}
}

// forfeit takes what a side bid. Form traits go last.
func (g *Game) forfeit(t *rules.Table, in category, s *side) {
	c, lost := s.who, min(s.bid, g.biddable(s.who, in))
	if temper := c.temper(in); temper != nil {
		temper.Current -= lost
	} else {
		traits := slices.Clone(*c.traits(in))
		for n := range lost {
			if i := g.nextBid(traits, s, n == 0); i >= 0 {
				traits[i].Lost++
			} else if g.formTraits(c) > 0 && in == physical {
				c.FormLost++
			}
		}
		*c.traits(in) = traits
	}
	t.Whisper(c, ruleChallenge, "%s loses the bid of %d %s, leaving %d.", c, lost, in, g.biddable(c, in))
}

// nextBid picks one of a character's own traits, keeping those that can soak for last. It is -1 if none will do.
func (g *Game) nextBid(traits Traits, s *side, first bool) int {
	best, bestWorth := -1, 0
	for i, trait := range traits {
		worth := 1
		switch {
		case trait.Lost == trait.Count || first && s.soaking && !g.data.stamina(trait.Name):
			continue
		case first && s.named != "" && trait.Name == s.named:
			return i
		case g.data.stamina(trait.Name):
			worth = 2
		}
		if best < 0 || worth < bestWorth {
			best, bestWorth = i, worth
		}
	}
	return best
}
