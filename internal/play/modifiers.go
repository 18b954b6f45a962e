package play

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/trial"
	"snarl.example/snarl/internal/words"
)

// judgeModifiers refuses a player's mod= or difficulty= that the table does not take,
// and reports whether the GM must be asked about it.
func (t *turn) judgeModifiers(a *stored.Action, r reading) (needsLeave bool, err error) {
	table, verb := t.Game.Shared(), r.command.Name
	leeway := ruleset.Free
	if a.Mod != 0 {
		leeway = table.PlayerModifiers
	}
	if a.Difficulty != nil {
		leeway = max(leeway, t.System.DifficultyLeeway(table, verb))
	}
	switch {
	case t.Seat.GM || leeway == ruleset.Free:
		return false, nil
	case a.Difficulty != nil && t.System.FixesDifficulty(verb):
		what := words.Wording{Typed: verb, Plain: "this roll"}
		return false, rules.RuleModifier.Refusal("the rules fix the difficulty of %s; only the GM changes it", what)
	case leeway == ruleset.Refused:
		return false, rules.RuleModifier.Refusal("at this table only the GM gives %s", modifiersOf(a))
	case len(r.Actors) == 0 && t.countFreeWaiting() >= maxFreeWaiting:
		return false, rules.RuleModifier.Refusal("%d of your rolls already wait for the GM", maxFreeWaiting)
	}
	// The GM is not asked about what the rules would refuse anyway.
	return true, r.try(trial.Driver{Table: t.State}, termsOf(a))
}

// maxFreeWaiting bounds a player's waiting actions that involve no character. The others need no bound, since
// a character can be in only one at a time.
const maxFreeWaiting = 20

func (t *turn) countFreeWaiting() int {
	return len(keepOnly(t.Open, func(a *stored.Action) bool { return t.Seat.Is(a.Owner) && len(a.Busy) == 0 }))
}

func modifiersOf(a *stored.Action) string {
	var given []string
	if a.Mod != 0 {
		given = append(given, fmt.Sprintf("a modifier of %+d", a.Mod))
	}
	if a.Difficulty != nil {
		given = append(given, fmt.Sprintf("a difficulty of %d", *a.Difficulty))
	}
	return strings.Join(given, " and ")
}

// askLeave puts a player's modifiers to the GM, and reports whether the action can begin.
func (d *driver) askLeave(t *rules.Table, r reading) bool {
	for _, actor := range r.Actors {
		t.Engage(actor)
	}
	modifiers := modifiersOf(d.Action)
	allowed := t.HasLeave("%s asks for %s on %s. Allow it?", d.Owner.Name, modifiers, describeLine(d.system, d.Shown))
	text := fmt.Sprintf("The GM allows %s.", modifiers)
	if !allowed {
		text = fmt.Sprintf("The GM does not allow %s, so nothing is done.", modifiers)
	}
	t.Add(rules.Note{Rule: rules.RuleModifier.ID, Text: text, For: rules.Audience{Seat: d.Owner.Name}})
	return allowed
}
