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
	Name string
	// Label is what a screen calls it, if that is not just its name.
	Label     string
	Low, High int
	// Required is set where a number that is left out must not be taken as 0.
	Required bool
}

// An Amount is a word with a number, as in water:10. Its JSON names are a promise.
type Amount struct {
	Value string `json:"value"`
	// Amount is nil for the word alone.
	Amount *int `json:"amount,omitempty"`
	// Lost is how much of the amount is gone for now. With it, the word is written as strong:1/2.
	Lost int `json:"lost,omitempty"`
}
