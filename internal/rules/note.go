package rules

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// A Note is one thing that happened, in words, with who may read it.
// The GM reads every note; one with no audience is the GM's alone.
type Note struct {
	Rule string   `json:"rule"`
	Text string   `json:"text"`
	Roll *Card    `json:"roll,omitempty"`
	For  Audience `json:"for,omitzero"`
	// Gist is what those in GistFor read instead: a roll's result without its
	// pool, or the text without a hidden character's name.
	Gist    string   `json:"gist,omitempty"`
	GistFor Audience `json:"gist_for,omitzero"`
	// Suggests is a command that the note recommends to those in For.
	Suggests string `json:"suggests,omitempty"`
	// Detail marks one of many steps that a later note sums up.
	Detail bool `json:"detail,omitempty"`
	// PlayersOnly keeps the note from the GM, who reads the same thing in full in another note.
	PlayersOnly bool `json:"players_only,omitempty"`
	// To lists the characters to whose players the note is addressed, with 0 for the GM. They read it
	// whatever its audience is, and a front end that shows only what is public must deliver it to them.
	To []ID `json:"to,omitempty"`
}

// An Audience is everyone, or the players of one character, or one seat.
type Audience struct {
	Everyone  bool   `json:"everyone,omitempty"`
	Character ID     `json:"character,omitempty"`
	Seat      string `json:"seat,omitempty"`
}

// Everyone is the whole table.
var Everyone = Audience{Everyone: true}

// Tell tells the whole table, in the manner of fmt.Sprintf. Pass characters
// themselves and not their names: that is how a hidden one stays hidden.
func (t *Table) Tell(rule *Rule, format string, args ...any) {
	if t.Worded {
		t.tell(rule, format, args...)
	}
}

func (t *Table) tell(rule *Rule, format string, args ...any) {
	t.Add(publicNote(rule, format, args...))
}

// Whisper tells c's players and the GM. It is for what is on c's sheet.
func (t *Table) Whisper(c Character, rule *Rule, format string, args ...any) {
	if !t.Worded {
		return
	}
	note := Note{Rule: rule.ID, Text: capitalizeUnseen(fmt.Sprintf(format, args...))}
	to := Audience{Character: c.Who().ID}
	if veiled := capitalizeUnseen(sprintfVeiled(seenBy(c), format, args...)); veiled == note.Text {
		note.For = to
	} else {
		note.Gist, note.GistFor = veiled, to
	}
	t.Add(note)
}

// Echo tells c's players what a whisper has just told the GM and someone else.
func (t *Table) Echo(c Character, rule *Rule, format string, args ...any) {
	told := len(t.notes)
	t.Whisper(c, rule, format, args...)
	if len(t.notes) > told {
		t.notes[told].PlayersOnly = true
	}
}

// Confide passes the author's words to the players of some characters. A nil character is the GM.
func (t *Table) Confide(to []Character, text string) {
	note := Note{Rule: RuleWhisper.ID}
	if !t.Author.GM {
		note.For.Seat = t.Author.Name
	}
	var names []string
	for _, c := range to {
		if slices.Contains(note.To, IDOf(c)) {
			continue
		}
		note.To = append(note.To, IDOf(c))
		// Everyone who is addressed reads the same words, so a hidden name would reach the others.
		reader := Seat{GM: len(to) == 1}
		names = append(names, NameFor(reader, c))
	}
	note.Text = fmt.Sprintf("%s whispers to %s: %s", t.Author.Name, words.And(names), text)
	t.Add(note)
}

// Advise tells the GM alone.
func (t *Table) Advise(rule *Rule, format string, args ...any) {
	if t.Worded {
		t.Add(Note{Rule: rule.ID, Text: capitalizeUnseen(fmt.Sprintf(format, args...))})
	}
}

// Suggest recommends a command to c's players and the GM, or with a nil c to the GM alone.
// The reason must read as a sentence by itself, since a screen shows it without the line.
func (t *Table) Suggest(c Character, rule *Rule, reason, line string) {
	t.Add(Note{Rule: rule.ID, Text: reason + ": " + line, Suggests: line, For: Audience{Character: IDOf(c)}})
}

// Reason returns what was given to [Table.Suggest] as the reason. It is empty for any other note.
func (n Note) Reason() string {
	if n.Suggests == "" {
		return ""
	}
	return strings.TrimSuffix(n.Text, ": "+n.Suggests)
}

// Add records a note that is already worded.
func (t *Table) Add(note Note) {
	if t.Worded && t.err == nil && t.probe == nil {
		note.Detail = t.inDetail
		t.notes = append(t.notes, note)
	}
}

// InDetail runs steps whose notes are kept in the log, but need not be shown at once.
func (t *Table) InDetail(steps func()) {
	t.inDetail = true
	steps()
	t.inDetail = false
}

// Notes returns what was told before the table stopped.
func (t *Table) Notes() []Note { return t.notes }

func publicNote(rule *Rule, format string, args ...any) Note {
	note := Note{Rule: rule.ID, Text: capitalizeUnseen(fmt.Sprintf(format, args...))}
	var hidden []ID
	anyoneSeen := false
	for _, arg := range args {
		switch c, ok := arg.(Character); {
		case !ok:
		case !c.Who().Hidden:
			anyoneSeen = true
		case !slices.Contains(hidden, c.Who().ID):
			hidden = append(hidden, c.Who().ID)
		}
	}
	switch len(hidden) {
	case 0:
		note.For = Everyone
	case 1:
		note.For = Audience{Character: hidden[0]}
	}
	if len(hidden) > 0 && anyoneSeen {
		note.Gist, note.GistFor = capitalizeUnseen(sprintfVeiled(seenBy(nil), format, args...)), Everyone
	}
	return note
}
