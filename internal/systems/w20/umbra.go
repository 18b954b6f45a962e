package w20

import (
	"fmt"
	"strconv"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// A Realm is a side of the Gauntlet, or the Gauntlet itself.
type Realm uint8

const (
	material Realm = iota
	umbra
	caughtLeaving
	caughtReturning
)

var realms = words.NewEnum[Realm]("realm", "material", "umbra", "caught", "caught-returning")

func (r Realm) String() string                   { return realms.Name(r) }
func (r Realm) MarshalText() ([]byte, error)     { return realms.Text(r) }
func (r *Realm) UnmarshalText(text []byte) error { return realms.Parse(r, text) }
func (Realm) Choices() []string                  { return realms.Names() }

func (r Realm) caught() bool { return r == caughtLeaving || r == caughtReturning }

// betweenWorlds reports whether c is caught in the Gauntlet, or still crossing it.
func (c *Character) betweenWorlds() bool { return c.Arrives != 0 || c.Realm.caught() }

// waitsOnTheGauntlet reports whether c is between the worlds, and cannot even try to step out yet.
func (g *Game) waitsOnTheGauntlet(c *Character) bool {
	return c.Arrives != 0 || c.Realm.caught() && g.Clock < c.NextCrossing
}

func (r Realm) place() string {
	return [...]string{"the material world", "the Umbra", "the Gauntlet", "the Gauntlet"}[r]
}

// StepArgs are the arguments of step-sideways.
type StepArgs struct {
	Who      *Character   `arg:"NAME" help:"Who steps."`
	Gauntlet string       `key:"gauntlet!" words:"gauntlet" help:"Its difficulty, or a kind of place, such as town."`
	With     []*Character `key:"with" label:"Packmates" able:"yes" detail:"yes" help:"Packmates who cross on the same roll."`
	Effort
}

// Gauntlet reads a difficulty, or a kind of place.
func (g *Game) Gauntlet(typed string) (int, error) {
	if !syntax.LooksLikeDice(typed) {
		place, err := FindRow("kind of place", g.data.Gauntlets, typed)
		if err != nil {
			return 0, err
		}
		return place.Difficulty, nil
	}
	n, err := words.Number(typed, 2, 10)
	if err != nil {
		return 0, words.Frame("gauntlet ", words.InKey("gauntlet", err), "")
	}
	return n, nil
}

func (g *Game) gauntletKey() keyset.Key {
	get := func() string {
		if g.Place == 0 {
			return "none"
		}
		return strconv.Itoa(g.Place)
	}
	set := func(typed string) (err error) {
		g.Place = 0
		if !words.Same(typed, "none") {
			g.Place, err = g.Gauntlet(typed)
		}
		return err
	}
	const help = "The Gauntlet where the scene is, for powers that read it."
	key := keyset.Plain("gauntlet", help, "2 to 10, a kind of place, or none", get, set)
	key.Kind, key.Choices = syntax.Text, append(display.Words(g.gauntletMeanings()), "none")
	return key
}

func (g *Game) stepSideways(t *rules.Table, a *StepArgs) {
	gauntlet, err := g.Gauntlet(a.Gauntlet)
	t.Stop(err)
	g.StepSideways(t, a, namedDifficulty(t, "Gauntlet", gauntlet))
}

// StepSideways crosses a Gauntlet of the difficulty given.
func (g *Game) StepSideways(t *rules.Table, a *StepArgs, difficulty rules.Sum) {
	c := a.Who
	g.requireCanStep(t, c)
	g.requireCanUseGnosis(t, c)
	call := invitation{leader: c, named: a.With, deed: "cross the Gauntlet with", rule: rulePackCrossing}
	call.check = func(mate *Character) { g.requireCanFollow(t, c, mate) }
	call.require(t)
	g.noteGnosisRoll(c)
	share := g.useAction(t, c, Pool{gnosis})
	if a.Willpower {
		g.requireCanBuySuccess(t, c, Pool{gnosis})
	}
	mates := call.gather(t)

	k := g.check(t, c, Pool{gnosis}, forStepping, difficulty)
	k.Purpose, k.Rule, k.Effort = "stepping sideways", ruleStepSideways, a.Effort
	k.limitToShare(t, share)
	outcome := g.Roll(t, &k)
	g.cross(t, c, outcome, ruleStepSideways)
	for _, mate := range mates {
		g.cross(t, mate, outcome, rulePackCrossing)
	}
	g.suggestCrossingTime(t, c)
	g.afterAction(t, c)
}

// suggestCrossingTime reminds the GM of one who can do nothing until the clock moves. It keeps quiet in a fight.
func (g *Game) suggestCrossingTime(t *rules.Table, c *Character) {
	if !t.Worded || c.Arrives == 0 || g.Fighting(c) {
		return
	}
	takes := c.Arrives.Since(g.Clock)
	t.Suggest(nil, ruleStepSideways, c.Name+"'s crossing takes "+crossingTime(takes), "wait "+takes.String())
}

func (g *Game) requireCanStep(t *rules.Table, c *Character) {
	g.requireCanCross(t, c)
	t.Require(c.Gnosis.Permanent > 0, ruleStepSideways, "%s has no Gnosis", c)
	t.Require(c.Frenzy == calm, ruleFrenzy, "%s cannot step sideways in frenzy", c)
	requireNotHeld(t, c)
	g.requireAllowed(t, c, nil, toMove)
	t.Require(g.Clock >= c.NextCrossing, ruleStepSideways,
		"%s must wait %s before trying the Gauntlet again", c, words.Time(c.NextCrossing.Since(g.Clock)))
	g.requireNotCrossing(t, c)
	g.requireHasTurn(t, c)
}

// requireCanFollow refuses to take a packmate who could not step alone, or who is not beside the one who leads.
func (g *Game) requireCanFollow(t *rules.Table, leader, mate *Character) {
	t.Require(leader.isPackmateOf(mate), rulePackCrossing, "%s is not of %s's pack", mate, leader)
	t.Require(!leader.Realm.caught() && !mate.Realm.caught(), rulePackCrossing,
		"those who are caught in the Gauntlet each try again alone")
	if leader.Realm != mate.Realm {
		t.Refuse(rulePackCrossing, "%s and %s are not on the same side of the Gauntlet", leader, mate)
	}
	g.requireCanStep(t, mate)
}

func (g *Game) cross(t *rules.Table, c *Character, outcome rules.Outcome, rule *rules.Rule) {
	to, caught := umbra, caughtLeaving
	if c.Realm == umbra || c.Realm == caughtReturning {
		to, caught = material, caughtReturning
	}
	c.Arrives, c.NextCrossing = 0, 0
	switch {
	case outcome.Botch():
		c.Realm = caught
		c.NextCrossing = g.Clock.Add(rules.Hour)
		t.Tell(rule, "%s is caught in the Gauntlet, until freed or until a new try in an hour.", c)
	case outcome.Value == 0:
		c.NextCrossing = g.Clock.Add(rules.Hour)
		t.Tell(rule, "The Gauntlet holds. %s can try again in an hour.", c)
		return
	case outcome.Value >= 3:
		c.Realm = to
		t.Tell(rule, "%s steps into %s at once.", c, to.place())
	default:
		takes := [...]rules.Span{5 * rules.Minute, 30 * rules.Second}[outcome.Value-1]
		c.Realm = to
		c.Arrives = g.Clock.Add(takes)
		t.Tell(rule, "%s steps toward %s, which takes %s.", c, to.place(), crossingTime(takes))
	}
	g.letGo(t, c)
}

func (g *Game) requireNotCrossing(t *rules.Table, c *Character) {
	if c.Arrives != 0 {
		t.Require(false, ruleStepSideways,
			"%s is still crossing the Gauntlet; the GM can let %s pass", c, crossingTime(c.Arrives.Since(g.Clock)))
	}
}

// crossingTime words the length of a crossing, which is never more than a few minutes.
func crossingTime(span rules.Span) string {
	if span%rules.Minute == 0 {
		return words.Count(int(span/rules.Minute), "minute", "minutes")
	}
	return words.Count(int(span/rules.Second), "second", "seconds")
}

func (g *Game) arrive(t *rules.Table, c *Character) {
	if c.Arrives != 0 && g.Clock >= c.Arrives {
		c.Arrives = 0
		t.Tell(ruleStepSideways, "%s arrives in %s.", c, c.Realm.place())
	}
}

// gauntletMeanings lists the kinds of place, and then each difficulty for a place that is none of them.
func (g *Game) gauntletMeanings() (list []display.Meaning) {
	add := func(word string, difficulty int, group string) {
		help := fmt.Sprintf("Rolls Gnosis at difficulty %d.", difficulty)
		list = append(list, display.Meaning{Word: word, Label: words.Label(word), Help: help, Group: group})
	}
	for _, place := range g.data.Gauntlets {
		add(place.Name, place.Difficulty, "Places")
	}
	for difficulty := 2; difficulty <= 10; difficulty++ {
		add(strconv.Itoa(difficulty), difficulty, "By number")
	}
	return list
}
