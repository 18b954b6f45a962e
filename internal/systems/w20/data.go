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
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

var (
	//go:embed base.yaml
	baseYAML string
	//go:embed starter.yaml
	starterYAML string
)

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

	Conditions    []effects.Condition `data:"conditions"`
	Circumstances []circumstanceRow   `data:"circumstances"`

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
	track     []*healthRow
	catalogue *effects.Catalogue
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
	// A circumstanceRow is a word that a roll can be about, or that damage can come from.
	circumstanceRow struct{ datafile.Named }
	placeRow        struct {
		datafile.Named
		Difficulty int `data:"difficulty" range:"2..10"`
	}
)

// Check keeps an ability from taking the name of another key of the sheet.
func (a *abilityRow) Check(*data) error {
	plain := &Game{data: &data{}}
	// A file could name an ability so before these were keys, and must still load.
	isLate := func(key string) bool {
		return slices.Contains([]string{"flaws", "talens", "powers", "conditions"}, key)
	}
	taken := slices.DeleteFunc(ruleset.SheetKeys(plain, plain.Blank()).Names(), isLate)
	if words.Index(taken, a.Name) >= 0 || a.Name == "count" || a.Name == "like" {
		return fmt.Errorf("%s already means something else on a sheet", a.Name)
	}
	return rules.CheckName(a.Name)
}

func (r *defenceRow) Check(d *data) error { return d.resolve(&r.Pool) }

// respellCircumstance checks a circumstance that a file may have given, and spells it as the data does.
func (d *data) respellCircumstance(name *string) error {
	if *name == "" {
		return nil
	}
	row, err := datafile.Find("circumstance", d.Circumstances, *name)
	if err == nil {
		*name = row.Name
	}
	return err
}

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
	err := datafile.MergeAll(d, slices.Concat([]rules.File{{Name: datafile.BaseName, Text: baseYAML}}, files))
	if err != nil {
		return nil, err
	}
	d.layOutTrack()
	for i := range d.Scars {
		d.Scars[i].alone = []string{d.Scars[i].Name}
	}
	entries := make([]effects.Entry, len(d.Powers))
	for i := range d.Powers {
		entries[i] = effects.Entry{Name: d.Powers[i].Name, Power: &d.Powers[i].Power}
	}
	d.catalogue, err = effects.Compile(d.dictionary(), entries, d.Conditions)
	return d, err
}

var dataOf = datafile.Remembering(readData)

// ReadFiles works out the game's data from its files. A variant's own data lies over the starter set.
func (g *Game) ReadFiles() error {
	if len(g.Files) == 0 {
		return nil
	}
	starter, own := datafile.Starter(g.Files)
	d, err := dataOf(slices.Concat(starter, g.base, own))
	if err == nil {
		g.data = d
	}
	return err
}

// Load lays a file over the table's data.
func (g *Game) Load(t *rules.Table, file rules.File) { g.SetDataFiles(t, datafile.With(g.Files, file)) }

// SetDataFiles gives the table other files.
func (g *Game) SetDataFiles(t *rules.Table, files []rules.File) {
	g.Files = files
	if err := g.ReadFiles(); err != nil {
		t.Stop(err)
		return
	}
	t.Stop(g.Validate())
	for _, c := range g.Characters {
		g.raiseMoment(t, onGained, c, &setting{}, 0)
	}
}
