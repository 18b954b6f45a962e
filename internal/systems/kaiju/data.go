package kaiju

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

var (
	//go:embed base.yaml
	baseYAML string
	//go:embed starter.yaml
	starterYAML string
)

// data is the game's tables, as base.yaml and a table's own files give them. It never changes once read.
type data struct {
	Skills          []skillRow   `data:"skills"`
	Specializations []specialRow `data:"specializations"`
	Sources         []source     `data:"sources"`
	Weapons         []weapon     `data:"weapons"`
	Terrain         []terrainRow `data:"terrain,fixed"`
	Powers          []power      `data:"powers"`

	Conditions    []effects.Condition `data:"conditions"`
	Circumstances []circumstanceRow   `data:"circumstances"`

	Creation creationRules `data:"creation" help:"Budgets for new characters. There are none unless a file sets them."`

	// catalogue is worked out from the tables above.
	catalogue *effects.Catalogue
}

type (
	skillRow   struct{ datafile.Named }
	specialRow struct {
		datafile.Named
		Trait Trait `data:"trait"`
	}
	source struct {
		datafile.Named
		Primal     int  `data:"primal" range:"0..100"`
		Celestial  int  `data:"celestial" range:"0..100"`
		Die        int  `data:"die" range:"2..100"`
		PerWound   int  `data:"per-wound" range:"0..10"`
		IfHelpless int  `data:"if-helpless" range:"0..100"`
		Hourly     bool `data:"hourly"`
		Sustained  bool `data:"sustained"`
		OnceADay   bool `data:"once-a-day"`
	}
	weapon struct {
		datafile.Named
		Damage Damage `data:"damage" group:"do" help:"Its bonus to stun and wound, or a missile's rating for each grade of hit."`
		Skill  Trait  `data:"skill" label:"Attacks with" group:"roll" words:"trait" help:"What its attack rolls, if not PRO."`
		Thrown bool   `data:"thrown" label:"It is thrown" group:"about"`
		Epic   bool   `data:"epic" label:"Its damage is Epic" group:"about"`
		Source string `data:"source" words:"circumstance" help:"What its damage comes from, such as fire."`
	}
	terrainRow struct {
		datafile.Named
		Primal int `data:"primal" range:"0..20"`
		Size   int `data:"size" range:"0..20"`
	}
	// A circumstanceRow is a sort of damage that powers can deal and test for, such as fire.
	circumstanceRow struct{ datafile.Named }
)

// checkRatingName says why a skill or specialization cannot have a name. Each becomes a key on the sheet.
func checkRatingName(name string) error {
	plain := &Game{data: &data{}}
	taken := append(ruleset.SheetKeys(plain, plain.Blank()).Names(), "count", "like")
	// A file could name a skill conditions before that was a key, and must still load.
	if words.Index(taken, name) >= 0 && !words.Same(name, conditionsKey) {
		return fmt.Errorf("%s already means something else on a sheet", name)
	}
	return rules.CheckName(name)
}

func (s *skillRow) Check(*data) error { return checkRatingName(s.Name) }

func (s *specialRow) Check(*data) error {
	i, err := words.Find("trait", traitNames, string(s.Trait))
	s.Trait = traits[i]
	return errors.Join(err, checkRatingName(s.Name))
}

func (s *source) Check(*data) error {
	if s.Celestial > 0 && s.Primal+s.Die+s.PerWound > 0 {
		return errors.New("a source gives one energy or the other")
	}
	return nil
}

func (w *weapon) Check(d *data) error {
	if w.Source != "" {
		row, err := datafile.Find("circumstance", d.Circumstances, w.Source)
		if err != nil {
			return err
		}
		w.Source = row.Name
	}
	return d.resolve(&w.Skill)
}

func (w *weapon) ranged() bool { return w.Thrown || w.Damage.missile() }

func (d *data) ratingNames() []string {
	return slices.Concat(traitNames, datafile.Names(d.Skills), datafile.Names(d.Specializations))
}

// resolve respells a trait, skill or specialization, unless it is empty.
func (d *data) resolve(t *Trait) error {
	if *t == "" {
		return nil
	}
	names := d.ratingNames()
	i, err := words.Find("trait or skill", names, string(*t))
	*t = Trait(names[i])
	return err
}

// Damage is a bonus to stun and wound, or a missile's rating for each grade of hit.
type Damage struct {
	Stun, Wound int
	Ratings     [3]int
}

func (d Damage) missile() bool { return d.Ratings[0] > 0 }

func (d Damage) String() string {
	if d.missile() {
		return fmt.Sprintf("%d/%d/%d", d.Ratings[0], d.Ratings[1], d.Ratings[2])
	}
	return fmt.Sprintf("%d/%d", d.Stun, d.Wound)
}

// MarshalText writes "2/2" or "16/22/28".
func (d Damage) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads "2", "+2/+1" or "16/22/28".
func (d *Damage) UnmarshalText(text []byte) (err error) {
	parts := strings.Split(string(text), "/")
	var n [3]int
	for i := 0; i < min(len(parts), len(n)) && err == nil; i++ {
		n[i], err = words.Number(parts[i], -maxRating, maxRating)
	}
	switch {
	case err != nil || len(parts) > 3 || len(parts) == 3 && slices.Min(n[:]) < 1:
		return fmt.Errorf("%s is not a stun/wound bonus such as 2/2, or ratings such as 16/22/28",
			words.Quote(string(text)))
	case len(parts) == 3:
		*d = Damage{Ratings: n}
	default:
		*d = Damage{Stun: n[0], Wound: n[len(parts)-1]}
	}
	return nil
}

// Units lists the two numbers of a bonus, and then the three of a missile.
func (Damage) Units() []syntax.Unit {
	return []syntax.Unit{
		{Name: "stun", Label: "Stun bonus", Low: -maxRating, High: maxRating},
		{Name: "wound", Label: "Wound bonus", Low: -maxRating, High: maxRating},
		{Name: "normal", Label: "Missile's normal hit", High: maxRating},
		{Name: "special", Label: "Missile's special hit", High: maxRating},
		{Name: "exceptional", Label: "Missile's exceptional hit", High: maxRating},
	}
}

// Numbers gives those of [Damage.Units].
func (d Damage) Numbers() []int { return append([]int{d.Stun, d.Wound}, d.Ratings[:]...) }

// Compose writes a missile's ratings if any is above 0, and else the bonus. No rating is less than 1.
func (Damage) Compose(numbers []int) string {
	ratings := numbers[2:]
	if slices.Max(ratings) == 0 {
		return Damage{Stun: numbers[0], Wound: numbers[1]}.String()
	}
	return Damage{Ratings: [3]int{max(ratings[0], 1), max(ratings[1], 1), max(ratings[2], 1)}}.String()
}

var baseData = sync.OnceValue(func() *data {
	d, err := readData(nil)
	if err != nil {
		panic(err)
	}
	return d
})

func readData(files []rules.File) (*data, error) {
	d := &data{Terrain: datafile.Rows[terrainRow](terrainEffects.Names())}
	err := datafile.MergeAll(d, slices.Concat([]rules.File{{Name: datafile.BaseName, Text: baseYAML}}, files))
	if err != nil {
		return nil, err
	}
	entries := make([]effects.Entry, len(d.Powers))
	for i := range d.Powers {
		p := &d.Powers[i]
		p.spellOut()
		entries[i] = effects.Entry{Name: p.Name, Power: &p.Power}
	}
	d.catalogue, err = effects.Compile(d.dictionary(), entries, d.Conditions)
	return d, err
}

func (d *data) attacksWith(t Trait) bool {
	if row := datafile.Get(d.Specializations, string(t)); row != nil && row.Trait == pro && t != parry {
		return true
	}
	return t == pro || datafile.Get(d.Skills, string(t)) != nil
}
