package datafile

import "snarl.example/snarl/internal/words"

// A nameIndex finds a name as [words.Index] does, in a time that does not grow with the number of names.
type nameIndex struct {
	names    []string
	byFolded map[string]int
	// byBare finds the names of earlier files without their apostrophes.
	byBare map[string]int
}

// add puts a name at the end, and returns its place. Of two names that fold alike, the first is found.
func (x *nameIndex) add(name string) int {
	if x.byFolded == nil {
		x.byFolded = map[string]int{}
	}
	place, folded := len(x.names), words.Fold(name)
	if _, taken := x.byFolded[folded]; !taken && folded != "" {
		x.byFolded[folded] = place
	}
	x.names = append(x.names, name)
	return place
}

// addEarlier adds a name from an earlier file. A later file can then name it with or without apostrophes,
// while two names in one file that differ only by those stay two.
func (x *nameIndex) addEarlier(name string) {
	if x.byBare == nil {
		x.byBare = map[string]int{}
	}
	x.byBare[words.Bare(name)] = x.add(name)
}

func (x *nameIndex) find(typed string) (place int, found bool) {
	folded := words.Fold(typed)
	place, found = x.byFolded[folded]
	if !found {
		place, found = x.byFolded[words.Respell(folded)]
	}
	if !found {
		place, found = x.byBare[words.Bare(typed)]
	}
	return place, found
}
