package kaiju

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

const fiveMinutes = 5 * rules.Minute

// An Eruption is the one under way, or a walk abroad.
type Eruption struct {
	// Coming is set in a fight from the warning to the end of the round.
	Coming bool `json:"coming,omitempty"`
	LetGo  bool `json:"let_go,omitempty"`
	// Fallen is set while a Kaiju lies knocked out in its own form.
	Fallen bool `json:"fallen,omitempty"`
	// Soothed counts Celestial that is spent already on the next roll.
	Soothed int `json:"soothed,omitempty"`

	// Each of these is when something next falls due or is allowed, outside a fight.
	Arrives  rules.Clock `json:"arrives,omitempty"`
	Upkeep   rules.Clock `json:"upkeep,omitempty"`
	Steer    rules.Clock `json:"steer,omitempty"`
	ComeDown rules.Clock `json:"come_down,omitempty"`
	WalkEnds rules.Clock `json:"walk_ends,omitempty"`

	// Talks says when each who has talked to the Kaiju can do so again.
	Talks []Talk `json:"talks,omitempty"`
	// TalkDown is only found in what format 1 stored. It holds off every speaker.
	TalkDown rules.Clock `json:"talk_down,omitempty"`
}

var (
	askWarning = &rules.Prompt{
		Key: "warning", Rule: ruleWarning, Choices: []string{"repress", "let-go"},
		Help: "Whether to try once more to hold off an eruption.",
		Meanings: []rules.Meaning{
			{Word: "repress", Help: "Rolls WIL once more. Holding it down adds 2 Primal."},
			{Word: "let-go", Help: "Erupts for sure, with +3 to steer."},
		},
	}
	askRoar = &rules.Prompt{
		Key: "roar", Rule: ruleManifest, Choices: rules.YesNo,
		Unanswered: rules.No,
		Help:       "Whether a Kaiju that has the choice roars.",
		Meanings: []rules.Meaning{
			{Word: "yes", Label: "Roar", Help: "Everyone around hears it."},
			{Word: "no", Label: "Stay quiet", Help: "The Kaiju comes without a roar."},
		},
	}
	askCelestial = &rules.Prompt{
		Key: "celestial", Rule: ruleCelestialBonus,
		Help: "Celestial to spend on steering or coming down, for +3 each.",
	}
)

// againstPrimal starts a roll of will against what is in the main reservoir.
// To repress, the will is that of the Human half, and otherwise the Kaiju's.
func (g *Game) againstPrimal(t *rules.Table, c *Character, purpose string, rule *rules.Rule, u use) check {
	will, monstrous := c, u != forRepressing
	if !monstrous {
		will = cmp.Or(g.character(c.Touchstone), c)
		t.Consult(will)
	}
	k := check{
		who: c, purpose: purpose, rule: rule, boost: boostBarred,
		mine:   side{g.rating(t, will, wil, monstrous), setting{use: u, trait: wil}},
		theirs: fixedSide(t, "Primal", c.Primal),
	}
	g.applyActionPenalties(t, c, &k.mine)
	return k
}

// rollToHoldBack is the Human's roll to keep an eruption from coming.
func (g *Game) rollToHoldBack(t *rules.Table, c *Character, purpose string, rule *rules.Rule) bool {
	k := g.againstPrimal(t, c, purpose, rule, forRepressing)
	return g.roll(t, &k) >= success
}

// trigger takes c through the stages before an eruption: the roll to resist, and then the warning.
func (g *Game) trigger(t *rules.Table, c *Character) {
	if g.House.FirstResist {
		resisted := g.rollToHoldBack(t, c, "resisting", ruleTrigger)
		if resisted {
			t.Tell(ruleTrigger, "%s keeps it down.", c)
			return
		}
	}
	if c.isDown() { // A trigger on the roll has felled them.
		return
	}
	q := t.Question(askWarning, c,
		"%s is losing control. Try once more to repress it, or let go for 1 Primal and +3 to steer?", c)
	q.Offer("repress")
	q.OfferIf("let-go", func() { g.requirePrimal(t, c, 1, ruleWarning) })
	rules.Price(q, "let-go", g.payToLetGo)
	q.Ask()
	c.Eruption.LetGo = q.Answer() == "let-go"
	if c.Eruption.LetGo {
		t.Tell(ruleWarning, "%s lets go.", c)
		g.payToLetGo(t, c)
	} else {
		repressed := g.rollToHoldBack(t, c, "repressing", ruleWarning)
		if repressed {
			t.Tell(ruleWarning, "%s forces it back down.", c)
			g.gainPrimal(t, c, 2, ruleWarning)
			return
		}
	}
	if c.isDown() {
		return
	}
	// Odds look ahead to the end of the round, since steering is what the choice is about.
	c.Eruption.Coming = g.fightOf(c) != nil && !t.Forecast
	if c.Eruption.Coming {
		t.Tell(ruleWarning, "%s will erupt as this round ends.", c)
	} else {
		g.erupt(t, c)
	}
}

func (g *Game) payToLetGo(t *rules.Table, c *Character) { g.pay(t, c, 1, ruleWarning) }

func (g *Game) erupt(t *rules.Table, c *Character) {
	c.State = rampaging
	c.dry = c.Primal == 0
	c.Eruption = Eruption{LetGo: c.Eruption.LetGo, Soothed: c.Eruption.Soothed}
	t.Mark(c, erupts)
	g.manifest(t, c)
	// Odds look ahead to the arrival, as they do to the end of the round.
	if c.travels() && !t.Forecast {
		g.summon(t, c)
		c.Eruption.Upkeep = c.Eruption.Arrives.Add(fiveMinutes)
		return
	}
	g.steerAndRoar(t, c)
}

// summon sets a Kaiju on its way.
func (g *Game) summon(t *rules.Table, c *Character) {
	c.Eruption.Arrives = g.Clock.Add(c.Travel)
	t.Whisper(c, ruleUpkeep, "The Kaiju is %s away, and burns no Primal until it arrives.", words.Time(c.Travel))
}

func (g *Game) arrive(t *rules.Table, c *Character) {
	c.Eruption.Arrives = 0
	t.Tell(ruleManifest, "%s's Kaiju arrives.", c)
	if c.State == rampaging {
		g.steerAndRoar(t, c)
	}
}

// steerAndRoar is what an erupting Kaiju does once it is on the scene: it rolls to steer, and may roar.
func (g *Game) steerAndRoar(t *rules.Table, c *Character) {
	c.Eruption.Upkeep = g.Clock.Add(fiveMinutes)
	g.steerByTheClock(t, c)
	if c.isDown() { // A trigger on the roll has felled them.
		return
	}
	if c.has(roar) {
		g.offerRoar(t, c)
	}
	g.raiseMoment(t, onEruption, c, &setting{}, 0)
}

func (g *Game) manifest(t *rules.Table, c *Character) {
	switch c.Manifests {
	case transformation:
		t.Tell(ruleManifest, "%s erupts, and becomes the Kaiju.", c)
	case possession:
		t.Tell(ruleManifest, "%s erupts, and the Kaiju takes the body over.", c)
	case permanent:
		t.Tell(ruleManifest, "%s, who was here all along, erupts.", c)
	case summoned:
		t.Tell(ruleManifest, "%s erupts, and the Kaiju comes from somewhere near.", c)
	}
}

func (g *Game) offerRoar(t *rules.Table, c *Character) {
	q := t.Question(askRoar, c, "Does %s roar?", c)
	q.Offer("yes")
	q.OfferIf("no", func() {
		t.Require(c.Eruption.LetGo || c.State != rampaging, ruleManifest,
			"a Kaiju that neither let go nor steers must roar")
	})
	q.Ask()
	if q.Answer() == "yes" {
		t.Tell(ruleManifest, "%s roars, for all to hear.", c)
	}
}

// celestialBonus is what a point of Celestial adds to a roll.
const celestialBonus = 3

// addCelestial adds Celestial to a roll to steer or come down.
func (g *Game) addCelestial(t *rules.Table, c *Character, k *check, talked grade) {
	var q *rules.Question
	if t.Worded {
		q = t.Question(askCelestial, c, "How much Celestial does %s spend on %s, at +3 each?", c, k.purpose)
	} else {
		q = t.Question(askCelestial, c, "")
	}
	q.Options = append(q.Options, amountsUpTo(c.Celestial)...)
	if t.Worded {
		bonus := func(n int) int { return celestialBonus * n }
		pay := func(t *rules.Table, c *Character, n int) { g.payCelestial(t, c, n, ruleCelestialBonus) }
		describeAmounts(q, bonus, pay)
	}
	n := q.Ask()
	if n > 0 {
		g.spendCelestial(t, c, n, ruleCelestialBonus)
	}
	k.mine.Modify("Celestial", celestialBonus*(n+c.Eruption.Soothed))
	k.mine.Modify("talked down", int(talked))
	c.Eruption.Soothed = 0
}

// steer tries to take control of a rampage. Talked is how well someone has talked to c, if anyone has.
func (g *Game) steer(t *rules.Table, c *Character, talked grade) {
	k := g.againstPrimal(t, c, "steering", ruleSteer, forSteering)
	if c.Eruption.LetGo {
		k.mine.Add("letting go", 3)
	}
	g.addCelestial(t, c, &k, talked)
	result := g.roll(t, &k)
	if result >= success {
		c.State = steering
		t.Mark(c, steers)
		t.Tell(ruleSteer, "%s is steering.", c)
		return
	}
	if c.isDown() {
		return
	}
	t.Mark(c, rampages)
	t.Tell(ruleSteer, "%s rampages.", c)
	g.tellUrge(t, c)
}

type whoArgs struct {
	Who *Character `arg:"NAME" help:"Who."`
}

func (g *Game) steerCommand(t *rules.Table, a *whoArgs) {
	c := a.Who
	if c.State != rampaging {
		t.Refuse(ruleSteer, "%s is not rampaging", c)
		return
	}
	g.requireArrived(t, c)
	t.Require(g.fightOf(c) == nil, ruleSteer, "in a fight the try comes by itself, after each round's initiative")
	t.Require(g.Clock >= c.Eruption.Steer, ruleSteer,
		"%s can try again in %s", c, words.Time(c.Eruption.Steer.Since(g.Clock)))
	g.steerByTheClock(t, c)
}

// steerByTheClock makes the try that comes once in five minutes.
func (g *Game) steerByTheClock(t *rules.Table, c *Character) {
	c.Eruption.Steer = g.Clock.Add(fiveMinutes)
	g.steer(t, c, 0)
}

func (g *Game) upkeep(t *rules.Table, c *Character) {
	n, by := g.ofSheet(t, c, qUpkeep, 1)
	c.Primal = max(0, c.Primal-n)
	switch {
	case !t.Worded:
	case by == "":
		t.Whisper(c, ruleUpkeep, "%s burns 1 Primal, leaving %d.", c, c.Primal)
	default:
		t.Whisper(c, ruleUpkeep, "With %s, %s burns %d Primal, leaving %d.", by, c, n, c.Primal)
	}
	c.dry = c.Primal == 0
	g.crashIfDry(t, c)
}
