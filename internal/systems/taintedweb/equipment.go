package taintedweb

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// A Crafted item is the subject of Exceptional Equipment.
type Crafted struct {
	datafile.Named
	Points int    `data:"points" range:"1..2" json:"points"`
	Origin string `data:"origin" json:"origin"`
	Traits string `data:"traits" json:"traits"`
}

func (c Crafted) String() string {
	grade := "Expert Crafted"
	if c.Points >= 2 {
		grade = "Master Crafted"
	}
	return grade + "; " + c.Origin + "; " + c.Traits
}

type equipArgs struct {
	Who    *w20.Character `arg:"NAME" help:"Whose it is."`
	Item   string         `arg:"ITEM" help:"Its name."`
	Points int            `key:"points!" range:"1..2" help:"1 for Expert Crafted, 2 for Master Crafted."`
	Origin string         `key:"origin" needed:"yes" help:"Where it came from. It is required."`
	Traits string         `key:"traits" label:"Special traits" needed:"yes" help:"What is special about it. It is required."`
}

func (ch *Chronicle) equip(t *rules.Table, _ *w20.Game, a *equipArgs) {
	c := a.Who
	page := ch.page(c)
	name, err := words.Slug(a.Item)
	t.Stop(err)
	requireGroup(t, ch.House.Merits, "merits")
	t.Require(a.Origin != "" && a.Traits != "", ruleEquipment, "the item needs %s",
		words.Wording{Typed: "its origin= and its special traits=", Plain: "its origin and its special traits"})
	t.Require(words.IndexName(ch.meritDetails(c, equipment), name) < 0, ruleEquipment,
		"%s already has %s", c, words.Spaced(name))
	item := Crafted{Named: datafile.Named{Name: name}, Points: a.Points, Origin: a.Origin, Traits: a.Traits}
	c.Merits = append(slices.Clip(c.Merits), equipment+":"+name)
	page.Equipment = append(slices.Clip(page.Equipment), item)
	t.Whisper(c, ruleEquipment, "%s now has the %s (%s).", c, words.Spaced(name), item)
}
