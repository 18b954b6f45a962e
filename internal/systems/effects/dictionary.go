package effects

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Dictionary is all that one game's powers and conditions can speak of. Any other word is refused at load.
type Dictionary struct {
	// Rule is cited for what powers do.
	Rule *rules.Rule
	// Unit is what a length counts if it names nothing else. Units lists those that the game has.
	Unit  Unit
	Units []Unit

	// Traits are what a roll can name. Each is also a key of a modifier, which then changes Rating.
	Traits []string
	Rating *Quantity
	// TraitTitle writes a trait for reading, in a game where that is more than its name with a capital.
	TraitTitle func(trait string) string
	// MostTraits is how many one roll can add up.
	MostTraits int
	// Pools are what a cost can be in, and so index a [Price].
	Pools []string
	// MostCost and Difficulties bound those numbers, where a file gives them as plain numbers.
	MostCost     int
	Difficulties Range
	// HasContests is set if each side of a resisted roll has a difficulty, and the loser's margin is known.
	HasContests bool
	// HasNoDice is set if the game settles a roll by a challenge, and calls it that.
	HasNoDice bool

	// Facts are read from a character, and Tags from what is happening. A fact hides a tag of the same name.
	Facts, Tags []Word
	// Exclusive lists the groups of words of which only one can hold at a time.
	Exclusive []string

	Quantities []*Quantity
	// Settling marks those that the game must look at again when they change, such as the length of a health track.
	Settling Mask
	Moments  []*Moment
	Deeds    []*Deed
	// Actions are what a modifier can forbid. Grants are what it can grant, besides powers.
	Actions, Grants []string
}

// spell writes a trait in the game's own way, if it has one, and any other word in the usual way.
func (d *Dictionary) spell(word string, usual func(string) string) string {
	if d.TraitTitle != nil && slices.Contains(d.Traits, word) {
		return d.TraitTitle(word)
	}
	return usual(word)
}

func (d *Dictionary) titleOf(word string) string   { return d.spell(word, words.Title) }
func (d *Dictionary) tagInWords(tag string) string { return d.spell(tag, words.Spaced) }

// A Range is the numbers from Low to High.
type Range struct{ Low, High int }

// A Word is a fact or a tag.
type Word struct {
	Name, Help string
	// Group says what sort of word it is, such as form or weapon.
	Group string
	// Number is set for a fact that is not just yes or no.
	Number bool
	// ofTwo is set for a fact about how two characters stand to each other.
	ofTwo bool
	// Carries is set for a tag that is a kind of roll. It lists the groups of tags that can come with it.
	Carries []string
	// Fights says that a modifier on this tag matters in a fight, and so to tactics.
	Fights bool
}

// Words makes a word of each name, like a pattern.
func Words(pattern Word, names ...string) []Word {
	list := make([]Word, len(names))
	for i, name := range names {
		list[i] = pattern
		list[i].Name = name
	}
	return list
}

// A Mask has a bit for each quantity and each moment, so that a character with no rule for one is passed over quickly.
type Mask uint64

// A Quantity is something that modifiers can change. Its name is their key.
type Quantity struct {
	Name, Help string
	// Words lists its values, if it is not a number. Range bounds a plain number in a file.
	Words []string
	Range Range
	// On lists the tags of the occasions on which the game asks for it, if that is not on all of them.
	On []string
	// Usually is the tag that a modifier is on, if it names none. Without it, such a modifier is on everything.
	Usually string
	// OfSheet is set if facts are worked out from it. Its own formulas then read facts as they are without powers.
	OfSheet bool
	// Fights says that it matters in a fight, whatever it is on.
	Fights bool
	// IsFinePrint keeps it out of the summary of an effect that has a reminder.
	IsFinePrint bool

	Mask Mask
}

// YesOrNo are the words of a quantity that is a switch.
var YesOrNo = []string{"no", "yes"}

// A Moment is a point in a rule at which triggers fire.
type Moment struct {
	Name, Help string
	// Carries lists the groups of tags that it can have.
	Carries []string
	// HasOther is set if there can be another party. Steps can change its amount, or ask for a reroll,
	// only if it is Adjustable or Rerollable.
	HasOther, Adjustable, Rerollable bool
	// AsksTheFallen is set if a bearer who can no longer act is still offered a reaction.
	AsksTheFallen bool
	// TellsOutcome is set if the game says what came of the amount, which would mean nothing to a reader.
	TellsOutcome bool

	Mask Mask
}

// A Deed is one of a game's primitives, as a key of a step. Its value is an amount, if it takes one, and then words.
type Deed struct {
	Name, Help string
	HasAmount  bool
	// Words lists those that it takes, and Count how many of them.
	Words []string
	Count Range
	// Raises lists the moments that it can bring about, and Lacks the groups of tags that they then never have.
	// They let an endless chain be found at load.
	Raises []*Moment
	Lacks  []string
	Aim    Aim
}

// A Registry numbers one game's quantities and moments as they are declared.
type Registry struct {
	Quantities []*Quantity
	Moments    []*Moment
}

// Quantity declares a quantity.
func (r *Registry) Quantity(q Quantity) *Quantity {
	q.Mask = r.nextMask()
	r.Quantities = append(r.Quantities, &q)
	return &q
}

// Moment declares a moment.
func (r *Registry) Moment(m Moment) *Moment {
	m.Mask = r.nextMask()
	r.Moments = append(r.Moments, &m)
	return &m
}

func (r *Registry) nextMask() Mask {
	mask := Mask(1) << (len(r.Quantities) + len(r.Moments))
	if mask >= anotherUses.Mask {
		panic("effects: a game has too many quantities and moments")
	}
	return mask
}

// These are in every game.
var (
	Forbids = &Quantity{Name: "forbids", Help: "What the bearer cannot do.", OfSheet: true, Mask: 1 << 61}
	Grants  = &Quantity{Name: "grants", Help: "The weapons and powers that it lends.", OfSheet: true, Mask: 1 << 62}

	Ending      = &Moment{Name: "ending", Help: "This very effect runs out or is stopped.", Mask: 1 << 63}
	anotherUses = &Moment{
		Name: "another-uses", HasOther: true, Adjustable: true, Mask: 1 << 60,
		Help: "Someone else who is there has paid for a power, and it is about to work on one target. " +
			"The amount is its successes, or 1 with no roll, and at 0 it does nothing.",
	}
)

// AllMoments lists all that a trigger can be on.
func (d *Dictionary) AllMoments() []*Moment {
	return slices.Concat(d.Moments, []*Moment{anotherUses, Ending})
}
