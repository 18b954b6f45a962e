package larp

import (
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/schema"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

var (
	//go:embed base.yaml
	baseYAML string
	//go:embed troupe.yaml
	troupeYAML string
	//go:embed starter.yaml
	starterYAML string
)

// data is the game's tables, as base.yaml and a table's own files give them. It never changes once read.
type data struct {
	Traits     int `data:"traits" range:"0..50"`
	Adjectives struct {
		Strength []string `data:"strength"`
		Speed    []string `data:"speed"`
		Stamina  []string `data:"stamina"`
		// The rest are only suggestions.
		Social   []string `data:"social"`
		Mental   []string `data:"mental"`
		Negative []string `data:"negative"`
	} `data:"adjectives"`
	Abilities   []abilityRow `data:"abilities"`
	Forms       []formRow    `data:"forms,fixed"`
	Health      []healthRow  `data:"health"`
	Weapons     []weapon     `data:"weapons"`
	CalledShots []calledShot `data:"called-shots"`
	Powers      []power      `data:"powers"`

	Conditions    []effects.Condition `data:"conditions"`
	Circumstances []circumstanceRow   `data:"circumstances"`

	Backgrounds []backgroundRow  `data:"backgrounds"`
	Armours     []armourRow      `data:"armours"`
	Moons       []moonRow        `data:"moons,fixed"`
	Renown      chronicle.Ladder `data:"renown"`
	Experience  prices           `data:"experience" help:"What each thing costs, in XP or in freebies."`
	Creation    creationRules    `data:"creation"`
	Recovery    struct {
		Willpower  int        `data:"willpower" range:"0..10" help:"The Willpower that a new game night gives back."`
		Meditation rules.Span `data:"meditation" help:"How long meditating for a point of Gnosis takes."`
	} `data:"recovery"`

	Limits struct {
		RageARound       int   `data:"rage-a-round" range:"0..20"`
		CalledShotBid    int   `data:"called-shot-bid" range:"0..10"`
		GrappledDodge    int   `data:"grappled-dodge" range:"0..10"`
		FetishDifficulty int   `data:"fetish-difficulty" range:"1..50"`
		StaticDifficulty int   `data:"static-difficulty" range:"1..50"`
		Boost            int   `data:"boost" range:"0..20"`
		Mob              int   `data:"mob" range:"1..100" help:"The most who attack one in a turn."`
		Traits           []int `data:"traits" range:"1..50" help:"The most traits in a category, for each rank from Cub."`
		KinfolkTraits    int   `data:"kinfolk-traits" range:"1..50" help:"The same for anyone who is not Garou."`
	} `data:"limits"`

	catalogue *effects.Catalogue
}

type (
	abilityRow struct {
		datafile.Named
		Category *category `data:"category" help:"What a screen bids in a challenge with this ability."`
		Retired  bool      `data:"retired" help:"Whether it is kept only for the sheets that have it, and cannot be bought."`
	}
	backgroundRow struct{ datafile.Named }
	moonRow       struct {
		datafile.Named
		Difficulty int `data:"difficulty" range:"1..50" help:"The traits that Rage-healing is against."`
	}
	// A circumstanceRow is a word that a challenge can be about, or that damage can come from.
	circumstanceRow struct{ datafile.Named }
	formRow         struct {
		datafile.Named
		Traits int `data:"traits" range:"0..50"`
		Steps  int `data:"steps" range:"0..50"`
	}
	healthRow struct {
		datafile.Named
		Boxes     int  `data:"boxes" range:"0..20"`
		Penalty   int  `data:"penalty" range:"0..20"`
		LosesTies bool `data:"loses-ties"`
		Down      bool `data:"down"`
	}
	weapon struct {
		datafile.Named
		Ability Ability        `data:"ability" label:"Retested with" group:"roll" words:"ability" help:"The ability that retests its attack."`
		Damage  damage.Written `data:"damage" group:"do" help:"The levels that a hit does."`
		Traits  int            `data:"traits" label:"Traits on ties" group:"roll" range:"0..20"`
		Silver  bool           `data:"silver" label:"It is silver" group:"about"`
		Gun     bool           `data:"gun" label:"It is a gun" group:"about"`
		Common  bool           `data:"common" label:"Anyone can name it" group:"about"`
		Forms   []weaponForm   `data:"forms" help:"The forms that have it, and its damage in each."`
	}
	weaponForm struct {
		Form   garou.Form      `data:"form" group:"use"`
		Damage *damage.Written `data:"damage"`
	}
	calledShot struct {
		datafile.Named
		Damage   int  `data:"damage" range:"0..20"`
		Harmless bool `data:"harmless"`
		Disarms  bool `data:"disarms"`
		Slows    int  `data:"slows" range:"0..20"`
		Subdues  bool `data:"subdues"`
		Holds    bool `data:"holds"`
	}
)

// An Ability is spent, a level at a time, on retests. Abilities are data, so it is a name.
type Ability string

// The abilities that rules name.
const (
	athletics  Ability = "athletics"
	brawl      Ability = "brawl"
	dodge      Ability = "dodge"
	firearms   Ability = "firearms"
	lore       Ability = "lore"
	meditation Ability = "meditation"
	melee      Ability = "melee"
	survival   Ability = "survival"
)

func (a Ability) title() string {
	if subject, isLore := a.loreSubject(); isLore {
		return "Lore: " + words.Title(subject)
	}
	return words.Title(string(a))
}

// respellAbility spells an ability as the data does, unless it is empty.
func (d *data) respellAbility(a *Ability) error {
	if *a == "" {
		return nil
	}
	row, err := datafile.Find("ability", d.Abilities, string(*a))
	if err == nil {
		*a = Ability(row.Name)
	}
	return err
}

// Check refuses a name that a line would read as something else.
func (a *abilityRow) Check(*data) error {
	early, _ := takenNames()
	if words.Index(slices.Concat(early, plainRetests), a.Name) >= 0 {
		return fmt.Errorf("%s already means something else", a.Name)
	}
	return rules.CheckName(a.Name)
}

// Check refuses a name that a line would read as something else.
func (b *backgroundRow) Check(*data) error {
	early, late := takenNames()
	if words.Index(slices.Concat(early, late), b.Name) >= 0 {
		return fmt.Errorf("%s already means something else", b.Name)
	}
	return rules.CheckName(b.Name)
}

func (w *weapon) Check(d *data) error {
	if w.Ability == "" {
		const plain = "a weapon needs the ability that retests it"
		return words.InKey("ability", words.Mistake(plain+", such as ability: melee", plain))
	}
	return d.respellAbility(&w.Ability)
}

// damageIn returns the weapon's damage in a form, and whether anyone in that form can name it.
func (w *weapon) damageIn(form garou.Form) (levels damage.Levels, common bool) {
	for _, f := range w.Forms {
		if f.Form == form && f.Damage != nil {
			return f.Damage.Levels, w.Common
		} else if f.Form == form {
			return w.Damage.Levels, w.Common
		}
	}
	return w.Damage.Levels, w.Common && len(w.Forms) == 0
}

var baseData = sync.OnceValue(func() *data {
	d, err := readData(nil)
	if err != nil {
		panic(err)
	}
	return d
})

func dataSchema() *schema.Node { return effects.Schema(baseData(), baseData().catalogue.Dictionary) }

func readData(files []rules.File) (*data, error) {
	d := &data{
		Forms:    datafile.Rows[formRow](garou.Homid.Choices()),
		Moons:    datafile.Rows[moonRow](moon.Full.Choices()),
		Renown:   chronicle.NewLadder(),
		Creation: newCreationRules(),
	}
	base := []rules.File{
		{Name: datafile.BaseName, Text: baseYAML}, {Name: datafile.BaseName, Text: troupeYAML}, chronicle.LadderFile(),
	}
	err := datafile.MergeAll(d, slices.Concat(base, files))
	if err != nil {
		return nil, err
	}
	d.dropClashingNames()
	return d, d.compilePowers()
}

// lateAbilities were added after the first release. An older data file may use their names for something else.
var lateAbilities = []string{
	"academics", "archery", "awareness", "blindfighting", "bureaucracy", "demolitions", "disguise", "finance",
	"larceny", "lore", "repair", "scrounge", "security", "throwing",
}

// dropClashingNames drops each late ability and each background whose name a table's own files use for something else.
func (d *data) dropClashingNames() {
	d.Abilities = slices.DeleteFunc(d.Abilities, func(row abilityRow) bool {
		isTaken := datafile.Get(d.Powers, row.Name) != nil || datafile.Get(d.Conditions, row.Name) != nil
		return isTaken && slices.Contains(lateAbilities, row.Name)
	})
	d.Backgrounds = slices.DeleteFunc(d.Backgrounds, func(row backgroundRow) bool {
		return datafile.Get(d.Abilities, row.Name) != nil
	})
}
