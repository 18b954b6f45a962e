package larp

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// prices are the same in XP and in freebies.
type prices struct {
	Trait      int   `data:"trait" range:"0..100"`
	Ability    int   `data:"ability" range:"0..100"`
	Background int   `data:"background" range:"0..100"`
	Temper     int   `data:"temper" range:"0..100" help:"A point of Rage, Gnosis or Willpower."`
	Negative   int   `data:"negative" range:"0..100" help:"Losing a negative trait."`
	Gifts      []int `data:"gifts" range:"0..100" help:"A basic, an intermediate and an advanced Gift."`
	Rites      []int `data:"rites" range:"0..100" help:"Likewise a rite."`
	GiftRanks  []int `data:"gift-ranks" range:"0..6" help:"The rank that each of those Gifts takes."`
}

// A grade is how advanced a Gift or a rite is.
type grade uint8

const basic grade = 0

var grades = words.NewEnum[grade]("level", "basic", "intermediate", "advanced")

func (g grade) String() string                   { return grades.Name(g) }
func (g *grade) UnmarshalText(text []byte) error { return grades.Parse(g, text) }
func (grade) Choices() []string                  { return grades.Names() }

// entryAt reads a list that has a number for each step of something. Its last number serves for any further step.
func entryAt(list []int, step int) int {
	if len(list) == 0 {
		return 0
	}
	return list[min(step, len(list)-1)]
}

// traitCap is the most that a category of c's holds.
func (g *Game) traitCap(c *Character) int {
	if c.Kind != kindGarou {
		return g.data.Limits.KinfolkTraits
	}
	return cmp.Or(entryAt(g.data.Limits.Traits, c.Rank), maxTraits)
}

type advanceArgs struct {
	Who       *Character `arg:"NAME" help:"Who grows."`
	What      string     `arg:"WHAT" label:"What to gain" as:"text" words:"advance" help:"A category of traits, an ability, a background, Rage, Gnosis, Willpower, a Gift or a rite; a negative trait to lose; a kind of Renown; or rank."`
	Adjective string     `key:"adjective" as:"text" words:"adjective" help:"For a trait: what it is called, if anything."`
	Level     *grade     `key:"level" detail:"yes" help:"For a Gift that is not in the table's data, or a rite."`
	Rite      bool       `flag:"rite" label:"It is a rite" detail:"yes" help:"Together with a level: it is a rite, not a Gift."`
}

func (g *Game) advance(t *rules.Table, a *advanceArgs) {
	c := a.Who
	t.Require(!c.Dead, ruleHealth, "%s is dead", c)
	t.Require(g.fightOf(c) == nil, ruleExperience, "%s is in a fight", c)
	step, known := g.planStep(t, a)
	switch {
	case t.Stopped():
	case known:
		g.careerOf(c).Buy(t, step)
	case chronicle.IsHonour(a.What):
		t.Require(c.Kind == kindGarou, ruleRenown, "%s is not Garou, and so has no rank or Renown to gain", c)
		g.careerOf(c).Earn(t, a.What)
	default:
		unknown := words.Unknown("thing to gain", display.Words(g.advanceMeanings(c)), a.What)
		const hint = " (a Gift that is not in the data, or a rite, needs level=)"
		t.Stop(words.InKey("what", words.Frame("", unknown, hint)))
	}
}

// planStep refuses a purchase that the rules do not allow, and reports whether the line names one at all.
func (g *Game) planStep(t *rules.Table, a *advanceArgs) (step chronicle.Step, known bool) {
	c := a.Who
	in, isCategory := categoryNamed(a.What)
	abilities := g.abilitiesOf(c)
	ability := words.Index(datafile.Names(abilities), a.What)
	background := words.Index(datafile.Names(g.data.Backgrounds), a.What)
	negative := words.Index(c.Negatives, a.What)
	power := g.data.power(a.What)
	if a.Adjective != "" && (!isCategory || in > mental) {
		t.RejectField("adjective", "adjective= goes with physical, social or mental", "only a trait has an adjective")
	}
	switch {
	case a.Rite || a.Level != nil && power == nil:
		return g.planUnwritten(t, a), true
	case isCategory && in <= mental:
		return g.planTrait(t, c, in, a.Adjective), true
	case isCategory:
		return g.planTemper(t, c, in), true
	case ability >= 0:
		return g.planAbility(t, c, &abilities[ability]), true
	case background >= 0:
		return g.planBackground(t, c, g.data.Backgrounds[background].Name), true
	case negative >= 0:
		return g.planLosing(c, negative), true
	case power != nil:
		return g.planGift(t, c, power), true
	}
	return step, false
}

func categoryNamed(typed string) (in category, found bool) {
	for in := physical; in <= rage; in++ {
		if words.Means(typed, in.word()) {
			return in, true
		}
	}
	return in, false
}

// raiseStep is a step that takes a rating up by one.
func raiseStep(t *rules.Table, c *Character, topic, title string, now, price int, take func()) chronicle.Step {
	if now >= maxRating {
		t.Refuse(ruleExperience, "%s's %s is already %d", c, title, now)
	}
	return chronicle.Step{
		Topic: topic, Deed: fmt.Sprintf("raise %s to %d", title, now+1), Result: fmt.Sprint(title, " ", now+1),
		Price: price, Take: take,
	}
}

func (g *Game) planTrait(t *rules.Table, c *Character, in category, adjective string) chronicle.Step {
	traits := c.traits(in)
	now, most := traits.points().Permanent, g.traitCap(c)
	if now >= maxTraits {
		t.Refuse(ruleTraitCap, "a category holds at most %d traits", maxTraits)
	}
	t.Require(now < most, ruleTraitCap, "%s has %s, and can have at most %d", c, in.counted(now), most)
	step := chronicle.Step{Topic: in.word(), Result: "a " + in.String() + " trait", Price: g.data.Experience.Trait}
	trait := Trait{Count: 1}
	if adjective != "" {
		var err error
		trait.Name, err = words.Slug(adjective)
		t.Stop(words.InKey("adjective", err))
		step.Words = "adjective=" + syntax.Quote(trait.Name)
		step.Result = "the " + in.String() + " trait " + words.Label(trait.Name)
	}
	step.Deed = "gain " + step.Result
	step.Take = func() { *traits = traits.with(trait) }
	return step
}

func (g *Game) planTemper(t *rules.Table, c *Character, in category) chronicle.Step {
	points := c.temper(in)
	t.Require(points.Permanent > 0 || in == willpower, ruleExperience, "%s has no %s to raise", c, in)
	take := func() { *points = rules.Points{Current: points.Current + 1, Permanent: points.Permanent + 1} }
	return raiseStep(t, c, in.word(), in.String(), points.Permanent, g.data.Experience.Temper, take)
}

func (g *Game) planAbility(t *rules.Table, c *Character, row *abilityRow) chronicle.Step {
	ability := Ability(row.Name)
	levels := c.Abilities[ability]
	t.Require(!row.Retired, ruleAbilities, "%s is not among this troupe's abilities", ability.title())
	take := func() {
		g.setAbility(c, ability, rules.Points{Current: levels.Current + 1, Permanent: levels.Permanent + 1})
	}
	step := raiseStep(t, c, row.Name, ability.title(), levels.Permanent, g.data.Experience.Ability, take)
	if levels.Permanent == 0 {
		step.Take = func() {
			take()
			t.Whisper(c, ruleAbilities, "%s can now retest with %s.", c, ability.title())
		}
	}
	return step
}

func (g *Game) planBackground(t *rules.Table, c *Character, name string) chronicle.Step {
	now := c.Backgrounds[name]
	take := func() { c.setBackground(name, now+1) }
	return raiseStep(t, c, name, words.Title(name), now, g.data.Experience.Background, take)
}

func (g *Game) planLosing(c *Character, i int) chronicle.Step {
	name := c.Negatives[i]
	return chronicle.Step{
		Topic: name, Deed: "stop being " + words.Label(name), Result: "losing " + words.Label(name),
		Price: g.data.Experience.Negative,
		Take:  func() { c.Negatives = slices.Concat(c.Negatives[:i], c.Negatives[i+1:]) },
	}
}

func (g *Game) planGift(t *rules.Table, c *Character, p *power) chronicle.Step {
	if p.Kind != gift {
		t.Refuse(ruleExperience, "experience cannot buy a %s; a storyteller can add it to the sheet", p.Kind)
	}
	rank := entryAt(g.data.Experience.GiftRanks, int(p.Level))
	t.Require(c.Rank >= rank, ruleExperience, "a Gift that is %s takes rank %d, and %s is of rank %d",
		p.Level, rank, c, c.Rank)
	return learnStep(t, c, &c.Gifts, p, entryAt(g.data.Experience.Gifts, int(p.Level)))
}

// planUnwritten is for a rite, or for a Gift that the table's data does not have.
func (g *Game) planUnwritten(t *rules.Table, a *advanceArgs) (step chronicle.Step) {
	name, err := words.Slug(a.What)
	t.Stop(words.InKey("what", err))
	if a.Level == nil {
		t.RejectField("level", "a rite needs level=", "say how advanced the rite is")
		return step
	}
	p := &power{Named: datafile.Named{Name: name}, Level: *a.Level}
	if a.Rite {
		step = learnStep(t, a.Who, &a.Who.Rites, p, entryAt(g.data.Experience.Rites, int(p.Level)))
	} else {
		step = g.planGift(t, a.Who, p)
	}
	step.Words = fmt.Sprintf("level=%s rite=%s", p.Level, keyset.YesOrNo(a.Rite))
	return step
}

func learnStep(t *rules.Table, c *Character, list *[]string, p *power, price int) chronicle.Step {
	title := words.Capital(cmp.Or(p.Lasting.String(), words.Spaced(p.Name)))
	if slices.ContainsFunc(*list, func(entry string) bool { return effects.SameName(entry, p.Name) }) {
		t.Refuse(ruleExperience, "%s already has %s", c, title)
	}
	t.Stop(keyset.ListRoom(len(*list)))
	take := func() { *list = append(slices.Clip(*list), p.Name) }
	return chronicle.Step{Topic: p.Name, Deed: "learn " + title, Result: title, Price: price, Take: take}
}

var tempers = [...]category{rage, gnosis, willpower}

// isTaught reports whether the power is a Gift, and not one that only another power grants.
func (p *power) isTaught() bool { return p.Kind == gift && words.Index(p.For, "nobody") < 0 }
