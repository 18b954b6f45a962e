package w20

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// layOutTrack lists the health level of each box. A level that gives no times heals as the one before it does.
func (d *data) layOutTrack() {
	var before healingTimes
	for i := range d.Health {
		row := &d.Health[i]
		row.healingTimes = healingTimes{cmp.Or(row.Bashing, before.Bashing), cmp.Or(row.Other, before.Other)}
		before = row.healingTimes
		d.track = append(d.track, slices.Repeat([]*healthRow{row}, row.Boxes)...)
	}
	d.track = append(d.track, &healthRow{
		Named: datafile.Named{Name: "incapacitated"}, Boxes: 1, healingTimes: d.Recovery.Incapacitated, Worsens: true,
	})
}

// boxes is the length of c's health track.
func (g *Game) boxes(c *Character) int { return g.extraBoxes(c) + len(g.data.track) }

func (g *Game) extraBoxes(c *Character) int {
	boxes, _ := g.ofSheet(c, qHealthLevels, c.ExtraHealth)
	return boxes
}

// box returns the health level of c's nth box, from 1. Extra boxes repeat the first level.
func (g *Game) box(c *Character, n int) *healthRow {
	extra := g.extraBoxes(c)
	if n <= extra {
		return &g.data.Health[0]
	}
	return g.data.track[min(n-extra, len(g.data.track))-1]
}

func (g *Game) healthLevel(c *Character) string {
	if c.Damage.Total() == 0 {
		return "unhurt"
	}
	return g.box(c, c.Damage.Total()).Name
}

// isDown reports whether c is dead, in Slumber or Incapacitated. It looks at the plain track first, which is quicker:
// no power shortens that, and most who are asked about are up.
func (g *Game) isDown(c *Character) bool {
	return c.Dead || c.slumbers() || c.Damage.Total() >= len(g.data.track) && c.Damage.Total() >= g.boxes(c)
}

func (g *Game) woundPenalty(c *Character) int {
	penalty := g.feltPenalty(c)
	if penalty > 0 {
		penalty, _ = g.ofSheet(c, qWoundPenalty, penalty)
	}
	return penalty
}

// feltPenalty is the dice that wounds cost before any power.
func (g *Game) feltPenalty(c *Character) int {
	felt := c.Damage.Total() - c.Turn.Pain
	if felt <= 0 || c.Frenzy != calm {
		return 0
	}
	return g.box(c, felt).Penalty
}

// wound marks damage that has got through, with all that follows from it. Silver says what made it.
func (g *Game) wound(t *rules.Table, c *Character, levels damage.Levels, silver bool) {
	if levels.Total() == 0 {
		t.Tell(ruleHealth, "%s takes no damage.", c)
		return
	}
	t.Count(c, rules.IsHurt, levels.Total())
	if c.isBodiless() {
		g.woundEssence(t, c, levels.Total())
		return
	}
	before, wasDown := c.Damage.Aggravated, g.isDown(c)
	pastTheEnd := c.Damage.Mark(levels, g.boxes(c))
	if silver {
		c.Silver += c.Damage.Aggravated - before
	}
	c.Rested, c.Mending = 0, 0
	if t.Worded {
		t.Tell(ruleHealth, "%s takes %s, and is %s.", c, levels, words.Capital(g.healthLevel(c)))
	}
	if pastTheEnd {
		g.faceDeath(t, c)
	}
	if c.slumbers() {
		return // It has lost its body, and has fallen already.
	}
	g.stunIfOverwhelmed(t, c, levels.Total())
	if g.isDown(c) {
		g.fall(t, c, wasDown)
	}
	if t.Live {
		g.suggestRage(t, c)
	}
}

// A Fall remembers the form lost in going down, which Rage restores to one who does not stay down.
type Fall struct {
	Scene int        `json:"scene"`
	From  garou.Form `json:"from"`
}

// fall ends the frenzy, the form and the holds of one who has gone down.
// One who was down already has not fallen again, as far as powers care.
func (g *Game) fall(t *rules.Table, c *Character, wasDown bool) {
	c.Frenzy = calm
	t.Mark(c, rules.Falls)
	if c.Shifter() && c.Damage.Bashing == 0 && c.Form != c.Breed.Form() {
		c.Fell = Fall{Scene: g.Scene, From: c.Form}
		g.forceShift(t, c, c.Breed.Form(), ruleHealth)
	}
	g.letGo(t, c)
	if !c.Dead && !wasDown {
		g.raiseMoment(t, onFalls, c, &setting{}, 0)
	}
	if t.Live {
		g.suggestAfterFall(t, c)
	}
}

func (g *Game) suggestAfterFall(t *rules.Table, c *Character) {
	name := syntax.Typed(c.Name)
	if g.isDown(c) && !c.Dead && t.Allows(func() { g.requireCanRemainActive(t, c) }) {
		t.Suggest(c, ruleRemainActive, "Rage could still get "+c.Name+" up", "remain-active "+name)
	}
	if f := g.fightOf(c); f != nil && turnorder.Decided(g.Characters, &f.Lineup, g.isDown) {
		t.Suggest(nil, rules.RuleTurn, "No enemies are left standing, so the fight can end", "end "+name)
	}
}

func (g *Game) stunIfOverwhelmed(t *rules.Table, c *Character, lost int) {
	if g.fightOf(c) == nil || c.Dead || c.isSpirit() {
		return
	}
	c.Turn.Lost += lost
	if !c.Turn.WasStunned && c.Turn.Lost > g.Rating(c, stamina) {
		c.Turn.WasStunned = true
		c.Turn.StunnedNext = true
		t.Mark(c, rules.IsStunned)
		t.Tell(ruleStun, "%s has lost more levels this turn than their Stamina, and is stunned for the next.", c)
	}
}

// suggestRage points out the Rage rolls that a wound may call for.
func (g *Game) suggestRage(t *rules.Table, c *Character) {
	canRage := func(c *Character) bool { return c.hasRage() && !g.isDown(c) && c.Frenzy == calm }
	if canRage(c) {
		line := "rage-roll " + syntax.Typed(c.Name) + " reason=wounded"
		t.Suggest(nil, ruleTrigger, "The wound may call for a Rage roll", line)
	}
	if c.Pack == "" {
		return
	}
	fights := g.fightsByMember()
	var mates []string
	for _, mate := range g.Characters {
		nearby := fights[mate.ID] == fights[c.ID] && mate.Realm == c.Realm && !mate.betweenWorlds()
		if mate != c && canRage(mate) && nearby && words.SameName(mate.Pack, c.Pack) {
			mates = append(mates, syntax.Typed(mate.Name))
		}
	}
	if len(mates) > 0 {
		line := "rage-roll " + mates[0] + " reason=packmate-wounded"
		t.Suggest(nil, ruleTrigger, words.And(mates)+" may see a packmate hurt", line)
	}
}

type hurtArgs struct {
	Who    *Character     `arg:"NAME" several:"yes" help:"Who is hurt."`
	Damage damage.Written `arg:"DAMAGE..." sample:"1B" help:"Levels of bashing, lethal and aggravated." typing:"Write them as 3L+1A."`
	Silver bool           `flag:"silver" help:"Silver did it."`
	Soak   bool           `flag:"soak" label:"Roll to soak" help:"Roll to soak it first."`
	Source string         `key:"source" label:"Caused by" words:"circumstance" help:"What it comes from, such as fire, for powers that care."`
}

func (g *Game) hurt(t *rules.Table, a *hurtArgs) {
	c := a.Who
	if c.Dead {
		t.Refuse(ruleHealth, "%s is dead", c)
		return
	}
	h := harm{setting: setting{kind: a.Damage.Worst(), silver: a.Silver}, levels: a.Damage.Levels, soak: a.Soak}
	h.about = g.circumstance(t, a.Source)
	if a.Soak {
		reaction := g.offerShift(t, c, a.Damage.Levels, &h.setting)
		t.Ask()
		g.react(t, c, reaction.chosen())
	}
	g.suffer(t, c, &h)
}

func (g *Game) healCommand(t *rules.Table, a *damage.Healing[*Character]) {
	if a.Who.isBodiless() && !a.Who.Dead {
		g.healSpirit(t, a)
		return
	}
	healed := a.From(t, &a.Who.Damage, &a.Who.Dead, ruleHealth)
	if healed {
		a.Who.afterHealing()
		g.endLapsedEffects(t, a.Who)
	}
}

// afterHealing follows any healing. The levels that silver made are the last to heal.
func (c *Character) afterHealing() {
	c.Fell = Fall{}
	c.Silver = min(c.Silver, c.Damage.Aggravated)
}

// Heal clears up to n levels, by type in the order given.
func (c *Character) Heal(n int, order ...damage.Type) damage.Levels {
	healed := c.Damage.Take(n, order...)
	if healed.Total() > 0 {
		c.afterHealing()
	}
	return healed
}
