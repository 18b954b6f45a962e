package play

import (
	"context"
	"reflect"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/words"
)

// Whatever leaves a table for a seat is made in this file.

func seen(g ruleset.Game, seat rules.Seat) []rules.Character { return only(g.Cast(), seat.Sees) }

func within(g ruleset.Game, seat rules.Seat, audience rules.Audience) bool {
	return seat.GM || audience.Everyone || audience.Seat != "" && words.Same(audience.Seat, seat.Name) ||
		audience.Character != 0 && seat.Plays(rules.ByID(g.Cast(), audience.Character))
}

func notesFor(g ruleset.Game, seat rules.Seat, notes []rules.Note) []Note {
	var shown []Note
	for _, note := range notes {
		switch {
		case seat.GM && note.PlayersOnly:
		case within(g, seat, note.For):
			shown = append(shown, Note{Rule: note.Rule, Text: note.Text, Roll: note.Roll, Suggests: note.Suggests, Detail: note.Detail})
		case within(g, seat, note.GistFor):
			shown = append(shown, Note{Rule: note.Rule, Text: note.Gist, Detail: note.Detail})
		}
	}
	return shown
}

// keepSecret narrows notes to one player: the last of the seats who would have read them.
func keepSecret(notes []rules.Note, g ruleset.Game, seats ...rules.Seat) []rules.Note {
	narrow := func(audience rules.Audience) rules.Audience {
		for _, seat := range slices.Backward(seats) {
			if !seat.GM && within(g, seat, audience) {
				return rules.Audience{Seat: seat.Name}
			}
		}
		return rules.Audience{}
	}
	secret := slices.Clone(notes)
	for i, note := range secret {
		secret[i].For, secret[i].GistFor = narrow(note.For), narrow(note.GistFor)
	}
	return secret
}

// entryFor returns what a seat may read of an entry, if anything.
func (t *Table) entryFor(seat rules.Seat, e *journal.Entry) (Entry, bool) {
	if e == nil {
		return Entry{}, false
	}
	shown := Entry{ID: t.idFor(seat, e.Seq), At: e.At, Author: e.Author.Name, Secret: e.Secret, Notes: notesFor(t.Game, seat, e.Notes)}
	if seat.GM || seat.Is(e.Author) {
		shown.Line = e.Line
	}
	return shown, shown.Line != "" || len(shown.Notes) > 0
}

// repeat is the result of a request that was carried out before.
func (t *Table) repeat(seat rules.Seat, e *journal.Entry) Result {
	if e == nil {
		return Result{}
	}
	return t.resultOf(seat, e, t.Game)
}

func (t *Table) resultOf(seat rules.Seat, e *journal.Entry, before ruleset.Game) Result {
	result := Result{ID: t.idFor(seat, e.Seq), Secret: e.Secret, Notes: notesFor(t.Game, seat, e.Notes)}
	result.Pending = t.questionsFor(seat, only(t.Open, func(a *action) bool { return a.ID == e.Action }), false)
	if before == t.Game {
		return result
	}
	var shown []rules.ID
	for _, fight := range t.Game.Fights() {
		if !slices.ContainsFunc(before.Fights(), func(old display.Fight) bool { return old.ID == fight.ID && old.Round == fight.Round }) {
			result.Fights, shown = t.appendFight(result.Fights, seat, fight), append(shown, fighters(fight)...)
		}
	}
	earlier := before.Cast()
	for _, c := range only(t.Game.Cast(), seat.Plays) {
		glance := t.glanceFor(seat, c)
		old := rules.ByID(earlier, rules.IDOf(c))
		if !slices.Contains(shown, rules.IDOf(c)) && (old == nil || !reflect.DeepEqual(glance, glanceOf(before, old))) {
			result.Changed = append(result.Changed, glance)
		}
	}
	return result
}

func glanceOf(g ruleset.Game, c rules.Character) display.Glance {
	glance, p := g.Glance(c), c.Who()
	if glance.ID, glance.Name, glance.Side = p.ID, p.Name, p.Side; p.Hidden {
		glance.Conditions = append(glance.Conditions, "hidden")
	}
	return glance
}

// An outlook is what is the same in every seat's view of a game. It is worked out once for all who follow the table.
type outlook struct {
	game    ruleset.Game
	facts   []display.Item
	fights  []display.Fight
	glances map[rules.ID]display.Glance
}

func (t *Table) outlook() *outlook {
	if t.lastOutlook.game != t.Game {
		t.lastOutlook = outlook{t.Game, t.Game.Facts(), t.Game.Fights(), map[rules.ID]display.Glance{}}
	}
	return &t.lastOutlook
}

func (t *Table) glanceFor(seat rules.Seat, c rules.Character) display.Glance {
	glances := t.outlook().glances
	glance, known := glances[rules.IDOf(c)]
	if !known {
		glance = glanceOf(t.Game, c)
		glances[glance.ID] = glance
	}
	if seat.Plays(c) {
		return glance
	}
	return glance.Outward()
}

func (t *Table) sheetFor(seat rules.Seat, c rules.Character) *display.Sheet {
	var sheet display.Sheet
	if seat.Plays(c) {
		sheet = t.Game.Sheet(c)
		p := c.Who()
		var standing []string
		for _, s := range p.Always {
			standing = append(standing, s.Key+"="+s.Answer)
		}
		if p.RealDice {
			standing = append(standing, "rolls real dice")
		}
		sheet.AddList("Always", standing...)
		sheet.AddList("Played by", p.Players...)
		if p.Notes != "" {
			sheet.AddList("Notes", p.Notes)
		}
	}
	sheet.Glance = t.glanceFor(seat, c)
	return &sheet
}

func fighters(fight display.Fight) []rules.ID {
	ids := make([]rules.ID, len(fight.Order))
	for i, place := range fight.Order {
		ids[i] = place.ID
	}
	return ids
}

// appendFight adds a fight to a list, unless the seat can see nobody in it.
func (t *Table) appendFight(list []Fight, seat rules.Seat, fight display.Fight) []Fight {
	shown, cast := Fight{ID: fight.ID, Stage: fight.Stage}, t.Game.Cast()
	for _, place := range fight.Order {
		if c := rules.ByID(cast, place.ID); seat.Sees(c) {
			fighter := Fighter{Glance: t.glanceFor(seat, c), Go: fight.Go == place.ID}
			if seat.Plays(c) {
				fighter.Initiative = &place.Initiative
			}
			shown.Order = append(shown.Order, fighter)
		}
	}
	if len(shown.Order) == 0 {
		return list
	}
	return append(list, shown)
}

func (t *Table) questionsFor(seat rules.Seat, actions []*action, soFar bool) []Question {
	var list []Question
	for _, a := range actions {
		told := soFar
		for _, q := range a.Waiting {
			switch c := t.character(q.Who); {
			case seat.Plays(c):
				shown := Question{For: nameOf(c), ID: q.Code, Key: q.Key, Rule: q.Rule, Text: q.Text, Options: q.Options, Barred: q.Barred, Optional: q.Optional, Command: q.Command, Roll: q.Roll, Sealed: q.Sealed}
				if !seat.GM && q.Veiled != "" {
					shown.Text = q.Veiled
				}
				if told {
					shown.SoFar, told = notesFor(t.Game, seat, a.Told), false
				}
				list = append(list, shown)
			case c != nil && seat.Sees(c) && len(c.Who().Players) > 0 && (!a.Secret || seat.Is(a.Owner)):
				list = appendOnce(list, nameOf(c))
			case seat.Is(a.Owner):
				list = appendOnce(list, nameOf(nil))
			}
		}
	}
	return list
}

// appendOnce says that someone is waited for, and not on how many questions.
func appendOnce(list []Question, name string) []Question {
	if slices.ContainsFunc(list, func(q Question) bool { return q.For == name }) {
		return list
	}
	return append(list, Question{For: name})
}

// View returns the table as a seat sees it.
func (t *Table) View(ctx context.Context, seat rules.Seat) (*View, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.catchUp(ctx); err != nil {
		return nil, err
	}
	return t.viewFor(seat), nil
}

func (t *Table) viewFor(seat rules.Seat) *View {
	view := &View{Name: t.Name(), System: t.system.Name, Facts: t.outlook().facts, Pending: t.questionsFor(seat, t.Open, true)}
	var fighting []rules.ID
	for _, fight := range t.outlook().fights {
		view.Fights, fighting = t.appendFight(view.Fights, seat, fight), append(fighting, fighters(fight)...)
	}
	for _, c := range seen(t.Game, seat) {
		if seat.Plays(c) {
			view.Plays = append(view.Plays, nameOf(c))
		}
		if !slices.Contains(fighting, rules.IDOf(c)) {
			view.Others = append(view.Others, t.glanceFor(seat, c))
		}
	}
	return view
}
