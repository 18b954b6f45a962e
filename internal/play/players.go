package play

import (
	"context"
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Player is someone whom characters are given to.
type Player struct {
	Name       string
	Characters []string
}

// Players lists them, for the GM.
func (t *Table) Players(ctx context.Context) (players []Player, err error) {
	view, err := t.SeenBy(ctx, rules.GM)
	if err != nil {
		return nil, err
	}
	for _, c := range view.Cast() {
		for _, name := range c.Who().Players {
			i := slices.IndexFunc(players, func(p Player) bool { return words.Same(p.Name, name) })
			if i < 0 {
				i = len(players)
				players = append(players, Player{Name: name})
			}
			players[i].Characters = append(players[i].Characters, nameOf(c))
		}
	}
	return players, nil
}

// Give makes characters a player's, as well as whoever else's they are. If a name is wrong, none is given.
func (t *Table) Give(ctx context.Context, gm rules.Seat, player string, names []string) error {
	if err := rules.CheckName(player); err != nil {
		return err
	}
	view, err := t.SeenBy(ctx, rules.GM)
	if err != nil {
		return err
	}
	var toGive []rules.Character
	for _, name := range names {
		c, err := view.Find(name)
		if err != nil {
			return err
		}
		if !(rules.Seat{Name: player}).Plays(c) && !slices.Contains(toGive, c) {
			toGive = append(toGive, c)
		}
	}
	for _, c := range toGive {
		line := "set " + syntax.Typed(nameOf(c)) + " player+=" + syntax.Typed(player)
		if _, err := t.Do(ctx, Request{Seat: gm, Line: line}); err != nil {
			return err
		}
	}
	return nil
}
