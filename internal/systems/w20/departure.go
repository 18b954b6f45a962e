package w20

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// A Departure keeps the turn of one who left a fight, so that coming back gives nothing afresh.
type Departure struct {
	Who rules.ID `json:"who"`
	// During is the number of the turn in which they left.
	During int  `json:"during"`
	Turn   Turn `json:"turn"`
}

// departureOf returns the index of c's departure, or -1.
func (f *Fight) departureOf(c *Character) int {
	return slices.IndexFunc(f.Departures, func(d Departure) bool { return d.Who == c.ID })
}

func (f *Fight) noteDeparture(c *Character) {
	f.forgetDeparture(c) // A line may name someone twice.
	f.Departures = append(slices.Clip(f.Departures), Departure{Who: c.ID, During: f.Turn, Turn: c.Turn})
}

func (f *Fight) forgetDeparture(c *Character) {
	if i := f.departureOf(c); i >= 0 {
		f.Departures = slices.Delete(slices.Clone(f.Departures), i, i+1)
	}
}

// resumeTurn gives one who comes back to a fight the turn that they would have had by staying.
// One who is new to the fight gets a whole turn.
func (g *Game) resumeTurn(t *rules.Table, f *Fight, c *Character) {
	i := f.departureOf(c)
	if i < 0 {
		g.grantFreeActions(t, c)
		return
	}
	c.Turn = f.Departures[i].Turn
	missed := f.Turn - f.Departures[i].During
	for range missed {
		c.Turn = g.turnAfter(&c.Turn)
	}
	if missed > 0 {
		g.grantFreeActions(t, c)
	}
	f.forgetDeparture(c)
}
