package seen

import (
	"reflect"
	"slices"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A Result is what a seat sees of its own command. Its JSON names are a promise.
type Result struct {
	// ID is the entry's. It is empty if the command only looked.
	ID     string `json:"id,omitempty"`
	Secret bool   `json:"secret,omitempty"`
	Notes  []Note `json:"notes"`
	// Meanwhile holds what happened by itself just before: questions that timed out.
	Meanwhile []Entry `json:"meanwhile,omitempty"`
	// Changed shows the characters whom the command changed, and Fights those in which it began a round.
	Changed []display.Glance `json:"changed,omitempty"`
	Fights  []Fight          `json:"fights,omitempty"`
	Pending []Question       `json:"pending,omitempty"`

	Sheet *display.Sheet  `json:"sheet,omitempty"`
	Table *View           `json:"table,omitempty"`
	Log   []Entry         `json:"log,omitempty"`
	Lists []display.Group `json:"lists,omitempty"`
	// Earlier says that there is a session or a scene before the one that a recap is of.
	Earlier bool `json:"earlier,omitempty"`
	// Odds are a command's, and RollOdds those of dice notation.
	Odds     *odds.Report `json:"odds,omitempty"`
	RollOdds *odds.Roll   `json:"roll_odds,omitempty"`
	Moves    []string     `json:"moves,omitempty"`
}

// A Note is one thing that happened, as a seat may read it.
type Note struct {
	Rule string      `json:"rule"`
	Text string      `json:"text"`
	Roll *rules.Card `json:"roll,omitempty"`
	// Suggests is a command that the note recommends.
	Suggests string `json:"suggests,omitempty"`
	// Suggestion is the same as a verb and its values, to send back as they are.
	Suggestion *Selection `json:"suggestion,omitempty"`
	// Reason is the text of a note that recommends a command, without that command.
	Reason string `json:"reason,omitempty"`
	// Detail marks one of many steps that a later note sums up.
	Detail bool `json:"detail,omitempty"`
}

// A Selection is a verb, with values for the parameters of its offer.
type Selection = rules.Selection

// An Entry is one command of the log, as a seat may read it.
type Entry struct {
	ID     string    `json:"id"`
	At     time.Time `json:"at"`
	Author string    `json:"author"`
	// Line is there for its author and the GM.
	Line   string `json:"line,omitempty"`
	Secret bool   `json:"secret,omitempty"`
	// Scene is the title of the side scene that it was in.
	Scene string `json:"scene,omitempty"`
	// BetweenScenes is set if it was in several side scenes, and not in the main one.
	BetweenScenes bool   `json:"between_scenes,omitempty"`
	Notes         []Note `json:"notes"`
}

// Result shows the seat what its command did. With a nil before, it leaves out the characters and fights that changed.
func (f Filter) Result(e *journal.Entry, before *Moment) Result {
	result := Result{ID: f.EntryID(e.Seq), Secret: e.Secret, Notes: f.Notes(e.Notes)}
	if a := f.Action(e.Action); a != nil {
		result.Pending = f.appendQuestions(nil, a, nil)
	}
	if before == nil || before.Game == f.Game {
		return result
	}
	var inNewRound ruleset.Part
	for _, fight := range f.ownFights() {
		sameRound := func(old display.Fight) bool { return old.ID == fight.ID && old.Round == fight.Round }
		if !slices.ContainsFunc(before.Fights(), sameRound) {
			result.Fights = f.appendFight(result.Fights, fight)
			inNewRound = inNewRound.With(fight.IDs()...)
		}
	}
	for _, c := range f.castIn(f.Affected(before)) {
		if !f.Seat.Plays(c) || inNewRound.Has(c.Who().ID) {
			continue
		}
		old := before.Game.Character(c.Who().ID)
		if old == nil || !reflect.DeepEqual(f.glance(c), before.glance(old)) {
			result.Changed = append(result.Changed, f.glance(c))
		}
	}
	return result
}
