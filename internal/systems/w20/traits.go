package w20

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/words"
)

// A Trait is anything on a sheet that gives dice. Abilities are data, so it is a name.
type Trait string

// The traits that rules name.
const (
	strength     Trait = "strength"
	dexterity    Trait = "dexterity"
	stamina      Trait = "stamina"
	charisma     Trait = "charisma"
	manipulation Trait = "manipulation"
	appearance   Trait = "appearance"
	perception   Trait = "perception"
	intelligence Trait = "intelligence"
	wits         Trait = "wits"

	rage      Trait = "rage"
	gnosis    Trait = "gnosis"
	willpower Trait = "willpower"

	brawl      Trait = "brawl"
	primalUrge Trait = "primal-urge"
	rites      Trait = "rites"
	rituals    Trait = "rituals"
)

var attributes = []Trait{
	strength, dexterity, stamina,
	charisma, manipulation, appearance,
	perception, intelligence, wits,
}

// attributeGroups are the headings of each three attributes.
var attributeGroups = []string{"Physical", "Social", "Mental"}

// attributesUnder lists the three under the ith of the attributeGroups.
func attributesUnder(i int) []Trait { return attributes[3*i : 3*i+3] }

// innateTraits are those that have points to spend.
var innateTraits = []Trait{rage, gnosis, willpower}

const maxRating = 10

func (t Trait) physical() bool { return t == strength || t == dexterity || t == stamina }

func (t Trait) social() bool { return t == charisma || t == manipulation || t == appearance }

// innate reports whether the trait is Rage, Gnosis or Willpower, which wounds do not touch.
func (t Trait) innate() bool { return t == rage || t == gnosis || t == willpower }

func (t Trait) title() string { return words.Title(string(t)) }

type abilityGroup uint8

const (
	talent abilityGroup = iota
	skill
	knowledge
	background
)

var abilityGroups = words.NewEnum[abilityGroup]("group", "talent", "skill", "knowledge", "background")

func (a *abilityGroup) UnmarshalText(text []byte) error { return abilityGroups.Parse(a, text) }

func (a abilityGroup) title() string { return words.Capital(abilityGroups.Name(a)) + "s" }

func (d *data) traitNames() []string {
	names := make([]string, 0, len(attributes)+len(innateTraits)+len(d.Abilities))
	for _, t := range slices.Concat(attributes, innateTraits) {
		names = append(names, string(t))
	}
	return append(names, datafile.Names(d.Abilities)...)
}

func (d *data) isBackground(trait Trait) bool {
	ability := datafile.Get(d.Abilities, string(trait))
	return ability != nil && ability.Group == background
}

func (d *data) trait(typed string) (Trait, error) { return findTrait(d.traitNames(), typed) }

func findTrait(names []string, typed string) (Trait, error) {
	i, err := FindName("trait", names, typed)
	return Trait(names[i]), err
}
