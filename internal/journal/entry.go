// Package journal keeps what happened at each table.
//
// A table's state is a JSON document. Each entry records its changes to that
// document, with old and new values, so loading a table never runs a rule and a
// later fix to a rule never rewrites an old fight. Where the entries are kept is the
// business of a [Store].
package journal

import (
	"time"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// An Entry is one command, as it was carried out. Its JSON names are the file format.
type Entry struct {
	// Seq counts from 1 at each table.
	Seq    int64      `json:"-"`
	At     time.Time  `json:"at"`
	Author rules.Seat `json:"author"`
	// Request is the author's own id for the command, if it sent one.
	Request string `json:"-"`
	Line    string `json:"line"`
	Secret  bool   `json:"secret,omitempty"`

	// Where is set for an entry that was made while several scenes were open, unless it was for all of them.
	Where *Where `json:"where,omitempty"`

	// An action that waits for answers takes several entries. Action is the
	// Seq of its first, and Owner is who began it.
	Action int64      `json:"action"`
	Owner  rules.Seat `json:"owner"`
	Status Status     `json:"status"`
	// Rolled is set if the action has rolled so far.
	Rolled bool `json:"rolled,omitempty"`
	// Answered is set if anyone but the owner has had a say in the action, even by a standing answer.
	Answered bool `json:"answered,omitempty"`
	// With lists the later actions that were unwound along with this one. They are undone and redone as one.
	With []int64 `json:"with,omitempty"`
	// Dropped lists those of them that were still waiting, and so cannot be redone.
	Dropped []int64 `json:"dropped,omitempty"`

	Answers []stored.Answer `json:"answers,omitempty"`
	Notes   []rules.Note    `json:"notes,omitempty"`
	Changes []Change        `json:"changes,omitempty"`
	// Highlights are in the entry with which an action ends.
	Highlights []rules.Highlight `json:"highlights,omitempty"`
}

// Where says who was at hand for an entry. It is fixed then, so that one who moves on keeps the log that they saw.
type Where struct {
	// Scene is the title of the side scene, if it was in only one.
	Scene string `json:"scene,omitempty"`
	// Only lists the seats that were there. The main scene has any seat that is in no other, so with it,
	// Main is set and Except lists those that were not.
	Only   []string `json:"only,omitempty"`
	Main   bool     `json:"main,omitempty"`
	Except []string `json:"except,omitempty"`
}

// Includes reports whether a seat was there. The zero seat, which is the table as a whole, always was.
func (w *Where) Includes(seat rules.Seat) bool {
	switch {
	case w == nil || seat == rules.Seat{}:
		return true
	case w.Main:
		return words.Index(w.Except, seat.Name) < 0
	}
	return words.Index(w.Only, seat.Name) >= 0
}

// Actions lists the actions that the entry is about.
func (e *Entry) Actions() []int64 { return append([]int64{e.Action}, e.With...) }

// Stands reports whether the entry left its action in force.
func (e *Entry) Stands() bool { return e.Status != Undone && e.Status != Cancelled }

// Status is where an entry leaves its action.
type Status string

// Where an action can stand.
const (
	Waiting   Status = "waiting"
	Done      Status = "done"
	Cancelled Status = "cancelled"
	Undone    Status = "undone"
	Redone    Status = "redone"
	// Upgraded marks the entry of an upgrade, which nobody gave and nobody can undo.
	Upgraded Status = "upgraded"
)
