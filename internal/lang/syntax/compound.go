package syntax

// A Compound is an argument that is made of a few numbers, as 3L+1A is of levels of damage.
// A screen asks for each number, and the argument's own type writes them as a word.
type Compound interface {
	Units() []Unit
	// Compose writes a number for each unit, in their order, so that the type reads it back.
	Compose(numbers []int) string
}

// A Unit is one of the numbers of a [Compound], with its bounds.
type Unit struct {
	Name      string
	Low, High int
}
