package w20

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

//go:embed base.yaml
var baseYAML string

// data is the game's tables, as base.yaml and a table's own files give them. It never changes once read.
// The fixed lists are indexed by their enumerations.
type data struct {
	Abilities []abilityRow `data:"abilities"`
	Auspices  []auspiceRow `data:"auspices,fixed"`
	Breeds    []breedRow   `data:"breeds,fixed"`
	Willpower int          `data:"willpower" range:"0..10"`
	Tribes    []tribeRow   `data:"tribes"`
	Moons     []moonRow    `data:"moons,fixed"`
	Forms     []formRow    `data:"forms,fixed"`
	Health    []healthRow  `data:"health"`
	Weapons   []Weapon     `data:"weapons"`
	Defences  []defenceRow `data:"defences,fixed"`
	Scars     []scarRow    `data:"scars"`
	Gauntlets []placeRow   `data:"gauntlets"`
	Powers    []power      `data:"powers"`

	Difficulties struct {
		Usual        int `data:"usual" range:"2..10"`
		Damage       int `data:"damage" range:"2..10"`
		Soak         int `data:"soak" range:"2..10"`
		Regeneration int `data:"regeneration" range:"2..10"`
		RemainActive int `data:"remain-active" range:"2..10"`
		FeraRage     int `data:"fera-rage" range:"2..10"`
	} `data:"difficulties"`

	Experience struct {
		Attribute   int `data:"attribute" range:"0..100"`
		Ability     int `data:"ability" range:"0..100"`
		NewAbility  int `data:"new-ability" range:"0..100"`
		Rage        int `data:"rage" range:"0..100"`
		Gnosis      int `data:"gnosis" range:"0..100"`
		Willpower   int `data:"willpower" range:"0..100"`
		Gift        int `data:"gift" range:"0..100"`
		OutsideGift int `data:"outside-gift" range:"0..100"`
	} `data:"experience"`

	// The rest is worked out from the tables above.
	track  []*healthRow
	powers powerIndex
}

type (
	abilityRow struct {
		datafile.Named
		Group abilityGroup `data:"group"`
	}
	auspiceRow struct {
		datafile.Named
		Rage  int          `data:"rage" range:"0..10"`
		Moons []moon.Phase `data:"moons"`
	}
	breedRow struct {
		datafile.Named
		Gnosis int `data:"gnosis" range:"0..10"`
	}
	tribeRow struct {
		datafile.Named
		Willpower int `data:"willpower" range:"1..10"`
	}
	moonRow struct {
		datafile.Named
		Difficulty int `data:"difficulty" range:"2..10"`
		Rage       int `data:"rage" range:"0..10"`
	}
	formRow struct {
		datafile.Named
		Strength     int `data:"strength" range:"-10..10"`
		Dexterity    int `data:"dexterity" range:"-10..10"`
		Stamina      int `data:"stamina" range:"-10..10"`
		Manipulation int `data:"manipulation" range:"-10..10"`
		Appearance   int `data:"appearance" range:"-10..10"`
		Leave        int `data:"leave" range:"2..10"`
		Perception   int `data:"perception" range:"-8..8"`
	}
	healthRow struct {
		datafile.Named
		Boxes   int `data:"boxes" range:"0..10"`
		Penalty int `data:"penalty" range:"0..10"`
	}
	defenceRow struct {
		datafile.Named
		Pool        Pool `data:"pool"`
		Difficulty  int  `data:"difficulty" range:"2..10"`
		AgainstGuns int  `data:"against-guns" range:"0..10"`
	}
	scarRow struct {
		datafile.Named
		Glory int `data:"glory" range:"0..10"`
		// alone is a list of only this scar. All whose first scar it is share it, so that costs no allocation.
		alone []string
	}
	placeRow struct {
		datafile.Named
		Difficulty int `data:"difficulty" range:"2..10"`
	}
)

// Check keeps an ability from taking the name of another key of the sheet.
func (a *abilityRow) Check(*data) error {
	plain := &Game{data: &data{}}
	taken := ruleset.SheetKeys(plain, plain.Blank()).Names()
	if words.Index(taken, a.Name) >= 0 || a.Name == "count" || a.Name == "like" {
		return fmt.Errorf("%s already means something else on a sheet", a.Name)
	}
	return rules.CheckName(a.Name)
}

func (r *defenceRow) Check(d *data) error { return d.resolve(&r.Pool) }

func (r *placeRow) Check(*data) error {
	if r.Difficulty == 0 {
		return errors.New("it needs a difficulty")
	}
	return nil
}

// readData reads the base data, and lays files over it.
func readData(files []rules.File) (*data, error) {
	d := &data{
		Auspices: datafile.Rows[auspiceRow](auspices.Names()),
		Breeds:   datafile.Rows[breedRow](garou.Metis.Choices()),
		Moons:    datafile.Rows[moonRow](moon.Full.Choices()),
		Forms:    datafile.Rows[formRow](garou.Homid.Choices()),
		Defences: datafile.Rows[defenceRow](askDefence.Choices[1:]),
	}
	err := datafile.MergeAll(d, slices.Concat([]rules.File{{Name: "base.yaml", Text: baseYAML}}, files))
	d.layOutTrack()
	d.powers = indexPowers(d.Powers)
	for i := range d.Scars {
		d.Scars[i].alone = []string{d.Scars[i].Name}
	}
	return d, err
}

// Load lays a file over the table's data.
func (g *Game) Load(t *rules.Table, file rules.File) {
	g.Files = datafile.With(g.Files, file)
	if err := g.ReadFiles(); err != nil {
		t.Stop(err)
		return
	}
	t.Stop(g.Validate())
}
