package w20

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

var (
	//go:embed base.yaml
	baseYAML string
	//go:embed chronicle.yaml
	chronicleYAML string
	//go:embed starter.yaml
	starterPowers string
	//go:embed starter-fights.yaml
	starterFights string
	//go:embed starter-creatures.yaml
	starterCreatures string
	//go:embed starter-foes.yaml
	starterFoes string

	// starterYAML is the starter set as a table keeps it: one file of several documents.
	starterYAML = strings.Join([]string{starterPowers, starterFights, starterCreatures, starterFoes}, "---\n")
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

	Kinds    []nature     `data:"kinds,fixed"`
	Fera     []nature     `data:"fera"`
	Foes     []foe        `data:"foes"`
	Delirium effects.List `data:"delirium" help:"The condition that each dot of Willpower gives, from 1."`

	Armours   []armourRow `data:"armours"`
	Positions []way       `data:"positions"`
	Ranges    []way       `data:"ranges"`
	Covers    []way       `data:"covers"`
	FireModes []fireMode  `data:"fire-modes"`

	Conditions    []effects.Condition `data:"conditions"`
	Circumstances []circumstanceRow   `data:"circumstances"`

	Difficulties struct {
		Usual        int `data:"usual" range:"2..10"`
		Damage       int `data:"damage" range:"2..10"`
		Soak         int `data:"soak" range:"2..10"`
		Regeneration int `data:"regeneration" range:"2..10"`
		RemainActive int `data:"remain-active" range:"2..10"`
		FeraRage     int `data:"fera-rage" range:"2..10"`
		Rising       int `data:"rising" range:"2..10"`
		Delirium     int `data:"delirium" range:"2..10"`
	} `data:"difficulties"`

	Fighting struct {
		CalledShot      int `data:"called-shot" range:"0..8" help:"How much harder a called shot is."`
		MostOutnumbered int `data:"most-outnumbered" range:"0..8" help:"The most that opponents add to a difficulty."`
		Scope           int `data:"scope" range:"0..10" help:"The dice that a scope adds to an aimed shot."`
		HastyReload     int `data:"hasty-reload" range:"0..10" help:"The dice that a new clip takes from a shot."`
		EssenceAnHour   int `data:"essence-an-hour" range:"0..100" help:"The Essence that a spirit regains in an hour."`
	} `data:"fighting"`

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

	Renown   chronicle.Ladder `data:"renown"`
	Creation creationRules    `data:"creation"`
	Recovery recoveryRules    `data:"recovery"`
	Rites    riteRules        `data:"rites"`
	Totems   totemRules       `data:"totems"`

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
		// rage is 0 but for those Fera whose breed sets it.
		rage int
	}
	tribeRow struct {
		datafile.Named
		Willpower int `data:"willpower" range:"1..10" help:"The starting Willpower, if it is not the usual one."`
	}
	moonRow struct {
		datafile.Named
		Difficulty int `data:"difficulty" range:"2..10"`
		Rage       int `data:"rage" range:"0..10"`
	}
	formRow struct {
		datafile.Named
		physique
		title string
	}
	// A physique is what a form does to its owner, and to those who see it.
	physique struct {
		Strength     int `data:"strength" range:"-10..10"`
		Dexterity    int `data:"dexterity" range:"-10..10"`
		Stamina      int `data:"stamina" range:"-10..10"`
		Manipulation int `data:"manipulation" range:"-10..10"`
		Appearance   int `data:"appearance" range:"-10..10"`
		Leave        int `data:"leave" range:"2..10"`
		Perception   int `data:"perception" range:"-8..8"`

		Delirium          bool `data:"delirium" help:"Whether it brings the Delirium."`
		DeliriumWillpower int  `data:"delirium-willpower" range:"-9..9" help:"What that adds to the Willpower of those who see it."`
	}
	healthRow struct {
		datafile.Named
		Boxes   int `data:"boxes" range:"0..10"`
		Penalty int `data:"penalty" range:"0..10"`
		healingTimes
		Worsens bool `data:"worsens" help:"Whether untreated lethal damage of this level worsens a human."`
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
	}
	// A circumstanceRow is a word that a roll can be about, or that damage can come from.
	circumstanceRow struct{ datafile.Named }
	placeRow        struct {
		datafile.Named
		Difficulty int `data:"difficulty" range:"2..10"`
	}
)

func (row *formRow) String() string { return row.title }

// lateKeys were added to the sheet after the first release. A data file may have an ability with one of these
// names, and must still load.
var lateKeys = strings.Fields("flaws talens powers conditions charms manoeuvres fera essence wears cover rounds " +
	"honor wisdom downtime mending pack.totem pack.pool pack.boon totem-choice other-abilities armour-pieces")

// Check keeps an ability from taking the name of another key of the sheet.
func (a *abilityRow) Check(*data) error {
	plain := &Game{data: &data{Kinds: datafile.Rows[nature](kinds.Names())}}
	isLate := func(key string) bool { return slices.Contains(lateKeys, key) }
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
		Auspices: datafile.Rows[auspiceRow](garou.NoAuspice.Choices()),
		Breeds:   datafile.Rows[breedRow](garou.Metis.Choices()),
		Moons:    datafile.Rows[moonRow](moon.Full.Choices()),
		Forms:    datafile.Rows[formRow](garou.Homid.Choices()),
		Kinds:    datafile.Rows[nature](kinds.Names()),
		Defences: datafile.Rows[defenceRow](askDefence.Choices[1:]),
		Renown:   chronicle.NewLadder(),
	}
	d.Creation.Kinds = datafile.Rows[creationRow](kinds.Names())
	base := []rules.File{
		{Name: datafile.BaseName, Text: baseYAML}, {Name: datafile.BaseName, Text: chronicleYAML},
		chronicle.LadderFile(),
	}
	err := datafile.MergeAll(d, slices.Concat(base, files))
	if err != nil {
		return nil, err
	}
	d.layOutTrack()
	entries := make([]effects.Entry, len(d.Powers))
	for i := range d.Powers {
		if err := d.prepareRow(&d.Powers[i]); err != nil {
			return nil, err
		}
		entries[i] = effects.Entry{Name: d.Powers[i].Name, Power: &d.Powers[i].Power}
	}
	d.catalogue, err = effects.Compile(d.dictionary(), entries, d.Conditions)
	if err != nil {
		return nil, err
	}
	return d, cmp.Or(d.addWays(), d.layOutNatures(), d.Delirium.Blame(d.checkDelirium()))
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
	t.Stop(g.checkFoes())
	for _, c := range g.Characters {
		g.raiseMoment(t, onGained, c, &setting{}, 0)
	}
}
