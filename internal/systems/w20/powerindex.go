package w20

import (
	"slices"

	"snarl.example/snarl/internal/words"
)

// A powerIndex finds powers without a search, since a table's data may hold thousands.
type powerIndex struct {
	// places gives the index in the data of each power, by its name and by its folded name.
	places map[string]int
	// passiveKinds lists the kinds of which some power works all the time.
	passiveKinds []powerKind
}

func indexPowers(powers []power) powerIndex {
	index := powerIndex{places: make(map[string]int, 2*len(powers))}
	for i := range powers {
		p := &powers[i]
		index.places[p.Name] = i
		index.places[words.Fold(p.Name)] = i
		if p.Lasts.always && !slices.Contains(index.passiveKinds, p.Kind) {
			index.passiveKinds = append(index.passiveKinds, p.Kind)
		}
	}
	return index
}

// place tries the name as it is first, because folding it allocates.
func (x *powerIndex) place(name string) (i int, found bool) {
	i, found = x.places[name]
	if !found {
		i, found = x.places[words.Fold(name)]
	}
	return i, found
}

// power returns the power that someone typed the name of, or nil.
func (d *data) power(typed string) *power {
	i, found := d.powers.place(typed)
	if !found {
		i, found = d.powers.place(words.Respell(words.Fold(typed)))
	}
	if !found {
		return nil
	}
	return &d.Powers[i]
}

// appendPowersOf adds to an empty list the index of each power of some kinds that c has, in the data's order.
func (d *data) appendPowersOf(places []int, c *Character, kinds []powerKind) []int {
	for _, kind := range kinds {
		for _, name := range *c.powers(kind) {
			if i, found := d.powers.place(name); found && d.Powers[i].Kind == kind {
				places = append(places, i)
			}
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// powersOf lists the powers on c's sheet that are in the data.
func (d *data) powersOf(c *Character) (powers []*power) {
	for _, i := range d.appendPowersOf(nil, c, []powerKind{gift, rite, fetish, merit}) {
		powers = append(powers, &d.Powers[i])
	}
	return powers
}
