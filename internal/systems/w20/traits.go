package w20

import (
	"fmt"
	"slices"
	"strings"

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
)

var attributes = []Trait{
	strength, dexterity, stamina,
	charisma, manipulation, appearance,
	perception, intelligence, wits,
}

// attributeGroups are the headings of each three attributes.
var attributeGroups = []string{"Physical", "Social", "Mental"}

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

func (d *data) trait(typed string) (Trait, error) {
	names := d.traitNames()
	i, err := FindName("trait", names, typed)
	return Trait(names[i]), err
}

// A Pool is one trait, or two added together.
type Pool [2]Trait

func (p Pool) String() string { return strings.TrimSuffix(string(p[0]+"+"+p[1]), "+") }

// MarshalText writes "dexterity+brawl".
func (p Pool) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText takes the traits as typed. [data.resolve] checks and respells them.
func (p *Pool) UnmarshalText(text []byte) error {
	first, second, _ := strings.Cut(string(text), "+")
	if strings.Contains(second, "+") {
		tooMany := fmt.Errorf("a pool is one trait or two, not %s", words.Quote(string(text)))
		return words.Frame("", tooMany, "; add dice with mod=")
	}
	*p = Pool{Trait(strings.TrimSpace(first)), Trait(strings.TrimSpace(second))}
	return nil
}

// resolve checks a pool's traits, and spells them as the data does.
func (d *data) resolve(p *Pool) (err error) {
	p[0], err = d.trait(string(p[0]))
	if err == nil && p[1] != "" {
		p[1], err = d.trait(string(p[1]))
	}
	return err
}

func (d *data) pool(typed string) (p Pool, err error) {
	err = p.UnmarshalText([]byte(typed))
	if err == nil {
		err = d.resolve(&p)
	}
	return p, err
}

func (p Pool) has(t Trait) bool { return t != "" && (p[0] == t || p[1] == t) }

func (p Pool) same(other Pool) bool { return p == other || p == Pool{other[1], other[0]} }

func (p Pool) title() string { return strings.TrimSuffix(p[0].title()+" + "+p[1].title(), " + ") }
