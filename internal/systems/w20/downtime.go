package w20

import (
	"cmp"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// Downtime is a character's own time, which does not move the table's clock.
type Downtime struct {
	Rationed bool       `json:"rationed,omitempty"`
	Left     rules.Span `json:"left,omitempty"`
}

// Downtime returns c's, wherever it is kept.
func (g *Game) Downtime(c *Character) *Downtime { return g.variant().Downtime(c) }

const unlimited = "unlimited"

func (d *Downtime) String() string {
	if !d.Rationed {
		return unlimited
	}
	return d.Left.String()
}

// set reads a length of time, or the word unlimited.
func (d *Downtime) set(typed string) error {
	if words.Same(typed, unlimited) {
		*d = Downtime{}
		return nil
	}
	var left rules.Span
	err := left.UnmarshalText([]byte(typed))
	if err == nil {
		*d = Downtime{Rationed: true, Left: left}
	}
	return err
}

func (d *Downtime) inWords() string {
	if !d.Rationed {
		return unlimited
	}
	if d.Left == 0 {
		return "used up"
	}
	return words.Time(d.Left)
}

// key takes text, since a screen sets downtime with the verb of that name.
func (d *Downtime) key() keyset.Key {
	key := keyset.Plain("downtime", "The downtime left, if it is rationed.", "a time such as 3d, or unlimited",
		d.String, d.set)
	key.Kind, key.Meanings, key.Lenient = syntax.Text, downtimeMeanings, true
	return key
}

func (d *Downtime) addToSheet(sheet *display.Sheet) {
	if d.Rationed {
		sheet.AddList("Downtime", d.inWords())
		sheet.AddDetails("downtime", "Downtime", display.Seconds("left", d.Left))
	}
}

// Has reports whether there is time for something.
func (d *Downtime) Has(span rules.Span) bool { return !d.Rationed || d.Left >= span }

// Require refuses what there is no time for.
func (d *Downtime) Require(t *rules.Table, c *Character, span rules.Span, rule *rules.Rule) {
	if d.Has(span) {
		return
	}
	left := "no"
	if d.Left > 0 {
		left = words.Time(d.Left) + " of"
	}
	t.Require(false, rule, "that takes %s, and %s has %s downtime left", words.Time(span), c, left)
}

// Spend takes time that [Downtime.Require] has passed, or that the GM has forced.
func (d *Downtime) Spend(t *rules.Table, c *Character, span rules.Span) {
	if d.Rationed {
		t.Charge(c, "downtime-minutes", int(span/rules.Minute))
	}
	d.Left = max(0, d.Left-span)
}

// A ration is a length of time as it was typed, or the word unlimited.
type ration string

// Units are those of a span, and one that is 1 for no limit.
func (ration) Units() []syntax.Unit {
	return append(rules.Span(0).Units(), syntax.Unit{Name: unlimited, High: 1})
}

// Compose writes a span, unless there is no limit.
func (ration) Compose(numbers []int) string {
	if numbers[len(numbers)-1] == 1 {
		return unlimited
	}
	return rules.Span(0).Compose(numbers)
}

var downtimeMeanings = []display.Meaning{
	{Word: "8h", Label: "8 hours", Help: "Allows 8 hours of work and rest."},
	{Word: "1d", Label: "A day", Help: "Allows 24 hours of work and rest."},
	{Word: "7d", Label: "A week", Help: "Allows 7 days of work and rest."},
	{Word: unlimited, Help: "Stops counting the character's time."},
}

type downtimeArgs struct {
	Who  *Character `arg:"NAME" several:"yes" help:"Whose time."`
	Time ration     `arg:"TIME..." words:"downtime" sample:"1d" help:"How much there is from now." typing:"Write it as 3d, or unlimited."`
}

func (g *Game) rationDowntime(t *rules.Table, a *downtimeArgs) {
	d := g.Downtime(a.Who)
	t.Stop(words.InKey("time", d.set(string(a.Time))))
	t.Whisper(a.Who, ruleDowntime, "%s's downtime is %s.", a.Who, d.inWords())
}

// Night is a night's sleep.
const Night = 8 * rules.Hour

// RestArgs are the arguments of rest.
type RestArgs struct {
	Who  *Character `arg:"NAME" several:"yes" help:"Who rests."`
	Time rules.Span `arg:"[TIME...]" label:"How long" help:"How long. A night, if not given." typing:"Write it as 12h or 3d."`
}

// Rest is the verb rest. It heals as the clock would, out of the character's own time.
func (g *Game) Rest(t *rules.Table, a *RestArgs) {
	c, span, downtime := a.Who, cmp.Or(a.Time, Night), g.Downtime(a.Who)
	if c.Dead {
		t.RefuseAsNeedless(ruleHealth, "%s is dead", c)
		return
	}
	t.Require(!g.Fighting(c), ruleDowntime, "%s is in a fight", c)
	t.Require(c.Frenzy == calm, ruleFrenzy, "%s is in frenzy", c)
	requireNotHeld(t, c)
	g.requireInAWorld(t, c)
	downtime.Require(t, c, span, ruleDowntime)
	// Time that nobody counts would otherwise heal any wound at a tap.
	if isHurt := c.Damage.Total()+c.EssenceLost > 0; isHurt && !downtime.Rationed {
		allowed := t.HasLeave("%s wants to rest for %s, and heal. Is there time?", c, words.Time(span))
		if !allowed {
			t.Whisper(c, ruleDowntime, "The GM says that %s has no time to rest.", c)
			return
		}
	}
	downtime.Spend(t, c, span)
	t.Whisper(c, ruleDowntime, "%s rests for %s.", c, words.Time(span))
	g.rest(t, c, span)
	g.variant().Rested(g, c, span)
	g.endLapsedEffects(t, c)
}
