package keyset

import "strings"

// A Field is one value of a file: text, or a list of Items, or a mapping of Fields.
type Field struct {
	Key, Place    string
	Text          string
	Items, Fields []Field
	// Line is its line in a file of text, or 0.
	Line int
	// Advice is shown in place of the key's own error if the value does not fit. The file's reader sets it
	// when it knows the cause.
	Advice string
	// Garbled marks what a spreadsheet has rewritten, such as a date. It fits no key that takes numbers.
	// It always has Advice.
	Garbled bool
	// IsAssumed marks a value that the file left out, and its reader filled in.
	IsAssumed bool
	// Foreign marks a value from another program. If it does not fit, it is noted,
	// since nobody can mend that file by hand.
	Foreign bool
}

// Empty reports whether the field has no value at all. An empty list counts as a value.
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
