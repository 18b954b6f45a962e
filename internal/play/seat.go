package play

import (
	"context"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// Assign makes a player's characters exactly those with these names or ids, in one entry or not at all.
// Whoever else plays them still does.
func (t *Table) Assign(ctx context.Context, gm rules.Seat, player string, names []string) error {
	if !gm.GM {
		return rules.RuleSeat.Refusal("only the GM can say who plays a character")
	}
	if err := rules.CheckName(player); err != nil {
		return words.InKey("name", err)
	}
	_, err := t.Do(ctx, Request{Seat: gm, instead: func(t *turn) error { return t.assign(player, names) }})
	return err
}

func (t *turn) assign(player string, names []string) error {
	var wanted []rules.Character
	for _, name := range names {
		c, err := t.character(name)
		if err != nil {
			return words.InKey("characters", err)
		}
		wanted = append(wanted, c)
	}
	var lines []string
	for _, c := range t.Game.Cast() {
		if edit := playerEdit(c, player, slices.Contains(wanted, c)); edit != "" {
			lines = append(lines, "set "+syntax.Typed(nameOf(c))+" "+edit)
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return t.runTogether(lines)
}

// playerEdit writes the key that gives a character to a player, or takes it away. It is "" if there is no need.
func playerEdit(c rules.Character, player string, wanted bool) string {
	listed := only(c.Who().Players, func(name string) bool { return words.Same(name, player) })
	switch {
	case wanted && len(listed) == 0:
		return "player+=" + syntax.Typed(player)
	case !wanted && len(listed) > 0:
		return "player-=" + syntax.Typed(strings.Join(listed, ","))
	}
	return ""
}

// runTogether runs some of the system's commands as one action, which takes the default of any question.
func (t *turn) runTogether(lines []string) error {
	next := t.State
	next.Game = t.table.draft()
	a := &stored.Action{ID: t.nextSeq(), Owner: t.Seat, At: t.at}
	d := &driver{Action: a, game: next.Game, system: t.System, dice: t.table.dice, defaults: true}
	table := rules.NewTable(d, termsOf(a))
	for _, text := range lines {
		line, err := syntax.ParseLine(text)
		if err != nil {
			return err
		}
		command := t.System.Command(line.Verb)
		call, err := command.Bind(line, ruleset.ScopeOf(next.Game, t.Seat))
		if err != nil {
			return err
		}
		command.Perform(next.Game, table, call)
		if table.Stopped() {
			return table.Err()
		}
	}
	e := journal.Entry{Line: strings.Join(lines, "; "), Action: a.ID, Owner: t.Seat, Status: journal.Done}
	e.Notes, e.Rolled = table.Notes(), len(a.Rolls) > 0
	return t.record(e, next)
}
