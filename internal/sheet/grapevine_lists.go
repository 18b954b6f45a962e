package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A grapevineTrait is one line of a list. Its value is how many, in a list of ratings, and else a cost.
type grapevineTrait struct{ name, value, note string }

// count returns the value as a number. Any other value counts as 1, which is Grapevine's default.
func (t grapevineTrait) count() int {
	if n, err := strconv.Atoi(t.value); err == nil {
		return max(n, 0)
	}
	return 1
}

func (t grapevineTrait) String() string {
	text := t.name
	if t.value != "1" {
		text += " " + t.value
	}
	return strings.TrimSuffix(text+" ("+t.note+")", " ()")
}

// bareName leaves out the heading that the trait has in Grapevine's menus, such as "Caern:".
func (t grapevineTrait) bareName() string {
	_, name, _ := strings.Cut(t.name, ":")
	return strings.TrimSpace(cmp.Or(name, t.name))
}

// hasRemark reports whether the line says more than the sheet keeps of it. A Gift's grade is in the table's data.
func (t grapevineTrait) hasRemark() bool {
	_, err := strconv.Atoi(t.value)
	isGrade := words.Index([]string{"basic", "intermediate", "int.", "advanced", "adv."}, t.note) >= 0
	return err != nil || t.note != "" && !isGrade
}

// asAbility writes every Lore in one way, whether it was "Fae Lore", or "Lore" with the note "Fae".
func (t grapevineTrait) asAbility() grapevineTrait {
	subject, endsInLore := strings.CutSuffix(t.name, " Lore")
	switch {
	case words.Same(t.name, "lore") && t.note != "":
		t.name, t.note = "Lore: "+t.note, ""
	case endsInLore && !strings.HasPrefix(t.name, "Lore"):
		t.name = "Lore: " + subject
	}
	return t
}

// priced writes a merit or a flaw with its points, unless they are a range.
func (t grapevineTrait) priced() string {
	name := strings.ReplaceAll(typeableName(t.name), ":", " -")
	_, err := strconv.Atoi(t.value)
	if err != nil {
		return name
	}
	return name + ":" + strings.TrimPrefix(t.value, "-")
}

func traitsOf(list keyset.Field) (traits []grapevineTrait) {
	for _, item := range list.Items {
		trait := grapevineTrait{at(item, "name").Text, cmp.Or(at(item, "val").Text, "1"), at(item, "note").Text}
		if divider := trait.value == "0" && strings.ContainsAny(trait.name, "—–"); trait.name != "" && !divider {
			traits = append(traits, trait)
		}
	}
	return traits
}

// readTraitList returns the negative traits, which come in three lists and go in one.
func readTraitList(d *ruleset.Draft, list keyset.Field, cards map[string]string) (negatives []string) {
	title := at(list, "name").Text
	traits := traitsOf(list)
	if words.Same(title, "abilities") {
		for i := range traits {
			traits[i] = traits[i].asAbility()
		}
	}
	each := func(write func(grapevineTrait) string) (items []string) {
		for _, trait := range traits {
			items = append(items, write(trait))
		}
		return items
	}
	var remarks []string
	for _, trait := range traits {
		if trait.hasRemark() {
			remarks = append(remarks, trait.String())
		}
	}
	switch folded := words.Fold(title); {
	case slices.Contains([]string{"physical", "social", "mental"}, folded):
		traits = slices.DeleteFunc(traits, func(t grapevineTrait) bool { return t.count() == 0 })
		counted := each(func(t grapevineTrait) string { return fmt.Sprint(slug(t.name), ":", t.count()) })
		give(d, folded, cmp.Or(strings.Join(counted, ","), "0"))
	case strings.HasPrefix(folded, "negative"):
		for _, trait := range traits {
			negatives = append(negatives, slices.Repeat([]string{slug(trait.name)}, min(trait.count(), 10))...)
		}
	case folded == "abilities":
		addUp(traits).give(d)
	case folded == "backgrounds":
		backgrounds := addUp(traits)
		for _, name := range backgrounds.names {
			giveBackground(d, name, backgrounds.of(name))
		}
	case folded == "healthlevels":
		remarks = readHealthLevels(d, traits)
	case folded == "merits", folded == "flaws":
		giveList(d, folded, each(grapevineTrait.priced))
	case folded == "rites":
		giveList(d, "known-rites", each(grapevineTrait.bareName))
	case folded == "features":
		remarks = readFeatures(d, traits)
	case folded == "equipment":
		remarks = readEquipment(d, traits, cards)
	case folded == "gifts":
		giveList(d, "gifts", each(func(t grapevineTrait) string { return giftName(t.name) }))
	default:
		remarks = each(grapevineTrait.String)
	}
	note(d, title, strings.Join(remarks, ", "))
	return negatives
}

// readFeatures takes the battle scars, and returns the rest.
func readFeatures(d *ruleset.Draft, traits []grapevineTrait) (others []string) {
	var scars []string
	for _, trait := range traits {
		isScar := strings.HasPrefix(trait.name, "Scar:")
		if isScar {
			scars = append(scars, trait.bareName())
		}
		if !isScar || trait.note != "" {
			others = append(others, trait.String())
		}
	}
	if scars != nil {
		giveList(d, "scars", scars)
	}
	return others
}

// addUp adds up the traits of one name, since each specialty or ally may be a line of its own.
func addUp(traits []grapevineTrait) *ratingList {
	sums := &ratingList{}
	for _, trait := range traits {
		sums.set(trait.name, sums.of(trait.name)+trait.count())
	}
	return sums
}

// usualHealth is the track that both Grapevine and Snarl start a character with, down to where it is still up.
var usualHealth = []struct {
	name  string
	boxes int
}{{"Healthy", 2}, {"Bruised", 3}, {"Wounded", 2}}

// readHealthLevels counts the levels beyond the usual track. Snarl puts those at the top, so it returns the whole
// track as a remark if it differs in any other way.
func readHealthLevels(d *ruleset.Draft, traits []grapevineTrait) (remarks []string) {
	if len(traits) == 0 {
		return nil
	}
	levels := addUp(traits)
	extra, differs := 0, len(levels.names) != len(usualHealth)+2 // Two more levels put the character down.
	for i, usual := range usualHealth {
		more := levels.of(usual.name) - usual.boxes
		extra += max(0, more)
		differs = differs || more < 0 || more > 0 && i > 0
	}
	give(d, "extra-health", strconv.Itoa(extra))
	if !differs {
		return nil
	}
	for _, trait := range traits {
		remarks = append(remarks, trait.String())
	}
	return remarks
}

// maxTalensPerLine bounds how many of one talen a line can give.
const maxTalensPerLine = 20

// readEquipment parts the fetishes and talens, which their cards tell, from the gear. It returns their remarks.
func readEquipment(d *ruleset.Draft, traits []grapevineTrait, cards map[string]string) (remarks []string) {
	var gear, fetishes, talens []string
	for _, trait := range traits {
		switch cards[words.Fold(trait.name)] {
		case "fetish":
			fetishes = append(fetishes, trait.name)
		case "talen":
			talens = append(talens, slices.Repeat([]string{trait.name}, min(trait.count(), maxTalensPerLine))...)
		default:
			gear = append(gear, trait.asGear())
			continue
		}
		if trait.hasRemark() || trait.count() > maxTalensPerLine {
			remarks = append(remarks, trait.String())
		}
	}
	giveList(d, "gear", gear)
	if fetishes != nil {
		giveList(d, "fetishes", fetishes)
	}
	if talens != nil {
		giveList(d, "talens", talens)
	}
	return remarks
}

// asGear puts all but the name in brackets, so that the table can find a weapon or armour of that name.
func (t grapevineTrait) asGear() string {
	if t.value != "1" {
		t.value, t.note = "1", strings.TrimSuffix("×"+t.value+", "+t.note, ", ")
	}
	return t.String()
}
