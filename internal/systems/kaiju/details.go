package kaiju

import (
	"cmp"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/effects"
)

// addDetails gives, as separate values, what the rest of the sheet says in words.
func (g *Game) addDetails(sheet *display.Sheet, c *Character) {
	sheet.AddDetails("identity", "Identity", identityDetails(c)...)
	sheet.AddDetails("reservoirs", "Reservoirs", reservoirDetails(c)...)
	g.addRatingDetails(sheet, c)
	sheet.AddDetails("touchstone", "Touchstone", g.namesInSight(c.Touchstone)...)
	sheet.AddDetails("support", "Support structure", g.namesInSight(c.Support...)...)
	for _, other := range g.Characters {
		if other.HeldBy == c.ID {
			sheet.AddDetails("captive", "Holds", g.namesInSight(other.ID)...)
		}
	}
	if c.Kind == kindKaiju {
		sheet.AddDetails("eruption", "Eruption", g.eruptionDetails(c)...)
	}
	if c.isRampagingHere() {
		sheet.AddDetails("urge", "Wants to", g.urgeDetails(c)...)
	}
	for _, p := range g.Referee().Usable(c) {
		sheet.AddDetails("power", p.ID(), g.powerDetails(p)...)
	}
	for _, w := range g.weaponsOf(c) {
		sheet.AddDetails("weapon", w.Name, weaponDetails(w)...)
	}
	if c.Armour != (Damage{}) {
		sheet.AddDetails("armour", "Armour", damageDetails(c.Armour)...)
	}
	for _, vulnerability := range c.Vulnerabilities {
		name, _, _ := strings.Cut(vulnerability, ":")
		bonus, noArmour := vulnerabilityBonus(vulnerability)
		items := append(damageDetails(bonus), display.Flag("Passes armour", noArmour))
		sheet.AddDetails("vulnerability", name, items...)
	}
	figures, rest := g.splitEffects(c)
	for _, f := range figures {
		sheet.AddDetails("effect", f.name, g.figureDetails(f)...)
	}
	g.Referee().AddDetails(sheet, rest)
	for _, w := range c.Wounds {
		sheet.AddDetails("wound", "Wound",
			display.Number("Points", w.Points), display.Seconds("Heals 1 in", w.pace()-w.Tended).Keyed("heals-in"))
	}
	for _, s := range c.Stresses {
		sheet.AddDetails("stress", s.Source,
			display.Text("Label", sourceLabel(s.Source)),
			display.Number("Primal", s.Primal),
			display.Number("Celestial", s.Celestial),
			display.Seconds("Next in", s.Next.Since(g.Clock)))
	}
	var used []display.Item
	for _, effect := range c.Battle.Terrain {
		used = append(used, display.Name(effect.String()))
	}
	sheet.AddDetails("terrain-used", "Terrain used in this fight", used...)
}

func identityDetails(c *Character) []display.Item {
	items := []display.Item{display.Word("Kind", c.Kind.String())}
	if c.Kind != kindKaiju {
		return items
	}
	return append(items,
		display.Word("Archetype", c.Archetype.String()),
		display.Word("Manifests", c.Manifests.String()),
		display.Text("Trigger", c.Emotion).Keyed("emotion"),
		display.Number("XP", c.XP),
		display.Number("KP", c.KP))
}

// addRatingDetails gives every rating, even one that was never written on the sheet, in each form that c has.
func (g *Game) addRatingDetails(sheet *display.Sheet, c *Character) {
	add := func(key string, rating Trait, more ...display.Item) {
		items := []display.Item{
			display.Word("Rating", string(rating)),
			display.Number("Human", g.baseRating(c, rating, false)),
		}
		if c.Kind == kindKaiju {
			items = append(items, display.Number("Kaiju", g.baseRating(c, rating, true)))
		}
		sheet.AddDetails(key, rating.fullName(), append(items, more...)...)
	}
	for _, trait := range traits {
		add("trait", trait)
	}
	for _, row := range g.data.Skills {
		add("skill", Trait(row.Name))
	}
	for _, row := range g.data.Specializations {
		add("specialization", Trait(row.Name), display.Text("Adds to", row.Trait.fullName()))
	}
}

// namesInSight leaves out the hidden, since the sheet's player may read it.
func (g *Game) namesInSight(ids ...rules.ID) (names []display.Item) {
	for _, id := range ids {
		if other := g.character(id); other != nil && !other.Hidden {
			names = append(names, display.Name(other.Name))
		}
	}
	return names
}

// reservoirDetails gives a reservoir that has a limit as points, and one that has none as a number.
func reservoirDetails(c *Character) []display.Item {
	primal := display.Number("Primal", c.Primal)
	if limit := c.primalCap(); limit < maxEnergy {
		primal = display.Points("Primal", rules.Points{Current: c.Primal, Permanent: limit})
	}
	celestial := display.Points("Celestial", rules.Points{Current: c.Celestial, Permanent: c.CelestialCap})
	items := []display.Item{primal, celestial}
	if c.Hara.Permanent > 0 {
		items = append(items, display.Points("Hara", c.Hara))
	}
	return items
}

// stage is calm, warning, arriving or fallen, or else the state.
func (c *Character) stage() string {
	switch {
	case c.Eruption.Coming:
		return "warning"
	case c.onItsWay():
		return "arriving"
	case c.Eruption.Fallen:
		return "fallen"
	case c.State == human:
		return "calm"
	}
	return c.State.String()
}

func (g *Game) eruptionDetails(c *Character) []display.Item {
	items := []display.Item{
		display.Word("Stage", c.stage()),
		display.Flag("In Kaiju form", c.monstrous()),
		display.Flag("Let go", c.Eruption.LetGo),
		display.Number("Celestial spent ahead", c.Eruption.Soothed),
	}
	return append(items, g.eruptionCountdowns(c)...)
}

// urgeDetails names the prey only where the sheet's words do, which is when there is just one.
func (g *Game) urgeDetails(c *Character) []display.Item {
	urge, prey := g.urge(c)
	switch {
	case len(prey) == 1:
		// Which urge picked them is left out, since it would tell what sort of creature they are.
		return []display.Item{display.Word("Urge", "attack"), display.Text("Prey", prey[0].Name)}
	case len(prey) > 1:
		return []display.Item{display.Word("Urge", "attack"), display.Word("Nearest", urge)}
	case urge == "desire":
		return []display.Item{display.Word("Urge", urge), display.Text("Desire", c.Desire)}
	}
	return []display.Item{display.Word("Urge", urge)}
}

func weaponDetails(w *weapon) []display.Item {
	return append(damageDetails(w.Damage),
		display.Word("Skill", string(cmp.Or(w.Skill, pro))),
		display.Flag("Thrown", w.Thrown),
		display.Flag("Epic", w.Epic))
}

func damageDetails(d Damage) []display.Item {
	if d.missile() {
		return []display.Item{
			display.Number("Normal hit", d.Ratings[0]),
			display.Number("Special hit", d.Ratings[1]),
			display.Number("Exceptional hit", d.Ratings[2]),
		}
	}
	return []display.Item{display.Number("Stun", d.Stun), display.Number("Wound", d.Wound)}
}

// powerDetails always starts with the cost in Primal, which is 0 where a formula decides it.
func (g *Game) powerDetails(p *effects.Power) []display.Item {
	items := []display.Item{
		display.Number("Primal", 0), display.Flag("Free", g.data.rowOf(p).Free),
		display.Text("Does", g.ExplainPower(p)),
	}
	for _, cost := range g.data.catalogue.CostDetails(p) {
		if cost.Key == items[0].Key {
			items[0] = cost
		} else {
			items = append(items, cost)
		}
	}
	return items
}

func (g *Game) figureDetails(f figure) []display.Item {
	items := []display.Item{display.Number("Modifier", f.amount)}
	if f.trait != "" {
		items = append(items, display.Word("Trait", string(f.trait)))
	}
	switch {
	case f.Until > 0:
		return append(items, display.Seconds("Time left", f.Until.Since(g.Clock)))
	case f.Rounds > 0:
		return append(items, display.Number("Rounds left", f.Rounds))
	}
	return append(items, display.Word("Lasts", "fight"))
}
