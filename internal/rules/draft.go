package rules

import "strings"

// Files is how a system's characters come from files and go to them.
type Files interface {
	// Keys lists what a file can say of a character.
	Keys(g Game, c Character) Keys
	// Import adds the characters, or updates those of the same name.
	Import(g Game, t *Table, drafts []Draft) []Imported
	// Export gives what a blank sheet needs to become c's, as far as the seat may know.
	Export(g Game, c Character, seat Seat) Draft
}

// A Draft is a character as a file gives it, before any system has read it.
type Draft struct {
	// Place is where it is in its file: "line 3".
	Name, Place string
	Fields      []Field
	// Unplaced is what its reader found and knew no key for, each as "what: value".
	Unplaced []string
}

// A Field is one value of a file: text, or a list of Items, or a mapping of Fields.
type Field struct {
	Key, Place    string
	Text          string
	Items, Fields []Field
	// Foreign marks a value from another program. If it does not fit, it is noted, since nobody can mend that file by hand.
	Foreign bool
}

// Empty reports whether the field says nothing. An empty list does say something.
func (f Field) Empty() bool { return f.Text == "" && f.Items == nil && f.Fields == nil }

// Flat writes the value as a line would: "a,b", or "strong:2,quick:1".
func (f Field) Flat() string {
	var parts []string
	for _, item := range f.Items {
		parts = append(parts, item.Flat())
	}
	for _, field := range f.Fields {
		if field.Fields != nil {
			parts = append(parts, field.Key+" ("+field.Flat()+")")
		} else {
			parts = append(parts, strings.TrimSuffix(field.Key+":"+field.Flat(), ":"))
		}
	}
	return f.Text + strings.Join(parts, ",")
}

// Parts lets a file give a key's value one item, or one named entry, at a time.
type Parts struct {
	Get func() Field
	// Clear is nil for named entries, which take the place only of those of the same name.
	Clear func()
	Add   func(Field) error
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
}

func (d Difference) String() string {
	if d.Old == "" {
		return d.Key + " " + d.New
	}
	return d.Key + " " + d.Old + " → " + d.New
}
