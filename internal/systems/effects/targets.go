package effects

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// targetsOf checks those who are named against a power's reach, or finds its group.
func (r Referee) targetsOf(t *rules.Table, p *Power, user Character, named []Character) []Character {
	targets := r.Scratch.targetList()
	for _, c := range named {
		if !slices.Contains(targets, c) {
			targets = append(targets, c)
		}
	}
	switch {
	case p.Target >= Allies && len(targets) == 0:
		targets = r.Host.AppendCast(targets)
		targets = slices.DeleteFunc(targets, func(c Character) bool { return !r.includes(p.Target, user, c) })
	case p.Target >= Allies:
		for _, c := range targets {
			if !r.includes(p.Target, user, c) {
				t.Require(false, r.Rule, "%s reaches only %s, and not %v", p, reachPhrases[p.Target], c)
			}
		}
	case len(targets) > 1 && p.Target != Several:
		t.Refuse(r.Rule, "%s is used on one at a time", p)
	case len(targets) == 0 && (p.Target == Another || p.Target == Several):
		t.Refuse(r.Rule, "%s needs someone to be used on", p)
	case len(targets) == 0:
		targets = append(targets, user)
	case p.Target == Self:
		t.Require(targets[0] == user, r.Rule, "%s works only on its user", p)
	case p.Target == Another:
		t.Require(targets[0] != user, r.Rule, "%s cannot be used on oneself", p)
	}
	r.Scratch.keepTargetList(targets)
	return targets
}

// includes reports whether c is in one of the user's groups.
func (r Referee) includes(group Reach, user, c Character) bool {
	if group == Foes {
		return r.Host.Includes(Others, user, c) && !r.Host.Includes(Allies, user, c)
	}
	return r.Host.Includes(group, user, c)
}

var reachPhrases = [...]string{
	Anyone: "anyone", Self: "its user", Another: "someone else", Several: "those named",
	Allies: "its user's allies", Pack: "its user's pack", Others: "the others who are there",
	Foes: "those there who are not its user's allies",
}

func (s *Scratch) targetList() []Character {
	if s.memory == nil {
		return nil
	}
	return s.memory.targets[:0]
}

func (s *Scratch) keepTargetList(list []Character) {
	if s.memory != nil {
		s.memory.targets = list
	}
}
