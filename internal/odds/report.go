package odds

import (
	"fmt"
	"slices"
)

// A Report is what a command would do. Its JSON names are a promise.
type Report struct {
	// For and Key name the question that the rows answer, if there is one.
	For string `json:"for,omitempty"`
	Key string `json:"key,omitempty"`
	// Dice is what the one who acts would pick up first: "5 dice at difficulty 6".
	Dice string `json:"dice,omitempty"`
	// DiceCount and Difficulty are that roll's numbers, as its card would give them. Each is 0 if it has none.
	DiceCount  int `json:"dice_count,omitempty"`
	Difficulty int `json:"difficulty,omitempty"`

	Rows        []Row    `json:"rows"`
	Assumptions []string `json:"assumptions,omitempty"`
	// Partial says that figures are left out, since they depend on what the reader cannot know.
	Partial bool `json:"partial,omitempty"`
}

// HasFigures reports whether any row has a chance.
func (r *Report) HasFigures() bool {
	return slices.ContainsFunc(r.Rows, func(row Row) bool { return len(row.Chances) > 0 })
}

// Leaves reports whether any row leaves more than a share unexplored.
func (r *Report) Leaves(share float64) bool {
	return slices.ContainsFunc(r.Rows, func(row Row) bool { return row.Unresolved > share })
}

// After returns the report with only the row of one answer, or nil if it has no such row.
func (r *Report) After(answer string) *Report {
	i := slices.IndexFunc(r.Rows, func(row Row) bool { return row.Answer == answer })
	if i < 0 {
		return nil
	}
	narrowed := *r
	narrowed.Rows = r.Rows[i : i+1 : i+1]
	return &narrowed
}

// Assume states an assumption.
func (r *Report) Assume(format string, args ...any) {
	r.Assumptions = append(r.Assumptions, fmt.Sprintf(format, args...))
}

// A Row is the chances after one answer.
type Row struct {
	Answer string `json:"answer,omitempty"`
	// Summary is the gravest few chances, in one line.
	Summary string   `json:"summary"`
	Chances []Chance `json:"chances"`
	// Unresolved is the chance of the paths that were not followed. No other figure includes it.
	Unresolved float64 `json:"unresolved"`
	// TooLarge says that most of the paths were not followed. The row then has no chances, and its summary says so.
	TooLarge bool `json:"too_large,omitempty"`
}

// A Chance is how likely one event is for one character.
type Chance struct {
	Who   string  `json:"who,omitempty"`
	Event string  `json:"event"`
	Text  string  `json:"text"`
	P     float64 `json:"p"`
	// Main marks the chance that a button shows. It is of the same event in every row of a report.
	Main bool `json:"main,omitempty"`
	// An event with an amount also has its unit, its mean, and the chance of each amount.
	Unit   string   `json:"unit,omitempty"`
	Mean   float64  `json:"mean,omitempty"`
	Spread []Amount `json:"spread,omitempty"`
}

// An Amount is one of an event's, with its chance.
type Amount struct {
	Value float64 `json:"value"`
	P     float64 `json:"p"`
}
