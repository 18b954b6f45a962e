package ruleset

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
)

// Files is how a system's characters come from files and go to them.
type Files interface {
	// Keys lists what a file can say of a character.
	Keys(g Game, c rules.Character) keyset.Keys
	// ReadStatBlocks finds the characters in plain text, by the game's own words.
	ReadStatBlocks(g Game, text string) []Draft
	// ReadsAsKeys reports whether a draft from YAML fits a sheet as it stands, and has nothing of a stat block's.
	ReadsAsKeys(g Game, d Draft) bool
	// CountRatings counts the lines that start with one of the game's traits and its rating.
	CountRatings(g Game, lines []string) int
	// Import adds the characters, or updates those of the same name. It goes on past a fault, to find them all,
	// so a game in which it found any must be thrown away.
	Import(g Game, t *rules.Table, drafts []Draft) ([]Imported, Faults)
	// Export gives what a blank sheet needs to become c's, as far as the seat may know.
	Export(g Game, c rules.Character, seat rules.Seat) Draft
}

// A Draft is a character as a file gives it, before any system has read it.
type Draft struct {
	// Place is where it is in its file: "line 3".
	Name, Place string
	// Line is where it starts in a file of text, or 0.
	Line   int
	Fields []keyset.Field
	// IsStatBlock is set if it was read from plain text.
	IsStatBlock bool
	// IsExplained is set if it may have been written for people to read. The import then says what it assumed.
	IsExplained bool
	// Doubts are the places that could have been read in another way.
	Doubts []ImportRemark
	// Problem is why its reader could not use it. It is reported with the file's other faults.
	Problem error
	// Unplaced is what its reader found and knew no key for, each as "what: value".
	Unplaced []string
}

// Imported is what became of a draft. Its JSON names are a promise.
type Imported struct {
	Name string `json:"name"`
	// Outcome is added, updated or unchanged.
	Outcome     string       `json:"outcome"`
	Differences []Difference `json:"differences,omitempty"`
	// NotUnderstood is also kept in the sheet's notes.
	NotUnderstood []string `json:"not_understood,omitempty"`
	// Warnings are what the rules had to say of the sheet.
	Warnings []string `json:"warnings,omitempty"`
	// Remarks has both of those again, each with its line.
	Remarks []ImportRemark `json:"remarks,omitempty"`
}

// An ImportRemark is something in a file that deserves a look, and does not stop its import.
type ImportRemark struct {
	// Line is 0 if it is about the whole character, or the file is not text.
	Line int    `json:"line,omitempty"`
	Text string `json:"text"`
	// NotUnderstood is set if the text is the file's own, and is kept in the sheet's notes.
	NotUnderstood bool `json:"not_understood,omitempty"`
}

// What can become of a draft.
const (
	Added     = "added"
	Updated   = "updated"
	Unchanged = "unchanged"
)

// A Difference is one key of a sheet, before and after. A new character has no Old.
type Difference struct {
	Key string `json:"key"`
	Old string `json:"old,omitempty"`
	New string `json:"new"`
	// The rest is for people to read. Group gathers keys, such as the attributes.
	Label    string `json:"label,omitempty"`
	Group    string `json:"group,omitempty"`
	OldPlain string `json:"old_plain,omitempty"`
	NewPlain string `json:"new_plain,omitempty"`
}

func (d Difference) String() string {
	if d.Old == "" {
		return d.Key + " " + d.New
	}
	return d.Key + " " + d.Old + " → " + d.New
}

// Plain words the difference for someone who does not know the keys.
func (d Difference) Plain() string {
	return Difference{Key: d.Label, Old: d.OldPlain, New: d.NewPlain}.String()
}
