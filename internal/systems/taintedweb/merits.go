package taintedweb

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

const (
	naturalLinguist = "natural-linguist"
	ritualMaster    = "ritual-master"
	aptitude        = "ability-aptitude"
	equipment       = "exceptional-equipment"

	linguistics w20.Trait = "linguistics"
)

// meritDetails lists what follows the colon each time that c has a merit.
func (ch *Chronicle) meritDetails(c *w20.Character, merit string) []string {
	return ch.appendDetails(make([]string, 0, 1), c, merit) // This is inlined, so one detail stays on the stack.
}

func (ch *Chronicle) appendDetails(details []string, c *w20.Character, merit string) []string {
	for _, entry := range c.Merits {
		if name, detail, _ := strings.Cut(entry, ":"); ch.House.Merits && words.SameName(name, merit) {
			details = append(details, strings.TrimSpace(detail))
		}
	}
	return details
}

func (ch *Chronicle) has(c *w20.Character, merit string) bool {
	return len(ch.meritDetails(c, merit)) > 0
}

// meritHelp says what one of c's merits does, and reports whether it is one of the chronicle's own.
func (ch *Chronicle) meritHelp(c *w20.Character, name, detail string) (help string, isHouseRule bool) {
	switch {
	case words.SameName(name, naturalLinguist):
		return ruleLinguist.Text, true
	case words.SameName(name, ritualMaster):
		return ruleRitualMaster.Text, true
	case words.SameName(name, aptitude):
		return ruleAptitude.Text, true
	case words.SameName(name, equipment):
		items := ch.page(c).Equipment
		if i := words.IndexName(datafile.Names(items), detail); i >= 0 {
			help = items[i].String() + "."
		}
		return help, true
	}
	return "", false
}

// aptitudeOf returns the ability of c's aptitude, if there is one.
func (ch *Chronicle) aptitudeOf(g *w20.Game, c *w20.Character) w20.Trait {
	for _, typed := range ch.meritDetails(c, aptitude) {
		if ability, err := g.Ability(typed); err == nil {
			return ability
		}
	}
	return ""
}

func (ch *Chronicle) requireValidMerits(t *rules.Table, g *w20.Game, c *w20.Character) {
	aptitudes := ch.meritDetails(c, aptitude)
	t.Require(len(aptitudes) <= 1, ruleAptitude, "%s can take Ability Aptitude only once", c)
	for _, typed := range aptitudes {
		if _, err := g.Ability(typed); err != nil {
			err = words.Reword(err, "Ability Aptitude needs an ability, and "+words.Cause(err))
			t.Stop(words.InKey("merits", words.Frame("write "+aptitude+":ABILITY: ", err, "")))
		}
	}
	items := datafile.Names(ch.page(c).Equipment)
	for _, claimed := range ch.meritDetails(c, equipment) {
		t.Require(words.IndexName(items, claimed) >= 0, ruleEquipment,
			"Exceptional Equipment needs its item's name, origin and traits%s",
			words.Wording{Typed: "; equip gives them"})
	}
}

// dropUnclaimedEquipment forgets each item whose merit has been taken off the sheet.
func (ch *Chronicle) dropUnclaimedEquipment(c *w20.Character) {
	page := ch.page(c)
	claimed := ch.meritDetails(c, equipment)
	unclaimed := func(item Crafted) bool { return words.IndexName(claimed, item.Name) < 0 }
	if slices.ContainsFunc(page.Equipment, unclaimed) {
		page.Equipment = slices.DeleteFunc(slices.Clone(page.Equipment), unclaimed)
	}
}

func (ch *Chronicle) meritPoints(c *w20.Character) int {
	points := 2 * (len(ch.meritDetails(c, ritualMaster)) + len(ch.meritDetails(c, aptitude)))
	for _, item := range ch.page(c).Equipment {
		points += item.Points
	}
	return points
}

func (ch *Chronicle) adjustForMerits(t *rules.Table, g *w20.Game, c *w20.Character, k *w20.Check) {
	if len(c.Merits) == 0 {
		return
	}
	if ch.linguistic && ch.has(c, naturalLinguist) {
		k.Pool.Add("Natural Linguist", 3)
		t.Whisper(c, ruleLinguist, "%s has an ear for this.", c)
	}
	if (k.IsRite() || k.Uses("rituals")) && ch.has(c, ritualMaster) {
		k.Against.Add("Ritual Master", -1)
		t.Whisper(c, ruleRitualMaster, "Rites come easily to %s.", c)
	}
	if !ch.aptitudeCounted && k.Uses(ch.aptitudeOf(g, c)) {
		k.Against.Add("aptitude", -2)
		t.Whisper(c, ruleAptitude, "%s has an aptitude for this.", c)
	}
}

// RiteLevels doubles what a Ritual Master's Rites cover.
func (ch *Chronicle) RiteLevels(c *w20.Character) int {
	if ch.has(c, ritualMaster) {
		return 2 * ch.Plain.RiteLevels(c)
	}
	return ch.Plain.RiteLevels(c)
}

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
