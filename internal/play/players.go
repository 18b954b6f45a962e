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
		line := "set " + syntax.Typed(nameOf(c)) + " player+=" + syntax.Typed(player)
		if _, err := t.Do(ctx, Request{Seat: gm, Line: line}); err != nil {
			return err
		}
	}
	return nil
}

// GiveAll is [Table.Give] for several players, in one entry or not at all.
func (t *Table) GiveAll(ctx context.Context, gm rules.Seat, players []Player) error {
	if !gm.GM {
		return rules.RuleSeat.Refusal("only the GM can say who plays a character")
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
			edit := playerEdit(c, player.Name, true)
			line := "set " + syntax.Typed(nameOf(c)) + " " + edit
			if edit != "" && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return t.runTogether(lines)
}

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
