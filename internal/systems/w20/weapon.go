package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// A Weapon is a way to attack, from a data file or from the arm command.
type Weapon struct {
	datafile.Named
	Pool       Pool        `data:"pool" label:"Rolls" group:"roll" as:"traits" help:"The traits of its attack." json:"pool"`
	Difficulty int         `data:"difficulty" group:"roll" help:"That of its attack, if not the usual one." range:"2..10" json:"difficulty,omitempty"`
	Damage     DamagePool  `data:"damage" group:"do" help:"Its damage pool." json:"damage"`
	Type       damage.Type `data:"type" label:"Type of damage" group:"do" json:"type"`
	Silver     bool        `data:"silver" label:"It is silver" group:"about" json:"silver,omitempty"`
	Gun        bool        `data:"gun" label:"It is a gun" group:"about" help:"Whether it can only be dodged." json:"gun,omitempty"`

	Yards     int  `data:"yards" label:"Range in yards" range:"0..10000" help:"Its range, if it is for shooting." json:"yards,omitempty"`
	Rate      int  `data:"rate" range:"0..20" help:"The most shots or bursts in a turn, if there is a limit." json:"rate,omitempty"`
	Clip      int  `data:"clip" range:"0..1000" help:"The rounds that it holds, if they are to be counted." json:"clip,omitempty"`
	Automatic bool `data:"automatic" label:"It is automatic" help:"Whether it can fire bursts and full auto." json:"automatic,omitempty"`
	Loose     bool `data:"loose" label:"It takes loose rounds" help:"Whether reloading takes a whole turn." json:"loose,omitempty"`
	Scope     bool `data:"scope" label:"It has a scope" help:"Whether aiming with it adds more dice." json:"scope,omitempty"`

	// Source is a circumstance that its damage comes from, such as fire.
	Source string `data:"source" words:"circumstance" help:"What its damage comes from, such as fire." json:"source,omitempty"`
	// Bodily marks a part of the body that not everyone has, which powers count as natural.
	Bodily bool `data:"bodily" help:"Whether it is a part of the body that not everyone has." json:"bodily,omitempty"`

	Holds   bool         `data:"holds" help:"Whether it may take a hold, and not hurt." json:"-"`
	Natural bool         `data:"natural" help:"Whether anyone has it, in its forms." json:"-"`
	Forms   []weaponForm `data:"forms" help:"The forms that have it by nature, and how it differs in each." json:"-"`
}

// A weaponForm is a form that has a natural weapon, and how it differs there.
type weaponForm struct {
	Form   garou.Form   `data:"form" group:"use"`
	Damage *DamagePool  `data:"damage"`
	Type   *damage.Type `data:"type"`
}

// Check completes a weapon from a data file.
func (w *Weapon) Check(d *data) error { return w.check(d, d.traitNames()) }

// check completes a weapon whose pool may hold any of the traits.
func (w *Weapon) check(d *data, traits []string) error {
	if w.Pool[0] == "" || w.Damage == (DamagePool{}) {
		const typed = "a weapon needs a pool and damage, such as pool: dexterity+melee and damage: strength+2"
		return words.Mistake(typed, "a weapon needs the traits that it rolls, and its damage")
	}
	err := d.respellCircumstance(&w.Source)
	if err != nil {
		return err
	}
	return w.Pool.resolve(traits)
}

func (w *Weapon) String() string { return words.Spaced(w.Name) }

func (w *Weapon) isRanged() bool { return w.Gun || w.Yards > 0 }

// isMade reports whether the weapon is no part of the body.
func (w *Weapon) isMade() bool { return !w.Natural && !w.Bodily }

// in returns the weapon's damage in a form, and whether that form has it by nature.
func (w *Weapon) in(form garou.Form) (pool DamagePool, kind damage.Type, natural bool) {
	pool, kind = w.Damage, w.Type
	for i := range w.Forms {
		f := &w.Forms[i]
		if f.Form != form {
			continue
		}
		if f.Damage != nil {
			pool = *f.Damage
		}
		if f.Type != nil {
			kind = *f.Type
		}
		return pool, kind, w.Natural
	}
	return pool, kind, w.Natural && len(w.Forms) == 0
}

// weapon finds one by its exact name. A character's own comes before the table's.
func (g *Game) weapon(c *Character, name string) *Weapon {
	if own := datafile.Get(c.Arms, name); own != nil {
		return own
	}
	return datafile.Get(g.data.Weapons, name)
}

func (g *Game) findWeapon(c *Character, typed string) (*Weapon, error) {
	if w := g.weapon(c, typed); w != nil {
		return w, nil
	}
	return FindRow("weapon", slices.Concat(c.Arms, g.data.Weapons), typed)
}

func (g *Game) wields(c *Character, w *Weapon) bool { return g.owns(c, w) && !g.hasDropped(c, w) }

func (g *Game) owns(c *Character, w *Weapon) bool {
	_, _, byNature := w.in(c.Form)
	if own := g.natureOf(c).Weapons; own != nil {
		byNature = slices.Contains(own, w.Name)
	}
	return byNature || slices.Contains(c.Weapons, w.Name) ||
		g.mayHaveRule(c, effects.Grants.Mask) && g.Referee().IsGranted(c, w.Name)
}

func (g *Game) hasDropped(c *Character, w *Weapon) bool {
	return w.isMade() && g.forbiddenBy(c, nil, toWield) != ""
}

func (g *Game) requireWields(t *rules.Table, c *Character, w *Weapon) {
	switch {
	case g.wields(c, w):
	case g.owns(c, w):
		g.requireAllowed(t, c, nil, toWield)
	case w.Natural && c.isSpirit():
		t.Require(false, ruleSpirit, "%s is a spirit, and has no %s attack", c, w)
	case w.Natural:
		t.Require(false, ruleAttack, "%s has no %s attack in %s form", c, w, g.formOf(c, c.Form))
	default:
		t.Require(false, ruleAttack, "%s carries no %s", c, w)
	}
}

// usualWeapon is the one that an attack uses if it names none.
func (g *Game) usualWeapon(c *Character) string {
	switch own := g.natureOf(c).Weapons; {
	case len(own) > 0:
		return own[0]
	case c.Form.NaturalWeapon() != "":
		return c.Form.NaturalWeapon()
	}
	for _, name := range c.Weapons {
		if !g.hasDropped(c, g.weapon(c, name)) {
			return name
		}
	}
	for i := 0; g.mayHaveRule(c, effects.Grants.Mask) && i < len(g.data.Weapons); i++ {
		if w := &g.data.Weapons[i]; g.Referee().IsGranted(c, w.Name) && !g.hasDropped(c, w) {
			return w.Name
		}
	}
	return "punch"
}

// arsenal lists what c can attack with now.
func (g *Game) arsenal(c *Character) []string {
	names := slices.Clone(c.Weapons)
	for i := range g.data.Weapons {
		if w := &g.data.Weapons[i]; g.wields(c, w) && !slices.Contains(names, w.Name) {
			names = append(names, w.Name)
		}
	}
	return names
}

func (g *Game) describeWeapon(c *Character, w *Weapon) string {
	pool, kind, _ := w.in(c.Form)
	text := fmt.Sprintf("%s at %d, %s of %s", w.Pool.title(), g.data.orUsual(w.Difficulty), pool.title(), kind)
	if w.Silver {
		text += ", silver"
	}
	if w.Clip > 0 {
		text += fmt.Sprintf(", %d of %s", c.rounds(w).Current, roundCount(w.Clip))
	}
	return text
}
