package w20

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// This file has what a line can say of an attack in place of a map: its range, the target's cover, and the like.

// A way is one such word, with what it changes.
type way struct {
	datafile.Named
	effects.Passing
	NeedsLeave bool `data:"needs-leave" help:"Whether a player's claim of it counts as a modifier, for player-modifiers."`
}

func (w *way) String() string { return w.Passing.String() }

// particulars are the arguments of attack that an ordinary one leaves out.
type particulars struct {
	From   string       `key:"from" detail:"yes" words:"position" help:"Where it comes from, if not the front."`
	Range  string       `key:"range" detail:"yes" words:"range" help:"How far off the target of a shot is, if not within the weapon's range."`
	Cover  string       `key:"cover" detail:"yes" label:"Target's cover" words:"cover" help:"The target's cover from a shot, if not what they have taken."`
	Called string       `key:"called" detail:"yes" label:"Called shot" help:"A spot to aim for. The GM says what hitting it does."`
	Fire   string       `key:"fire" detail:"yes" label:"Fire mode" words:"fire-mode" help:"For an automatic weapon, if not a single shot."`
	Also   []*Character `key:"also" detail:"yes" label:"Other targets" help:"The other targets of a spray."`
	Reload bool         `flag:"reload" label:"Reload first" help:"Put in a new clip first, for fewer dice."`
}

func (a *particulars) hasParticulars() bool {
	return cmp.Or(a.From, a.Range, a.Cover, a.Called, a.Fire) != "" || len(a.Also) > 0 || a.Reload
}

// A manner is [particulars] once they have been looked up.
type manner struct {
	position, distance, cover *way
	// isCoverGiven says that the line's word counts, even if it was none.
	isCoverGiven bool
	fire         *fireMode
	spot         string
	others       []*Character
	reloads      bool
}

func (d *data) addWays() (err error) {
	add := func(table string, rows []way) {
		for i := range rows {
			err = cmp.Or(err, d.catalogue.AddPassing(table, rows[i].Name, &rows[i].Passing))
		}
	}
	add("positions", d.Positions)
	add("ranges", d.Ranges)
	add("covers", d.Covers)
	for i := range d.FireModes {
		mode := &d.FireModes[i]
		mode.rule = ruleNamed(mode.Name, ruleWeapons)
		err = cmp.Or(err, d.catalogue.AddPassing("fire-modes", mode.Name, &mode.Passing))
	}
	return err
}

// findWay returns nil for a key that was not given, or was given as none.
func findWay[T any, P datafile.Row[T]](t *rules.Table, key, what string, rows []T, typed string) *T {
	if typed == "" || words.Same(typed, "none") {
		return nil
	}
	row, err := FindRow[T, P](what, rows, typed)
	t.Stop(words.InKey(key, err))
	return row
}

func (g *Game) mannerOf(t *rules.Table, a *particulars) manner {
	return manner{
		position:     findWay(t, "from", "position", g.data.Positions, a.From),
		distance:     findWay(t, "range", "range", g.data.Ranges, a.Range),
		cover:        findWay(t, "cover", "kind of cover", g.data.Covers, a.Cover),
		isCoverGiven: a.Cover != "",
		fire:         findWay(t, "fire", "fire mode", g.data.FireModes, a.Fire),
		spot:         a.Called, others: a.Also, reloads: a.Reload,
	}
}

// requireFittingManner refuses a word that is not for this sort of attack.
func (g *Game) requireFittingManner(t *rules.Table, b *blow) {
	if !b.weapon.isRanged() {
		t.Require(b.distance == nil, ruleRange, "range counts only for a shot, and %s is a close attack", b.means())
		t.Require(b.cover == nil, ruleCover, "cover counts only against a shot, and %s is a close attack", b.means())
	}
	g.requireCanFire(t, b)
}

// claim words what a player says of an attack that makes it easier, or gives "".
func (b *blow) claim() string {
	var claims []string
	for _, w := range [...]*way{b.position, b.distance} {
		if w != nil && w.NeedsLeave {
			claims = append(claims, w.String())
		}
	}
	hasOtherCover := func(c *Character) bool { return c.Cover != "" && (b.cover == nil || b.cover.Name != c.Cover) }
	if b.isCoverGiven && slices.ContainsFunc(b.targets(), hasOtherCover) {
		claims = append(claims, "other cover than the target has taken")
	}
	return words.And(claims)
}

// hasLeaveFor reports whether the attack can go ahead as its line describes it.
func (g *Game) hasLeaveFor(t *rules.Table, b *blow) bool {
	if t.Author.GM || g.PlayerModifiers == ruleset.Free || b.claim() == "" {
		return true
	}
	allowed := t.HasLeave("%s would attack %s, and claims: %s. Is that so?", b.attacker, b.target, b.claim())
	if !allowed {
		t.Whisper(b.attacker, rules.RuleModifier, "The GM does not allow that, so %s has not attacked.", b.attacker)
	}
	return allowed
}

// lendWays puts the rules of an attack's manner on its two sides. It reports whether there were any.
func (g *Game) lendWays(t *rules.Table, b *blow) (lent bool) {
	lend := func(c *Character, p *effects.Passing, rule *rules.Rule, format string) {
		g.Referee().Lend(c, p)
		t.Tell(rule, format, c, p)
		lent = true
	}
	if b.position != nil {
		lend(b.attacker, &b.position.Passing, rulePosition, "%s makes a %s.")
	}
	if !b.weapon.isRanged() {
		return lent
	}
	if b.distance != nil {
		lend(b.attacker, &b.distance.Passing, ruleRange, "%s shoots at %s.")
	}
	if b.fire != nil {
		lend(b.attacker, &b.fire.Passing, b.fire.rule, "%s fires a %s.")
	}
	if own := g.coverOf(b.attacker); own != nil {
		lend(b.attacker, &own.Passing, ruleCover, "%s shoots while %s.")
	}
	shelter := func(target *Character) {
		theirs := g.coverOf(target)
		if b.isCoverGiven {
			theirs = b.cover
		}
		if theirs != nil {
			lend(target, &theirs.Passing, ruleCover, "%s is %s.")
		}
	}
	shelter(b.target)
	for _, other := range b.others {
		shelter(other)
	}
	return lent
}

// addAttackBonuses adds the bonuses that the game works out itself, and that no modifier of the data gives.
func (g *Game) addAttackBonuses(t *rules.Table, k *Check, b *blow) {
	numbers := &g.data.Fighting
	if b.spot != "" {
		k.Against.Modify("called shot", numbers.CalledShot)
		t.Tell(ruleCalledShot, "%s goes for a chosen spot: %s.", b.attacker, words.Quote(b.spot))
	}
	if b.reloads {
		k.Pool.Modify("reloading", -numbers.HastyReload)
	}
	k.Pool.Modify("aiming", b.aimDice)
	k.Pool.Modify("ambush", b.ambush.Dice)
	g.addOutnumbering(t, k)
}

func (g *Game) coverOf(c *Character) *way {
	if c.Cover == "" {
		return nil
	}
	return datafile.Get(g.data.Covers, c.Cover)
}

type coverArgs struct {
	Who   *Character `arg:"NAME" several:"yes" help:"Who takes cover."`
	Cover string     `arg:"COVER" words:"cover" help:"What sort, or none to leave it."`
}

func (g *Game) takeCover(t *rules.Table, a *coverArgs) {
	c, cover := a.Who, findWay(t, "cover", "kind of cover", g.data.Covers, a.Cover)
	if cover == nil && c.Cover == "" {
		t.RefuseAsNeedless(ruleCover, "%s is in the open already", c)
		return
	}
	g.RequireCanAct(t, c)
	g.requireAllowed(t, c, nil, toMove)
	requireNotHeld(t, c)
	if f := g.fightOf(c); f != nil && !t.Author.GM {
		turnorder.RequireGo(t, g.Characters, &f.Lineup, c)
	}
	if cover == nil {
		c.Cover = ""
		t.Tell(ruleCover, "%s is in the open.", c)
		return
	}
	c.Cover = cover.Name
	t.Tell(ruleCover, "%s is %s.", c, cover)
}

func wayMeanings(rows []way) (list []display.Meaning) {
	for i := range rows {
		list = append(list, passingMeaning(rows[i].Name, &rows[i].Passing))
	}
	return list
}

func passingMeaning(name string, p *effects.Passing) display.Meaning {
	return display.Meaning{Word: name, Label: words.Capital(p.String()), Help: p.Explain()}
}

func (g *Game) coverMeanings() []display.Meaning {
	open := display.Meaning{Word: "none", Label: "In the open", Help: "Makes no shot harder."}
	return append([]display.Meaning{open}, wayMeanings(g.data.Covers)...)
}
