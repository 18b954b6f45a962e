package stored

import (
	"maps"
	"slices"
	"time"

	"snarl.example/snarl/internal/rules"
)

// An Action is a command on its way through the rules. While it waits for an answer it is stored as this.
// It goes on by running its rule again from the top, with the rolls and answers so far, and it changes
// the game only when it ends.
type Action struct {
	// ID is the number of its first entry.
	ID    int64      `json:"id"`
	Owner rules.Seat `json:"owner"`
	At    time.Time  `json:"at"`
	// Scene is the side scene that its owner ran when it began.
	Scene rules.ID `json:"scene,omitempty"`
	// Line is the command, and Shown the same without any sealed answer.
	Line  string `json:"line"`
	Shown string `json:"shown"`
	// Names pins the names on the line to characters, whatever they are called later.
	Names map[string]rules.ID `json:"names,omitempty"`
	// Groups pins each side, pack or crowd on the line to the names of those who were its members.
	Groups map[string][]string `json:"groups,omitempty"`

	Secret     bool `json:"secret,omitempty"`
	Forced     bool `json:"forced,omitempty"`
	Mod        int  `json:"mod,omitempty"`
	Difficulty *int `json:"difficulty,omitempty"`

	// NeedsLeave is set if the GM must allow its Mod or Difficulty before it can begin.
	NeedsLeave bool `json:"needs_leave,omitempty"`
	// Answered is set once anyone but the owner has had a say, even by a standing answer.
	Answered bool `json:"answered,omitempty"`

	Rolls   []Roll   `json:"rolls,omitempty"`
	Answers []Answer `json:"answers,omitempty"`
	// Ahead and Entered hold the answers and real dice that were given and are not used yet.
	Ahead   []Given `json:"ahead,omitempty"`
	Entered []Given `json:"entered,omitempty"`

	// Busy lists those who cannot begin another action until this one ends.
	Busy []rules.ID `json:"busy,omitempty"`
	// Told holds the notes that the action has shown so far.
	Told    []rules.Note `json:"told,omitempty"`
	Waiting []Question   `json:"waiting,omitempty"`
}

// A Roll is how one roll of an action fell.
type Roll struct {
	// Step names the roll: who made it, what for, and which time that came up.
	Step    string        `json:"step"`
	Outcome rules.Outcome `json:"outcome"`
}

// An Answer is how one question of an action was settled.
type Answer struct {
	// Step names the question: who was asked, its key, and which time it came up.
	Step   string `json:"step"`
	Word   string `json:"word"`
	Forced bool   `json:"forced,omitempty"`
	// Player is set if the answer is a player's command, which must run with that player's rights each time.
	Player string `json:"player,omitempty"`
	// Lapsed is set if nobody gave it, since a command came in first.
	Lapsed bool `json:"lapsed,omitempty"`
}

// Given returns the answer as it is given again, when its action goes on.
func (a Answer) Given() Given {
	g := Given{Value: a.Word, Forced: a.Forced, By: rules.GM}
	if a.Player != "" {
		g.By = rules.Seat{Name: a.Player}
	}
	return g
}

// A Given is an answer, or one roll of real dice, from a line.
type Given struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	// For is whose answer it is, or 0 for whoever is asked next.
	For    rules.ID   `json:"for,omitempty"`
	By     rules.Seat `json:"by"`
	Forced bool       `json:"forced,omitempty"`

	// Fresh is set while its own line is being carried out, since a mistake in it can still refuse that line.
	Fresh bool `json:"-"`
	// Step is the one question or roll that it was given for, if it was.
	Step string `json:"-"`
}

// Fits reports whether it may be used for a question or a roll.
func (g Given) Fits(step string) bool { return g.Step == "" || g.Step == step }

// Clone returns a copy to go on with. In it, nothing that earlier lines gave is marked Fresh.
func (a *Action) Clone() *Action {
	next := *a
	next.Names = map[string]rules.ID{}
	maps.Copy(next.Names, a.Names)
	next.Rolls = slices.Clone(a.Rolls)
	next.Answers = slices.Clone(a.Answers)
	next.Busy = slices.Clone(a.Busy)
	next.Told = slices.Clone(a.Told)
	next.Ahead = asStored(a.Ahead)
	next.Entered = asStored(a.Entered)
	return &next
}

// PinGroup remembers a group's members, if it has any. It replaces the map, which copies of the action share.
func (a *Action) PinGroup(typed string, members []string) {
	if members == nil {
		return
	}
	groups := map[string][]string{typed: members}
	maps.Copy(groups, a.Groups)
	a.Groups = groups
}

// asStored copies what was given as it would be read back from the journal.
func asStored(list []Given) []Given {
	list = slices.Clone(list)
	for i := range list {
		list[i].Fresh, list[i].Step = false, ""
	}
	return list
}

// Involved lists the characters that the action needs.
func (a *Action) Involved() []rules.ID {
	return slices.AppendSeq(slices.Clone(a.Busy), maps.Values(a.Names))
}

// AnswerAt finds the index of the answer that was given at a step, or gives -1.
func (a *Action) AnswerAt(step string) int {
	return slices.IndexFunc(a.Answers, func(answer Answer) bool { return answer.Step == step })
}

// RollAt returns how the roll of a step fell, if it has been made.
func (a *Action) RollAt(step string) (outcome rules.Outcome, made bool) {
	for _, roll := range a.Rolls {
		if roll.Step == step {
			return roll.Outcome, true
		}
	}
	return outcome, false
}
