package effects

import (
	"slices"

	"snarl.example/snarl/internal/words"
)

// A Catalogue is a table's powers and conditions, checked and ready to play. They never change once it is made.
type Catalogue struct {
	*Dictionary
	Powers     []*Power
	Conditions []*Condition

	// A table's data may hold thousands, so they are found by name, as spelt and as [words.Bare] gives it.
	powers     map[string]*Power
	conditions map[string]*Condition
	// onSheets says what there are rules for in the powers that work by being on a sheet.
	onSheets Mask
	// awaited marks the moments that any trigger is on.
	awaited Mask
	lists   sheetLists
}

// An Entry is a game's row of powers.
type Entry struct {
	Name  string
	Power *Power
}

// Compile checks a table's powers and conditions against the game's words. An error names its file and line.
func Compile(d *Dictionary, powers []Entry, conditions []Condition) (*Catalogue, error) {
	cat := &Catalogue{Dictionary: d, powers: map[string]*Power{}, conditions: map[string]*Condition{}}
	for i, entry := range powers {
		p := entry.Power
		p.setName(entry.Name)
		p.power, p.Index = p, i
		cat.Powers = append(cat.Powers, p)
		index(cat.powers, p.name, p)
	}
	for _, p := range cat.Powers {
		for _, alias := range p.Also {
			if cat.Power(alias) == nil {
				index(cat.powers, alias, p)
			}
		}
	}
	for i := range conditions {
		c := &conditions[i]
		c.setName(c.Name)
		c.visible = c.Visible
		cat.Conditions = append(cat.Conditions, c)
		index(cat.conditions, c.name, c)
	}
	for _, c := range cat.Conditions {
		for _, alias := range c.Also {
			if cat.Condition(alias) == nil {
				index(cat.conditions, alias, c)
			}
		}
	}
	for _, c := range cat.Conditions {
		if err := cat.compileCondition(c); err != nil {
			return nil, err
		}
	}
	for _, p := range cat.Powers {
		if err := cat.compilePower(p); err != nil {
			return nil, err
		}
		cat.onSheets |= p.maskOnSheet()
	}
	return cat, cat.checkChains()
}

// index adds a name. An exact spelling is never displaced by another name's loose one.
func index[T any](byName map[string]*T, name string, value *T) {
	byName[name] = value
	byName[words.Fold(name)] = value
	if bare := words.Bare(name); byName[bare] == nil {
		byName[bare] = value
	}
}

// lookUp tries the name as it is first, because folding it allocates.
func lookUp[T any](byName map[string]*T, typed string) *T {
	if found := byName[typed]; found != nil {
		return found
	}
	folded := words.Fold(typed)
	for _, spelling := range [...]string{folded, words.Bare(folded), words.Respell(folded)} {
		if found := byName[spelling]; found != nil {
			return found
		}
	}
	return nil
}

// Power finds a power by its name, however that is typed. It returns nil if the data has none.
func (cat *Catalogue) Power(typed string) *Power { return lookUp(cat.powers, typed) }

// Condition finds a condition likewise.
func (cat *Catalogue) Condition(typed string) *Condition { return lookUp(cat.conditions, typed) }

// PowerNames lists the names of the powers.
func (cat *Catalogue) PowerNames() []string { return namesOf(cat.Powers, (*Power).ID) }

func (cat *Catalogue) conditionNames() []string { return namesOf(cat.Conditions, (*Condition).ID) }

func namesOf[T any](list []T, name func(T) string) []string {
	names := make([]string, len(list))
	for i, each := range list {
		names[i] = name(each)
	}
	return names
}

func (p *Power) usualChoice() string {
	if len(p.Choices.Words) == 0 {
		return ""
	}
	return p.Choices.Words[0]
}

// Reads reports whether any formula of the power reads a fact.
func (p *Power) Reads(fact string) bool { return slices.Contains(p.reads, fact) }

// IsUsable reports whether use does anything with the power. One that only works by itself is not.
func (p *Power) IsUsable() bool {
	if p.Lasts.IsAlways() {
		return len(p.Do) > 0
	}
	return len(p.Reactions) == 0 || len(p.Do) > 0 || p.Lasts.Given() && !p.startsItself
}
