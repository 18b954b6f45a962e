package manual

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
)

// DataSchema returns the JSON Schema of a system's data files.
func DataSchema(system *ruleset.System) []byte {
	return system.DataSchema().Document("Snarl data for " + system.Name)
}

// Powers returns the page that lists the words of a system's powers, and its conditions and powers, in Markdown.
// The game must have the starter set.
func Powers(system *ruleset.System, g effects.Game) string {
	var p page
	cat := g.Referee().Catalogue
	p.printf("# %s (`%s`): powers\n\n", system.Title, system.Name)
	p.printf("<!-- Written by `go generate ./internal/manual` from the definitions in the code. -->\n\n")
	p.printf("These are this game's words for [writing powers](../guide/powers.md), ")
	p.printf("and the powers that come with it.\n\n")
	p.printf("[Keys](#keys-of-a-power) · [Facts](#facts) · [Tags](#tags) · [Modifiers](#what-a-modifier-changes) · ")
	p.printf("[Moments](#moments) · [Deeds](#deeds) · [Conditions](#conditions) · [Powers](#powers)\n")

	var keys []display.Item
	for _, key := range system.PowerKeys {
		keys = append(keys, display.Item{Name: key.Name, Value: key.Help})
	}
	p.section("Keys of a power", "Key", keys)
	p.printf("\nA cost can be in %s.\n", quoted(cat.Pools))
	p.section("Facts", "Word", wordItems(cat.Facts))
	p.section("Tags", "Word", wordItems(cat.Tags))
	p.section("What a modifier changes", "Key", quantityItems(cat.Dictionary))
	p.section("Moments", "Word", momentItems(cat.Dictionary))
	p.section("Deeds", "Key", deedItems(cat.Dictionary))

	plain := system.New().(effects.Game).Referee().Catalogue
	var conditions, powers []display.Item
	for _, c := range cat.Conditions {
		conditions = append(conditions, marked(c.ID(), c.Explain(), plain.Condition(c.ID()) == nil))
	}
	for _, power := range cat.Powers {
		powers = append(powers, marked(power.ID(), g.ExplainPower(power), plain.Power(power.ID()) == nil))
	}
	p.section("Conditions", "Name", conditions)
	p.section("Powers", "Name", powers)
	p.printf("\n★ comes with `include starter`. ")
	p.printf("See [how far to trust those](../guide/powers.md#the-starter-set).\n")
	return p.String()
}

func marked(name, meaning string, isOfStarter bool) display.Item {
	if isOfStarter {
		meaning = "★ " + meaning
	}
	return display.Item{Name: name, Value: strings.ReplaceAll(meaning, "*", `\*`)}
}

func quoted(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

// wordItems gives one row to the words that have the same meaning, such as all the traits.
func wordItems(list []effects.Word) (items []display.Item) {
	for _, word := range list {
		if i := slices.IndexFunc(items, func(item display.Item) bool { return item.Value == word.Help }); i >= 0 {
			items[i].Name += "`, `" + word.Name
		} else {
			items = append(items, display.Item{Name: word.Name, Value: word.Help})
		}
	}
	return items
}

func quantityItems(d *effects.Dictionary) (items []display.Item) {
	for _, q := range d.AllQuantities() {
		meaning := q.Help
		switch {
		case q == effects.Forbids:
			meaning += " It takes " + quoted(d.Actions) + "."
		case q.Words != nil:
			meaning += " It takes " + quoted(q.Words) + "."
		}
		switch {
		case q.OfSheet:
			meaning += " It has no `on` or `whose`."
		case q.Usually != "":
			meaning += " Without `on`, it is on `" + q.Usually + "`."
		}
		items = append(items, display.Item{Name: q.Name, Value: meaning})
	}
	if d.Rating != nil {
		items = append(items, display.Item{Name: d.Traits[0], Value: "This trait's rating, and likewise any other's."})
	}
	return items
}

func momentItems(d *effects.Dictionary) (items []display.Item) {
	for _, m := range d.AllMoments() {
		meaning := m.Help
		if m.HasOther {
			meaning += " It can have an `other`."
		}
		if m.Adjustable {
			meaning += " A step can change its `amount`."
		}
		if m.Rerollable {
			meaning += " A step can `reroll`."
		}
		items = append(items, display.Item{Name: m.Name, Value: meaning})
	}
	return items
}

func deedItems(d *effects.Dictionary) (items []display.Item) {
	for _, deed := range d.AllDeeds() {
		meaning := deed.Help
		switch {
		case deed.HasAmount && len(deed.Words) > 0:
			meaning += " After the amount, it takes " + quoted(deed.Words) + "."
		case len(deed.Words) > 1:
			meaning += " It takes " + quoted(deed.Words) + "."
		}
		items = append(items, display.Item{Name: deed.Name, Value: meaning})
	}
	return items
}
