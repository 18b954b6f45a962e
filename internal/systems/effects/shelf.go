package effects

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// Rows is a game's list of one sort of entry.
type Rows struct {
	names []string
	list  reflect.Value
}

// RowsOf wraps a list of the data.
func RowsOf[T any, P datafile.Row[T]](list []T) Rows {
	return Rows{datafile.Names[T, P](list), reflect.ValueOf(list)}
}

// A shelf is a [ruleset.Shelf], and also what define writes to.
type shelf struct {
	Rows
	catalogue *Catalogue
	// table is the key under which a file has these entries.
	table string
	// spell gives the name that the data has for what was typed, or "" if it has none.
	spell   func(typed string) string
	explain func(name string) string
}

// The sorts of entry. All but the first are also flags of define.
const (
	powerSort     = "power"
	conditionSort = "condition"
	weaponSort    = "weapon"
)

// ShelfOf returns a game's conditions or weapons or, for any other sort, its powers.
func ShelfOf(g ruleset.Game, sort string) ruleset.Shelf { return shelfOf(g.(Game), sort) }

func shelfOf(g Game, sort string) shelf {
	cat := g.Referee().Catalogue
	powers, conditions, weapons := g.DataRows()
	switch sort {
	case conditionSort:
		explain := func(name string) string { return cat.Condition(name).Explain() }
		return shelf{conditions, cat, "conditions", cat.spellCondition, explain}
	case weaponSort:
		spell := func(typed string) string { return spelling(weapons.names, typed) }
		return shelf{weapons, cat, "weapons", spell, g.ExplainWeapon}
	}
	explain := func(name string) string { return g.ExplainPower(cat.Power(name)) }
	return shelf{powers, cat, "powers", cat.spellPower, explain}
}

func (cat *Catalogue) spellPower(typed string) string {
	if p := cat.Power(typed); p != nil {
		return p.name
	}
	return ""
}

func (cat *Catalogue) spellCondition(typed string) string {
	if c := cat.Condition(typed); c != nil {
		return c.name
	}
	return ""
}

// spelling finds a name as a data file would, or gives "".
func spelling(names []string, typed string) string {
	i := words.Index(names, typed)
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return words.Bare(name) == words.Bare(typed) })
	}
	if i < 0 {
		return ""
	}
	return names[i]
}

func (s shelf) Names() []string { return s.names }

func (s shelf) Label(name string) string {
	if s.table == "powers" {
		return s.catalogue.Power(name).title
	}
	return words.Label(name)
}

func (s shelf) Explain(typed string) string {
	name := s.spell(typed)
	if name == "" {
		return ""
	}
	return s.explain(name)
}

// headings are those of a form, in their order, by the word that a key's group tag gives.
var headings = []heading{
	{"use", "Using it"}, {"roll", "Its roll"}, {"do", "When it works"}, {"lasts", "While it lasts"},
	{"about", "About it"}, {"", "The rest"},
}

type heading struct{ tag, text string }

func (s shelf) Keys(typed string) (keys []ruleset.EntryKey) {
	row := reflect.New(s.list.Type().Elem()).Elem()
	if i := slices.Index(s.names, s.spell(typed)); i >= 0 {
		row = s.list.Index(i)
	}
	fields := dataFields(row.Type())
	var displaced []string
	for _, field := range fields {
		displaced = append(displaced, strings.Fields(field.Tag.Get("instead"))...)
	}
	for _, h := range headings {
		for _, field := range fields {
			group := field.Tag.Get("group")
			if slices.Contains(displaced, keyOf(field)) {
				group = ""
			}
			if group != h.tag {
				continue
			}
			key := s.catalogue.describeKey(field, false)
			key.Group, key.Rare = h.text, group == ""
			value := row.FieldByIndex(field.Index)
			key.Required = !key.Rare && isEnum(field.Type)
			if key.Required || isWritten(value) {
				key.Value = formValue(value, key)
			}
			keys = append(keys, key)
		}
	}
	return keys
}

// dataFields lists the fields of a struct that a file can give.
func dataFields(t reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return keyOf(f) == "" })
}

func keyOf(field reflect.StructField) string { return field.Tag.Get("data") }

func labelOf(field reflect.StructField) string {
	return cmp.Or(field.Tag.Get("label"), words.Label(keyOf(field)))
}
