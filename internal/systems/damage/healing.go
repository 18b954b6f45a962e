package damage

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// Healing is the arguments of a system's heal command.
type Healing[C rules.Character] struct {
	Who    C        `arg:"NAME" label:"Who is healed" several:"yes" help:"Who is healed."`
	Damage *Written `arg:"[DAMAGE...]" label:"Levels to heal" help:"The levels to heal. All of them if not given." typing:"Write them as 2L."`
}

// From heals the levels from a track, and reports whether there were any. Only force heals the dead.
func (h *Healing[C]) From(t *rules.Table, track *Levels, dead *bool, rule *rules.Rule) bool {
	t.Require(!*dead, rule, "%v is dead", h.Who)
	asked := *track
	if h.Damage != nil {
		asked = h.Damage.Levels
	}
	healed := track.takeEach(asked)
	if healed.Total() == 0 {
		t.RefuseAsNeedless(rule, "%v has %s, so there is none of that to heal", h.Who, *track)
		return false
	}
	*dead = false
	t.Tell(rule, "%v heals %s.", h.Who, healed)
	return true
}

// AppendNamed adds the types that have some names, in that order. With no names it adds them all, worst first.
func AppendNamed(list []Type, names []string) []Type {
	if len(names) == 0 {
		return append(list, WorstFirst[:]...)
	}
	for _, name := range names {
		list = append(list, Type(slices.Index(Bashing.Choices(), name)))
	}
	return list
}
