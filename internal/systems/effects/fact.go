package effects

// A Fact is a word that a formula can read, with how to read it from a game G and its character C.
type Fact[G, C any] struct {
	Word
	read func(g *G, c, other *C) int
}

// NumberFact makes a fact that is a number.
func NumberFact[G, C any](name, help string, read func(g *G, c *C) int) Fact[G, C] {
	return Fact[G, C]{Word{Name: name, Help: help, Number: true}, func(g *G, c, _ *C) int { return read(g, c) }}
}

// SwitchFact makes one that holds or does not.
func SwitchFact[G, C any](name, help string, holds func(g *G, c *C) bool) Fact[G, C] {
	return Fact[G, C]{Word{Name: name, Help: help}, func(g *G, c, _ *C) int { return OneIf(holds(g, c)) }}
}

// TieFact makes one about how two characters stand to each other. It does not hold without another party.
func TieFact[G, C any](name, help string, holds func(c, other *C) bool) Fact[G, C] {
	read := func(_ *G, c, other *C) int { return OneIf(other != nil && holds(c, other)) }
	return Fact[G, C]{Word{Name: name, Help: help, ofTwo: true}, read}
}

// WordsOf lists the words of some facts, for a dictionary.
func WordsOf[G, C any](facts []Fact[G, C]) []Word {
	list := make([]Word, len(facts))
	for i := range facts {
		list[i] = facts[i].Word
	}
	return list
}

// ReadFact reads the one of some facts that has a word. The other party may be nil.
func ReadFact[G, C any](facts []Fact[G, C], word *Word, g *G, c, other *C) int {
	for i := range facts {
		if facts[i].Name == word.Name {
			return facts[i].read(g, c, other)
		}
	}
	return 0
}

// OneIf is the number of a test.
func OneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Party keeps a nil character nil as an interface.
func Party[C any, P interface {
	*C
	Character
}](c P) Character {
	if c == nil {
		return nil
	}
	return c
}
