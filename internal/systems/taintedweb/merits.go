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
