package w20

import (
	"errors"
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
func (w *Weapon) Check(d *data) error {
	if w.Pool[0] == "" || w.Damage == (DamagePool{}) {
		const typed = "a weapon needs a pool and damage, such as pool: dexterity+melee and damage: strength+2"
		return words.Mistake(typed, "a weapon needs the traits that it rolls, and its damage")
	}
	err := d.respellCircumstance(&w.Source)
	if err != nil {
		return err
	}
	return d.resolve(&w.Pool)
}

// in returns the weapon's damage in a form, and whether that form has it by nature.
func (w *Weapon) in(form garou.Form) (pool DamagePool, kind damage.Type, natural bool) {
	pool, kind = w.Damage, w.Type
	for _, f := range w.Forms {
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

func (g *Game) wields(c *Character, w *Weapon) bool {
	_, _, natural := w.in(c.Form)
	return natural || slices.Contains(c.Weapons, w.Name) ||
		g.minds(c, effects.Grants.Mask) && g.Referee().IsGranted(c, w.Name)
}

// usualWeapon is the one that an attack uses if it names none.
func (g *Game) usualWeapon(c *Character) string {
	switch {
	case c.Form == garou.Crinos:
		return "claw"
	case c.Form > garou.Crinos:
		return "bite"
	case len(c.Weapons) > 0:
		return c.Weapons[0]
	}
	for i := 0; g.minds(c, effects.Grants.Mask) && i < len(g.data.Weapons); i++ {
		if name := g.data.Weapons[i].Name; g.Referee().IsGranted(c, name) {
			return name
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

type armArgs struct {
	Who        *Character   `arg:"NAME" help:"Who gets it."`
	Name       string       `arg:"WEAPON" label:"Name" help:"What to call it."`
	Damage     DamagePool   `key:"damage!" sample:"strength" help:"Its damage pool." typing:"Write it as strength+2 or 4."`
	Pool       string       `key:"pool" label:"Attack pool" words:"trait" as:"traits" most:"2" help:"Dexterity + Melee if not given, or + Firearms for a gun."`
	Difficulty int          `key:"difficulty" range:"2..10" help:"6 if not given."`
	Type       *damage.Type `key:"type" label:"Type of damage" words:"damage-type" help:"Lethal if not given."`
	Silver     bool         `flag:"silver" help:"It is silver."`
	Gun        bool         `flag:"gun" help:"It can only be dodged."`
}

func (g *Game) arm(t *rules.Table, a *armArgs) {
	w := Weapon{Difficulty: a.Difficulty, Damage: a.Damage, Type: damage.Lethal, Silver: a.Silver, Gun: a.Gun}
	if a.Type != nil {
		w.Type = *a.Type
	}
	pool := a.Pool
	switch {
	case pool != "":
	case a.Gun:
		pool = "dexterity+firearms"
	default:
		pool = "dexterity+melee"
	}
	var err error
	c := a.Who
	w.Name, err = words.Slug(a.Name)
	if err == nil {
		w.Name = Spelling(c.Arms, w.Name)
		w.Pool, err = g.data.pool(pool)
	}
	if err == nil {
		err = g.carry(c, &w)
	}
	if err != nil {
		t.Stop(err)
		return
	}
	c.Arms = slices.DeleteFunc(slices.Clone(c.Arms), func(old Weapon) bool { return old.Name == w.Name })
	c.Arms = append(c.Arms, w)
	t.Preview(g.explainWeapon(&w, w.Damage.title(), w.Type))
	t.Whisper(c, ruleAttack, "%s is armed with %s: %s.", c, w.Name, g.describeWeapon(c, &w))
}

// carry checks a weapon of c's own, and puts it among those carried.
func (g *Game) carry(c *Character, w *Weapon) error {
	if w.Holds || w.Natural || len(w.Forms) > 0 {
		return errors.New("only a weapon in a data file can have holds, natural or forms")
	}
	err := w.Check(g.data)
	if err == nil && !slices.Contains(c.Weapons, w.Name) {
		c.Weapons = append(slices.Clip(c.Weapons), w.Name)
	}
	return err
}

func (g *Game) describeWeapon(c *Character, w *Weapon) string {
	pool, kind, _ := w.in(c.Form)
	text := fmt.Sprintf("%s at %d, %s %s", w.Pool.title(), g.data.orUsual(w.Difficulty), pool, kind)
	if w.Silver {
		text += ", silver"
	}
	return text
}
