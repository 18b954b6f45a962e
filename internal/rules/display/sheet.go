package display

// A Sheet is a whole character.
type Sheet struct {
	Glance
	Summary string  `json:"summary,omitempty"`
	Groups  []Group `json:"groups,omitempty"`
	Check   *Check  `json:"check,omitempty"`
	// Details holds, as separate values, what the Summary and the Groups say only in words.
	// It is for screens that lay a sheet out in their own way.
	Details []Group `json:"details,omitempty"`
	// Secrets are details that the character's own players must not read. The GM gets them among the Details.
	Secrets []Group `json:"-"`
}

// A Check says how items picked from a sheet make a roll: VERB NAME, the picks joined, and difficulty=.
type Check struct {
	Verb  string `json:"verb"`
	Join  string `json:"join"`
	Picks int    `json:"picks"`
	// Difficulty is the usual one, between Easiest and Hardest.
	Difficulty int      `json:"difficulty"`
	Easiest    int      `json:"easiest"`
	Hardest    int      `json:"hardest"`
	Flags      []string `json:"flags,omitempty"`
	// Dice is set if real dice can be entered for it.
	Dice bool `json:"dice,omitempty"`
}

// A Group is a titled part of a sheet.
type Group struct {
	// Key is a fixed word for screens to go by. Details of several things of a kind share one.
	Key   string `json:"key,omitempty"`
	Title string `json:"title"`
	Items []Item `json:"items"`
}

// Add appends a group, unless it is empty.
func (s *Sheet) Add(title string, items ...Item) {
	if len(items) > 0 {
		s.Groups = append(s.Groups, Group{Key: keyOf(title), Title: title, Items: items})
	}
}

// AddList appends a group of plain names, unless it is empty.
func (s *Sheet) AddList(title string, names ...string) {
	items := make([]Item, len(names))
	for i, name := range names {
		items[i] = Name(name)
	}
	s.Add(title, items...)
}

// AddDetails appends the values of one thing, such as a weapon or a store. The key is the kind of thing.
func (s *Sheet) AddDetails(key, title string, items ...Item) {
	if len(items) > 0 {
		s.Details = append(s.Details, Group{Key: key, Title: title, Items: items})
	}
}

// IsOfLines reports whether a group's items would run together if they shared a line, as a ledger's would.
func (g Group) IsOfLines() bool { return g.Key == "ledger" || g.Key == "problems" }
