package damage

import "snarl.example/snarl/internal/rules"

// Healing is the arguments of a system's heal command.
type Healing[C rules.Character] struct {
	Who    C        `arg:"NAME" label:"Who is healed" help:"Who is healed."`
	Damage *Written `arg:"[DAMAGE...]" label:"Levels to heal" help:"The levels to heal, such as 2L. All of them if not given."`
}

// From heals the levels from a track. Only force heals the dead.
func (h *Healing[C]) From(t *rules.Table, track *Levels, dead *bool, rule *rules.Rule) {
	t.Require(!*dead, rule, "%v is dead", h.Who)
	asked := *track
	if h.Damage != nil {
		asked = h.Damage.Levels
	}
	healed := track.takeEach(asked)
	if healed.Total() == 0 {
		t.Refuse(rule, "%v has %s, so there is none of that to heal", h.Who, *track)
	}
	*dead = false
	t.Tell(rule, "%v heals %s.", h.Who, healed)
}
