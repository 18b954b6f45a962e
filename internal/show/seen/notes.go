package seen

import (
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// isIn reports whether a seat is among an audience.
func isIn(g ruleset.Game, seat rules.Seat, audience rules.Audience) bool {
	switch {
	case seat.GM || audience.Everyone:
		return true
	case audience.Seat != "" && words.Same(audience.Seat, seat.Name):
		return true
	}
	return seat.Plays(g.Character(audience.Character))
}

// Notes shows the seat what it may read of some notes.
func (f Filter) Notes(notes []rules.Note) []Note {
	var shown []Note
	for _, note := range notes {
		switch {
		case f.Seat.GM && note.PlayersOnly:
		case isIn(f.Game, f.Seat, note.For) || f.playsAny(note.To):
			shown = append(shown, Note{
				Rule: note.Rule, Text: note.Text, Roll: note.Roll.Explained(), Detail: note.Detail,
				Suggests: note.Suggests, Suggestion: f.selection(note.Suggests), Reason: note.Reason(),
			})
		case isIn(f.Game, f.Seat, note.GistFor):
			shown = append(shown, Note{Rule: note.Rule, Text: note.Gist, Detail: note.Detail})
		}
	}
	return shown
}

func (f Filter) playsAny(ids []rules.ID) bool {
	return slices.ContainsFunc(ids, func(id rules.ID) bool { return f.Seat.Plays(f.Game.Character(id)) })
}

// selection reads a suggested line. It is nil if there is none, or if a character that it names is gone.
func (f Filter) selection(text string) *Selection {
	if text == "" {
		return nil
	}
	line, err := syntax.ParseLine(text)
	command := f.System.Command(line.Verb)
	if err != nil || command == nil {
		return nil
	}
	bound, err := command.Read(line, ruleset.ScopeOf(f.Game, f.Seat))
	if err != nil {
		return nil
	}
	return &Selection{Verb: command.Name, Values: bound.Values()}
}

// Entry shows the seat an entry, and reports whether it may read any of it.
func (f Filter) Entry(e *journal.Entry) (shown Entry, readable bool) {
	shown = Entry{ID: f.EntryID(e.Seq), At: e.At, Author: e.Author.Name, Secret: e.Secret, Notes: f.notesOf(e)}
	if e.Where != nil {
		shown.Scene = e.Where.Scene
		shown.BetweenScenes = !e.Where.Main && e.Where.Scene == ""
	}
	if f.Seat.GM && f.wasAt(e) || f.Seat.Is(e.Author) {
		shown.Line = e.Line
	} else if e.Secret && !f.Seat.Is(e.Owner) {
		shown.Author = rules.GM.Name // One who learns only what was done to them must not learn who did it.
	}
	return shown, shown.Line != "" || len(shown.Notes) > 0
}

// EntryID returns what the seat knows an entry by.
func (f Filter) EntryID(seq int64) string {
	if f.Seat.GM {
		return strconv.FormatInt(seq, 10)
	}
	return f.Codes.OfEntry(seq)
}

// SeqOf is the reverse of EntryID. It is 0 for text that is not an entry's id.
func (f Filter) SeqOf(id string) int64 {
	seq, err := strconv.ParseInt(id, 10, 64)
	if err != nil || !f.Seat.GM {
		seq = f.Codes.entryOf(id)
	}
	if seq < 1 || seq > f.Head {
		return 0
	}
	return seq
}

// Recalling makes a note that says what became of an action, such as "Undone". The action's line
// may hold secrets, so others are reminded of it by the first thing that they were told.
func (m *Moment) Recalling(rule *rules.Rule, fate, line string, told []rules.Note, owner rules.Seat) rules.Note {
	note := rules.Note{Rule: rule.ID, Text: fate + ": " + line}
	if !owner.GM {
		note.For.Seat = owner.Name
	}
	// Those to whom these very words were addressed, as by a whisper, have read them already.
	for _, earlier := range told {
		if earlier.Text == line {
			note.To = append(note.To, earlier.To...)
		}
	}
	public := m.For(rules.Seat{}).Notes(told)
	private := slices.IndexFunc(told, func(n rules.Note) bool { return n.For.Character != 0 })
	switch {
	case len(public) > 0 && m.namesHidden(public[0].Text):
		note.Gist, note.GistFor = fate+": an earlier action.", rules.Everyone
	case len(public) > 0:
		note.Gist, note.GistFor = fate+": "+public[0].Text, rules.Everyone
	case private >= 0:
		note.Gist, note.GistFor = fate+": "+told[private].Text, told[private].For
	}
	return note
}

func (m *Moment) namesHidden(text string) bool {
	return slices.ContainsFunc(m.Game.Cast(), func(c rules.Character) bool {
		return c.Who().Hidden && strings.Contains(text, c.Who().Name)
	})
}
