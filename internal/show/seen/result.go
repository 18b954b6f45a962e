package seen

import (
	"time"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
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

// A Question is one that waits. A seat that cannot answer it learns only whom it is for.
type Question struct {
	For string `json:"for"`
	// ForID is that character's id on screens. It is empty for the GM.
	ForID string `json:"for_id,omitempty"`

	ID      string          `json:"id,omitempty"`
	Key     string          `json:"key,omitempty"`
	Rule    string          `json:"rule,omitempty"`
	Text    string          `json:"text,omitempty"`
	Options []string        `json:"options,omitempty"`
	Barred  []stored.Barred `json:"barred,omitempty"`
	// Brief is the text without its instructions for typing, if it has any.
	Brief string `json:"brief,omitempty"`
	// Choices has every answer: the Options, and then those that are Barred.
	Choices []Choice `json:"choices,omitempty"`
	Riders  []Rider  `json:"riders,omitempty"`
	// Optional is set if it takes its default once the same character answers the question before it.
	Optional bool `json:"optional,omitempty"`
	// Command is set if a command can answer it, as well as the options.
	Command bool `json:"command,omitempty"`
	// Verbs lists the commands that can answer it, where the question says.
	Verbs []string `json:"verbs,omitempty"`
	// FoeID is the id of the character whom such a command is most likely aimed at, if the seat sees them.
	FoeID string `json:"foe_id,omitempty"`
	// Dice are what to pick up, for a roll made by hand.
	Dice *stored.Dice `json:"dice,omitempty"`
	// Roll is set if it asks for a roll made by hand, and Sealed if nobody sees the answer until all are in.
	Roll   bool `json:"roll,omitempty"`
	Sealed bool `json:"sealed,omitempty"`
	// Odds has a row for each option, if they were asked for and are quick to work out.
	Odds *odds.Report `json:"odds,omitempty"`
	// SoFar is what the action has shown, for one who comes back to it.
	SoFar []Note `json:"so_far,omitempty"`
}

// A View is the table at a glance.
type View struct {
	Name   string         `json:"name"`
	System string         `json:"system"`
	Facts  []display.Item `json:"facts"`
	// Plays names the characters that the seat may act for.
	Plays  []string `json:"plays,omitempty"`
	Fights []Fight  `json:"fights,omitempty"`
	// Others are the characters in none of those fights.
	Others   []display.Glance `json:"others,omitempty"`
	Pending  []Question       `json:"pending,omitempty"`
	Requests []Request        `json:"requests,omitempty"`
	// Scenes lists the open ones, if there are several. The fights and the questions are of those that are followed.
	Scenes []Scene `json:"scenes,omitempty"`
}

// A Fight is one fight's order.
type Fight struct {
	// ID is not for players, since it counts hidden characters.
	ID    rules.ID `json:"-"`
	Stage string   `json:"stage"`
	Progress
	Order []Fighter `json:"order"`
}

// Progress is a fight's stage as separate values.
type Progress struct {
	Round int `json:"round"`
	// Phase is the part of the round as a fixed word, and Pass counts the passes of one that repeats.
	Phase string `json:"phase,omitempty"`
	Pass  int    `json:"pass,omitempty"`
	// OnFloor says that results are being recorded. Callable is the GM's list, by id, of those who could be in for
	// a Rage round, while nobody has said who is.
	OnFloor  bool     `json:"on_floor,omitempty"`
	Callable []string `json:"callable,omitempty"`
	// RollCall tells every seat that the GM has yet to say who is in.
	RollCall bool `json:"roll_call,omitempty"`
	// Ground lists what has become of the place.
	Ground []string `json:"ground,omitempty"`
}

// A Fighter is a place in a fight's order.
type Fighter struct {
	display.Glance
	// Initiative is left out for another's character, where it could give away the sheet.
	Initiative *int `json:"initiative,omitempty"`
	Go         bool `json:"go,omitempty"`
}
