package w20

import (
	"fmt"
	"time"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// A Sky ties the game clock to a real date, so that the moon moves with it.
type Sky struct {
	Date time.Time   `json:"date"`
	At   rules.Clock `json:"at"`
}

type moonArgs struct {
	When string `arg:"PHASE|DATE|today..." param:"when" label:"Phase or date" words:"moon" as:"text" sample:"today" help:"A phase, which stays; or a date such as 2025-03-14, from which the moon moves with the game clock."`
}

// ambiguousMoons are the words that name two phases, with the one that they are taken for.
var ambiguousMoons = []struct {
	word  string
	phase moon.Phase
}{{"crescent", moon.WaningCrescent}, {"half", moon.FirstQuarter}, {"gibbous", moon.WaxingGibbous}}

func (g *Game) setMoon(t *rules.Table, a *moonArgs) {
	g.Sky = nil
	for _, bare := range ambiguousMoons {
		if words.Same(a.When, bare.word) {
			g.Moon = bare.phase
			t.Tell(ruleMoon, "The moon is %s, which is taken to mean %s.", bare.word, phaseInWords(g.Moon))
			return
		}
	}
	err := g.Moon.UnmarshalText([]byte(a.When))
	if date, dateErr := moon.ParseTime(a.When, t.Now); dateErr == nil {
		g.Sky = &Sky{date, g.Clock}
		g.Moon = moon.At(date)
	} else if syntax.LooksLikeDice(a.When) {
		t.Stop(dateErr)
	} else if err != nil {
		t.Stop(err)
	}
	t.Tell(ruleRageRoll, "The moon is %s: Garou roll Rage at difficulty %d.",
		phaseInWords(g.Moon), g.data.Moons[g.Moon].Difficulty)
}

func (g *Game) followSky(t *rules.Table) {
	if g.Sky == nil {
		return
	}
	if now := moon.At(time.Unix(g.Sky.Date.Unix()+int64(g.Clock.Since(g.Sky.At)), 0)); now != g.Moon {
		g.Moon = now
		t.Tell(ruleMoon, "The moon is now %s.", phaseInWords(now))
	}
}

func phaseInWords(phase moon.Phase) string { return words.Spaced(phase.String()) }

// night numbers the nights, each from noon to noon.
func (g *Game) night() int { return g.Clock.Add(12 * rules.Hour).Day() }

// The moon can be seen from nightfall to daybreak.
const (
	nightfall = 18 * rules.Hour
	daybreak  = 6 * rules.Hour
)

func (g *Game) isDark() bool {
	timeOfDay := rules.Span(g.Clock) % rules.Day
	return timeOfDay >= nightfall || timeOfDay < daybreak
}

type seeMoonArgs struct {
	Who []*Character `arg:"NAME..." help:"Who sees it."`
}

func (g *Game) seeMoon(t *rules.Table, a *seeMoonArgs) {
	for _, c := range a.Who {
		t.RequireSeat(c)
		g.RequireCanAct(t, c)
		g.requireCanGainRage(t, c, ruleMoon)
		t.Require(g.isDark(), ruleMoon, "it is %s, and the moon stirs Rage only from 18:00 until 06:00", g.Clock.Time())
		t.Require(c.SawMoonOn != g.night(), ruleMoon,
			"%s has already seen the moon tonight; a night runs from noon to noon", c)
		c.SawMoonOn = g.night()
		gain := max(0, c.Rage.Permanent-c.Rage.Current)
		whose := ""
		if g.underAuspice(c) {
			whose = ", their auspice's own,"
		} else {
			gain = min(gain, g.data.Moons[g.Moon].Rage)
		}
		c.Rage.Current += gain
		t.Whisper(c, ruleMoon, "%s sees the %s moon%s and gains %d Rage, making %s.",
			c, phaseInWords(g.Moon), whose, gain, c.Rage)
		g.updateLostWolf(t, c)
	}
}

func (g *Game) moonMeanings() (list []display.Meaning) {
	for _, row := range g.data.Moons {
		help := fmt.Sprintf("Garou roll Rage at difficulty %d, and regain %d on first seeing it.",
			row.Difficulty, row.Rage)
		list = append(list, display.Meaning{Word: row.Name, Label: words.Label(row.Name), Help: help})
	}
	const help = "Takes the real moon of today, which then moves with the game clock."
	return append(list, display.Meaning{Word: "today", Help: help})
}
