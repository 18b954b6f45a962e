package play

import (
	"context"
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/words"
)

// A Field is one key that a seat can set, for a form. Its JSON names are a promise.
type Field struct {
	Name    string   `json:"name"`
	Value   string   `json:"value"`
	Group   string   `json:"group,omitempty"`
	Help    string   `json:"help,omitempty"`
	Takes   string   `json:"takes"`
	Choices []string `json:"choices,omitempty"`
	Rule    string   `json:"rule,omitempty"`
}

// look gives a seat a turn that changes nothing.
func (t *Table) look(ctx context.Context, seat rules.Seat, do func(*turn) error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.catchUp(ctx); err != nil {
		return err
	}
	return do(&turn{Table: t, Request: Request{Seat: seat}, ctx: ctx, at: t.now().UTC()})
}

// SheetFields lists what a seat can set on a character's sheet or, with no name, on a new one.
func (t *Table) SheetFields(ctx context.Context, seat rules.Seat, name string) (fields []Field, err error) {
	err = t.look(ctx, seat, func(*turn) error {
		c := t.Game.Blank()
		if name != "" {
			if c, err = scope(t.Game, seat).Character(name); err != nil {
				return err
			}
		}
		if !seat.Plays(c) {
			return rules.RuleSeat.Refusal("that sheet is not yours to change")
		}
		fields = fieldsOf(only(ruleset.SheetKeys(t.Game, c), func(k keyset.Key) bool { return seat.GM || k.Own }))
		return nil
	})
	return fields, err
}

// OptionFields lists the house rules, which anyone may read.
func (t *Table) OptionFields(ctx context.Context) (fields []Field, err error) {
	err = t.look(ctx, rules.GM, func(*turn) error {
		fields = fieldsOf(ruleset.Options(t.Game))
		return nil
	})
	return fields, err
}

func fieldsOf(keys keyset.Keys) (fields []Field) {
	for _, k := range only(keys, func(k keyset.Key) bool { return k.Set != nil }) {
		field := Field{Name: k.Name, Value: k.Get(), Group: k.Group, Help: k.Help, Takes: k.Takes, Choices: k.Choices}
		if k.Rule != nil {
			field.Rule = k.Rule.ID
		}
		fields = append(fields, field)
	}
	return fields
}

// Character returns a sheet as a seat sees it, with what the seat may do for that character now.
func (t *Table) Character(ctx context.Context, seat rules.Seat, name string) (sheet *display.Sheet, moves []string, err error) {
	err = t.look(ctx, seat, func(turn *turn) error {
		c, err := scope(t.Game, seat).Character(name)
		if err != nil {
			return err
		}
		if sheet = t.sheetFor(seat, c); seat.Plays(c) {
			moves = only(t.Game.Moves(c), turn.legal)
		}
		return nil
	})
	return sheet, moves, err
}

// QuickOdds gives the odds of a line, if they are quick to work out. Else they are nil.
func (t *Table) QuickOdds(ctx context.Context, seat rules.Seat, line string) (report *odds.Report, err error) {
	var work func() (*odds.Report, error)
	err = t.look(ctx, seat, func(turn *turn) error {
		work, err = turn.forecast(line, odds.Quick)
		return err
	})
	if err == nil {
		report, err = work()
	}
	if err != nil || report.Rows[0].Unresolved > 0.05 {
		return nil, err
	}
	return report, nil
}

// A Player is someone whom characters are given to.
type Player struct {
	Name       string
	Characters []string
}

// Players lists them, for the GM.
func (t *Table) Players(ctx context.Context) (players []Player, err error) {
	err = t.look(ctx, rules.GM, func(*turn) error {
		for _, c := range t.Game.Cast() {
			for _, name := range c.Who().Players {
				i := slices.IndexFunc(players, func(p Player) bool { return words.Same(p.Name, name) })
				if i < 0 {
					i, players = len(players), append(players, Player{Name: name})
				}
				players[i].Characters = append(players[i].Characters, nameOf(c))
			}
		}
		return nil
	})
	return players, err
}

// Give makes characters a player's, as well as whoever else's they are. If a name is wrong, none is given.
func (t *Table) Give(ctx context.Context, gm rules.Seat, player string, names []string) error {
	if err := rules.CheckName(player); err != nil {
		return err
	}
	g, lines := t.Copy(), []string(nil)
	for _, name := range names {
		c, err := rules.ByName(g.Cast(), name)
		if err != nil {
			return err
		}
		if !(rules.Seat{Name: player}).Plays(c) {
			c.Who().Players = append(slices.Clip(c.Who().Players), player)
			lines = append(lines, "set "+syntax.Typed(nameOf(c))+" player+="+syntax.Typed(player))
		}
	}
	for _, line := range lines {
		if _, err := t.Do(ctx, Request{Seat: gm, Line: line}); err != nil {
			return err
		}
	}
	return nil
}
