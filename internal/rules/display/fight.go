package display

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// A Fight is a fight as the tracker shows it.
type Fight struct {
	ID    rules.ID
	Round int
	// Stage says where it stands, in words: "Turn 2, declarations".
	Stage string
	// Phase is the part of the round as a fixed word, such as declarations, actions, surprise or rage.
	// Pass counts the passes of a phase that repeats.
	Phase string
	Pass  int
	// AllDeclare says that the fighters are declaring all at once, so that it is nobody's go.
	AllDeclare bool
	// OnFloor says that results are being recorded, and not asked for.
	OnFloor bool
	// Callable lists those who could be in for this pass, while the GM has yet to say who is.
	Callable []rules.ID
	// Ground lists what has become of the place.
	Ground []string
	Order  []Place
	// Go is whose go it is, if anyone's.
	Go rules.ID
}

// IDs lists the fighters in their order.
func (f Fight) IDs() []rules.ID {
	ids := make([]rules.ID, len(f.Order))
	for i, place := range f.Order {
		ids[i] = place.ID
	}
	return ids
}

// Has reports whether a character is in the fight.
func (f Fight) Has(id rules.ID) bool {
	return slices.ContainsFunc(f.Order, func(p Place) bool { return p.ID == id })
}

// A Place is one fighter's place in the order.
type Place struct {
	ID         rules.ID
	Initiative int
}
