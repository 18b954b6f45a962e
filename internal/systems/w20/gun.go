package w20

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// A fireMode is a way to fire an automatic weapon.
type fireMode struct {
	datafile.Named
	effects.Passing
	Rounds  int  `data:"rounds" range:"1..100" help:"The rounds that it uses, if not 1."`
	Empties bool `data:"empties" help:"Whether it needs half a clip, and uses all that is left."`
	Spreads bool `data:"spreads" help:"Whether its successes are shared among several targets."`

	rule *rules.Rule
}

func (m *fireMode) String() string { return m.Passing.String() }

// A Clip counts the rounds that have been fired from a weapon since it was loaded.
type Clip struct {
	Weapon string `json:"weapon"`
	Fired  int    `json:"fired"`
}

// Clips has the one in use apart from the rest, so that a shot makes no new list.
type Clips struct {
	InUse  Clip   `json:"in_use,omitzero"`
	Others []Clip `json:"others,omitempty"`
}

func (clips *Clips) fired(weapon string) int {
	if clips.InUse.Weapon == weapon {
		return clips.InUse.Fired
	}
	for _, clip := range clips.Others {
		if clip.Weapon == weapon {
			return clip.Fired
		}
	}
	return 0
}

func (g *Game) setFired(c *Character, weapon string, fired int) {
	clips := &c.Clips
	if last := clips.InUse; last.Weapon != weapon {
		others := g.scratch.clips.Clone(clips.Others)
		others = slices.DeleteFunc(others, func(clip Clip) bool { return clip.Weapon == weapon })
		if last.Fired > 0 {
			others = g.scratch.clips.Append(others, last)
		}
		if len(others) == 0 {
			others = nil // That is how the journal gives an empty list back.
		}
		clips.Others = others
	}
	clips.InUse = Clip{}
	if fired > 0 {
		clips.InUse = Clip{Weapon: weapon, Fired: fired}
	}
}

func (c *Character) rounds(w *Weapon) rules.Points {
	return rules.Points{Current: max(0, w.Clip-c.Clips.fired(w.Name)), Permanent: w.Clip}
}

type roundCount int

func (n roundCount) String() string { return words.Count(int(n), "round", "rounds") }

// roundsNeeded is the fewest with which the shot can be fired.
func (b *blow) roundsNeeded() int {
	switch {
	case b.fire == nil:
		return 1
	case b.fire.Empties:
		return (b.weapon.Clip + 1) / 2
	}
	return max(1, b.fire.Rounds)
}

// requireCanFire refuses what a weapon's mechanism, its rate or its clip does not allow.
func (g *Game) requireCanFire(t *rules.Table, b *blow) {
	c, w, rule := b.attacker, b.weapon, ruleReload
	if b.fire != nil {
		rule = b.fire.rule
		t.Require(w.Automatic, ruleWeapons, "the %s is not automatic, and so cannot fire a %s", b.means(), b.fire)
	}
	g.requireCanSpray(t, b)
	if w.Rate > 0 {
		t.Require(c.Turn.Shots < w.Rate, ruleReload, "%s has shot as often this turn as the %s can", c, b.means())
	}
	left := c.rounds(w).Current
	if b.reloads {
		g.requireRoomToLoad(t, c, w)
		t.Require(!w.Loose, ruleReload, "the %s is loaded by hand, which takes a whole turn", b.means())
		left = w.Clip
	}
	switch {
	case w.Clip == 0 || left >= b.roundsNeeded():
	case left == 0:
		t.Require(false, ruleReload, "%s's %s is empty", c, b.means())
	default:
		t.Require(false, rule, "a %s needs %s, and %s has %d", b.fire, roundCount(b.roundsNeeded()), c, left)
	}
}

// fire counts a shot against its weapon's rate and clip.
func (g *Game) fire(t *rules.Table, b *blow) {
	c, w := b.attacker, b.weapon
	if w.Rate > 0 && g.fightOf(c) != nil {
		c.Turn.Shots++
	}
	if w.Clip == 0 {
		return
	}
	if b.reloads {
		g.setFired(c, w.Name, 0)
		t.Tell(ruleReload, "%s reloads in haste.", c)
	}
	fired := min(w.Clip, c.Clips.fired(w.Name)+b.roundsNeeded())
	if b.fire != nil && b.fire.Empties {
		fired = w.Clip
	}
	g.setFired(c, w.Name, fired)
	if t.Worded {
		t.Whisper(c, ruleReload, "%s's %s has %s left.", c, b.means(), roundCount(c.rounds(w).Current))
	}
}

func (g *Game) requireRoomToLoad(t *rules.Table, c *Character, w *Weapon) {
	switch {
	case w.Clip == 0:
		t.Refuse(ruleReload, "the %s has no clip to count", w)
	case c.Clips.fired(w.Name) == 0:
		t.Refuse(ruleReload, "%s's %s is full", c, w)
	}
}

type reloadArgs struct {
	Who  *Character `arg:"NAME" help:"Who reloads."`
	With string     `key:"with" label:"Weapon" words:"loaded" help:"If not given, the one last fired."`
}

func (g *Game) reload(t *rules.Table, a *reloadArgs) {
	c := a.Who
	name := cmp.Or(a.With, c.Clips.InUse.Weapon)
	if name == "" && len(c.Clips.Others) > 0 {
		name = c.Clips.Others[0].Weapon
	}
	if name == "" {
		t.Refuse(ruleReload, "%s has nothing that needs reloading", c)
		return
	}
	w, err := g.findWeapon(c, name)
	if err != nil {
		t.Stop(err)
		return
	}
	g.requireCanReload(t, c, w)
	g.useAction(t, c, Pool{})
	if w.Loose {
		c.Turn.ExtraUsed = c.Turn.Extra
	}
	g.setFired(c, w.Name, 0)
	t.Tell(ruleReload, "%s reloads the %s.", c, w)
	g.afterAction(t, c)
}

func (g *Game) requireCanReload(t *rules.Table, c *Character, w *Weapon) {
	g.requireRoomToLoad(t, c, w)
	g.RequireCanAct(t, c)
	g.requireWields(t, c, w)
	if w.Loose {
		t.Require(c.Turn.isFresh(), ruleReload, "loading the %s takes a whole turn, and %s has begun this one", w, c)
	}
}

// loadedMeanings lists the weapons of c's that have a clip.
func (g *Game) loadedMeanings(c *Character) (list []display.Meaning) {
	if c == nil {
		return nil
	}
	for _, name := range g.arsenal(c) {
		if w := g.weapon(c, name); w.Clip > 0 {
			help := fmt.Sprintf("Has %d of %s.", c.rounds(w).Current, roundCount(w.Clip))
			list = append(list, display.Meaning{Word: name, Help: help})
		}
	}
	return list
}

func (g *Game) fireMeanings() (list []display.Meaning) {
	for i := range g.data.FireModes {
		mode := &g.data.FireModes[i]
		meaning := passingMeaning(mode.Name, &mode.Passing)
		if mode.Spreads {
			meaning.Takes = []string{"also"}
		}
		list = append(list, meaning)
	}
	return list
}
