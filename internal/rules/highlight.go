package rules

// A Highlight is something that a recap mentions. It is kept with its entry, and its JSON names are the file format.
type Highlight struct {
	Kind HighlightKind `json:"kind"`
	// Name is what the character was called at the time.
	Name string `json:"name,omitempty"`
	// Text says what was gained or learned, or what a scene is called.
	Text   string   `json:"text,omitempty"`
	Amount int      `json:"amount,omitempty"`
	For    Audience `json:"for,omitzero"`
	// SideScene is the title of the one that it happened in. It is filled in from the entry when a recap reads it.
	SideScene string `json:"-"`
}

// A HighlightKind says what happened.
type HighlightKind string

// The kinds of highlight. The last two mark where one part of the log ends and the next begins.
const (
	Fought       HighlightKind = "fought"
	Frenzied     HighlightKind = "frenzied"
	Fell         HighlightKind = "fell"
	Died         HighlightKind = "died"
	Gained       HighlightKind = "gained"
	Learned      HighlightKind = "learned"
	SceneBegan   HighlightKind = "scene"
	SessionEnded HighlightKind = "session"
)

// Highlight keeps something about c for recaps. Unless it is for everyone, only c's players and the GM read it.
func (t *Table) Highlight(c Character, h Highlight) {
	if t.Worded && t.err == nil && t.probe == nil {
		t.highlights = append(t.highlights, h.about(c))
	}
}

// about names the character, who may be nil, and keeps a hidden one hidden.
func (h Highlight) about(c Character) Highlight {
	if c == nil {
		return h
	}
	h.Name = c.Who().Name
	if !h.For.Everyone || c.Who().Hidden {
		h.For = Audience{Character: c.Who().ID}
	}
	return h
}

// Highlights lists the frenzies, falls and deaths that were marked, and then all that was given to [Table.Highlight].
func (t *Table) Highlights() (list []Highlight) {
	for _, mark := range t.marks {
		h := Highlight{For: Everyone}
		switch {
		case mark.Event.Frenzy:
			h.Kind = Frenzied
		case mark.Event == Falls:
			h.Kind = Fell
		case mark.Event == Dies:
			h.Kind = Died
		default:
			continue
		}
		list = append(list, h.about(mark.Who))
	}
	return append(list, t.highlights...)
}
