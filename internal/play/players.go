package play

import (
	"context"
	"slices"
	"strings"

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
		line := playerLine(c, player, true)
		if _, err := t.Do(ctx, Request{Seat: gm, Line: line}); err != nil {
			return err
		}
	}
	return nil
}

// GiveAll is [Table.Give] for several players, in one entry or not at all.
func (t *Table) GiveAll(ctx context.Context, gm rules.Seat, players []Player) error {
	if err := requireGMToAssign(gm); err != nil {
		return err
	}
	_, err := t.Do(ctx, Request{Seat: gm, instead: func(t *turn) error { return t.giveAll(players) }})
	return err
}

func (t *turn) giveAll(players []Player) error {
	var lines []string
	for _, player := range players {
		for _, name := range player.Characters {
			c, err := t.character(name)
			if err != nil {
				return words.InKey("characters", err)
			}
			line := playerLine(c, player.Name, true)
			if line != "" && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	return t.runTogether(lines)
}

// Assign makes a player's characters exactly those with these names or ids, in one entry or not at all.
// Whoever else plays them still does.
func (t *Table) Assign(ctx context.Context, gm rules.Seat, player string, names []string) error {
	if err := requireGMToAssign(gm); err != nil {
		return err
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
		if line := playerLine(c, player, slices.Contains(wanted, c)); line != "" {
			lines = append(lines, line)
		}
	}
	return t.runTogether(lines)
}

func requireGMToAssign(seat rules.Seat) error {
	if !seat.GM {
		return rules.RuleSeat.Refusal("only the GM can say who plays a character")
	}
	return nil
}

// playerLine writes the command that gives a character to a player, or takes it away. It is "" if there is no need.
func playerLine(c rules.Character, player string, wanted bool) string {
	set := "set " + syntax.Typed(nameOf(c))
	listed := keepOnly(c.Who().Players, func(name string) bool { return words.Same(name, player) })
	switch {
	case wanted && len(listed) == 0:
		return set + " player+=" + syntax.Typed(player)
	case !wanted && len(listed) > 0:
		return set + " player-=" + syntax.Typed(strings.Join(listed, ","))
	}
	return ""
}
