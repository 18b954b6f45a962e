package seen

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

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

// View shows the table.
func (f Filter) View() *View {
	view := &View{Name: f.Name, System: f.System.Name, Facts: f.ownFacts(), Pending: f.Pending()}
	for _, fight := range f.ownFights() {
		view.Fights = f.appendFight(view.Fights, fight)
	}
	for _, c := range f.Bystanders() {
		view.Others = append(view.Others, f.Glance(c))
	}
	view.Plays, view.Requests, view.Scenes = namesOf(f.Played()), f.Requests(), f.Scenes()
	return view
}

// Bystanders lists those in sight who are in no fight of the seat's own scenes.
func (f Filter) Bystanders() []rules.Character {
	var fighting ruleset.Part
	for _, fight := range f.ownFights() {
		fighting = fighting.With(fight.IDs()...)
	}
	return slices.DeleteFunc(f.Cast(), func(c rules.Character) bool { return fighting.Has(c.Who().ID) })
}

// appendFight adds a fight to a list, unless the seat can see nobody in it.
func (f Filter) appendFight(list []Fight, fight display.Fight) []Fight {
	lineup, fighters := f.lineup(fight)
	if len(fighters) == 0 {
		return list
	}
	shown := Fight{ID: fight.ID, Stage: lineup.Stage, Progress: lineup.Progress, Order: make([]Fighter, len(fighters))}
	for i, place := range lineup.Order {
		shown.Order[i] = Fighter{Glance: f.Glance(fighters[i]), Initiative: place.Initiative, Go: place.Go}
	}
	return append(list, shown)
}

// lineup shows the order of a fight, and lists those whom the seat sees in it.
func (f Filter) lineup(fight display.Fight) (Lineup, []rules.Character) {
	progress := Progress{Round: fight.Round, Phase: fight.Phase, Pass: fight.Pass, Ground: fight.Ground}
	progress.OnFloor = fight.OnFloor
	progress.RollCall = len(fight.Callable) > 0
	if f.Seat.GM {
		for _, id := range fight.Callable {
			progress.Callable = append(progress.Callable, f.Codes.OfCharacter(id))
		}
	}
	lineup := Lineup{Stage: fight.Stage, Progress: progress, Order: make([]Place, 0, len(fight.Order))}
	fighters := make([]rules.Character, 0, len(fight.Order))
	for _, place := range fight.Order {
		c := f.Game.Character(place.ID)
		if !f.Seat.Sees(c) {
			continue
		}
		shown := Place{ID: f.glance(c).Code, Go: fight.Go == place.ID}
		if f.Seat.Plays(c) {
			shown.Initiative = new(place.Initiative)
		}
		lineup.Order = append(lineup.Order, shown)
		fighters = append(fighters, c)
	}
	return lineup, fighters
}
