// Package world holds the lists that every game has, and copies them whole or in part.
package world

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A Character is a pointer to a game's character.
type Character[C any] interface {
	Item[C]
	rules.Character
}

// A Fight is a pointer to a game's fight.
type Fight[F any] interface {
	Item[F]
	// Lists points to the only lists that a fight changes in place.
	Lists() (members, order *[]rules.ID)
}

// A World is a game's data files, characters and fights. Each game embeds one.
type World[C, F any, PC Character[C], PF Fight[F]] struct {
	Files      []rules.File `json:"files,omitempty"`
	Characters []*C         `json:"characters,omitempty"`
	Battles    []*F         `json:"fights,omitempty"`
}

// DataFiles lists the table's data files, in the order in which they are laid over the game's own.
func (w *World[C, F, PC, PF]) DataFiles() []rules.File { return w.Files }

// Cast lists the characters.
func (w *World[C, F, PC, PF]) Cast() []rules.Character {
	cast := make([]rules.Character, len(w.Characters))
	for i, c := range w.Characters {
		cast[i] = PC(c)
	}
	return cast
}

// Character finds a character by id, or returns nil.
func (w *World[C, F, PC, PF]) Character(id rules.ID) rules.Character {
	if i, found := Find[C, PC](w.Characters, id); found {
		return PC(w.Characters[i])
	}
	return nil
}

// Copy returns a world that can change without changing this one.
func (w World[C, F, PC, PF]) Copy() World[C, F, PC, PF] {
	return World[C, F, PC, PF]{}.Adopting(w, ruleset.Whole)
}

// Refilled makes a copy equal to its original again. Its characters and fights stay where they are in memory.
func (w World[C, F, PC, PF]) Refilled(from World[C, F, PC, PF]) World[C, F, PC, PF] {
	if len(w.Battles) != len(from.Battles) {
		w.Battles = from.Copy().Battles
	}
	w.Files = from.Files
	w.Characters = Refill(w.Characters, from.Characters)
	for i, fight := range w.Battles {
		members, order := PF(fight).Lists()
		spareMembers, spareOrder := (*members)[:0], (*order)[:0]
		*fight = *from.Battles[i]
		*members = append(spareMembers, *members...)
		*order = append(spareOrder, *order...)
	}
	return w
}

// Differences returns the part in which two worlds may differ.
func (w World[C, F, PC, PF]) Differences(other World[C, F, PC, PF]) ruleset.Part {
	part := ruleset.Part{IDs: Touched[C, PC](w.Characters, other.Characters)}
	part.Files = !slices.Equal(w.Files, other.Files)
	return part.With(differing[F, PF](w.Battles, other.Battles, sameFight[F, PF])...)
}

// sameFight compares the lists that each copy of a fight has for itself by what they hold.
func sameFight[F any, PF Fight[F]](a, b *F) bool {
	twin := *a
	members, order := PF(&twin).Lists()
	otherMembers, otherOrder := PF(b).Lists()
	if !slices.Equal(*members, *otherMembers) || !slices.Equal(*order, *otherOrder) {
		return false
	}
	*members, *order = *otherMembers, *otherOrder
	return identical(&twin, b)
}

// Only returns a world that holds only a part, and shares its characters and fights with this one.
func (w World[C, F, PC, PF]) Only(part ruleset.Part) World[C, F, PC, PF] {
	if !part.Files {
		w.Files = nil
	}
	w.Characters = Excerpt[C, PC](w.Characters, part)
	w.Battles = Excerpt[F, PF](w.Battles, part)
	return w
}

// Adopting returns the world with a part copied from another. The world itself must not be used again.
func (w World[C, F, PC, PF]) Adopting(from World[C, F, PC, PF], part ruleset.Part) World[C, F, PC, PF] {
	if part.Files {
		w.Files = from.Files
	}
	w.Characters = Adopt[C, PC](w.Characters, from.Characters, part)
	w.Battles = Adopt[F, PF](w.Battles, from.Battles, part)
	for _, fight := range w.Battles {
		if part.Has(PF(fight).Identity()) {
			members, order := PF(fight).Lists()
			*members, *order = slices.Clone(*members), slices.Clone(*order)
		}
	}
	return w
}
