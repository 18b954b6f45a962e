package w20

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// A totem is a power that always works, for each of a pack. Its pack boon is the modifiers that test pack-boon.

type totemRules struct {
	Points       int `data:"points" range:"0..30" help:"What a totem has for its own Rage, Gnosis and Willpower."`
	EachSpareDot int `data:"each-spare-dot" range:"0..10" help:"What each dot of Totem beyond its cost adds to that."`
}

// A totemRow is what a totem has besides the keys of any power.
type totemRow struct {
	Cost   int              `data:"cost" range:"0..50" help:"The dots of Totem that the pack needs, all told."`
	Renown chronicle.Renown `data:"renown" help:"The temporary Renown that each member gains or loses, once."`
	Awards chronicle.Renown `data:"awards" help:"What it adds to each later award of Renown."`
	Pool   pointPool        `data:"pool" help:"The points that the pack can draw on in each story."`
}

// A Bond is what one member has of the pack's totem.
type Bond struct {
	// Choice is one of the totem's, or "" until it is made.
	Choice string `json:"choice,omitempty"`
	// Honoured lists the totems that have given their Renown.
	Honoured []string `json:"honoured,omitempty"`
}

// totem returns the totem that someone typed the name of, or nil.
func (d *data) totem(typed string) *power {
	if p := d.power(typed); p != nil && p.Kind == packTotem {
		return p
	}
	return nil
}

// totemOf returns the totem of c's pack, or nil.
func (g *Game) totemOf(c *Character) *power {
	if i := g.packIndex(c.Pack); i >= 0 {
		return datafile.Get(g.data.Powers, g.Packs[i].Totem)
	}
	return nil
}

// activeTotem is [Game.totemOf], but is nil while the pack has broken the ban.
func (g *Game) activeTotem(c *Character) *power {
	if g.packCalled(c.Pack).Suspended {
		return nil
	}
	return g.totemOf(c)
}

func (g *Game) appendActiveTotem(list []effects.Known, c *Character) []effects.Known {
	if patron := g.activeTotem(c); patron != nil {
		return append(list, effects.Known{Power: &patron.Power, Choice: c.Bond.Choice})
	}
	return list
}

// chooseTotem gives a pack the totem and the ratings that a line says.
func (g *Game) chooseTotem(t *rules.Table, pack *Pack, a *packArgs) {
	switch totem := g.data.totem(a.Totem); {
	case a.Totem == "":
	case words.Same(a.Totem, "none"):
		*pack = Pack{Name: pack.Name}
	case totem == nil:
		t.Stop(words.InKey("totem", words.Unknown("totem", display.Words(g.totemMeanings()), a.Totem)))
	case totem.Name != pack.Totem:
		*pack = Pack{Name: pack.Name, Totem: totem.Name}
	}
	rate := func(rating, given *int) {
		switch {
		case given == nil:
		case pack.Totem == "":
			t.RejectField("totem", "those ratings are a totem's, so give totem=", "choose a totem first")
		default:
			*rating = *given
		}
	}
	rate(&pack.Rage, a.Rage)
	rate(&pack.Gnosis, a.Gnosis)
	rate(&pack.Willpower, a.Willpower)
}

func totemDots(members []*Character) (dots int) {
	for _, c := range members {
		dots += c.Dots.Of(totem)
	}
	return dots
}

// totemPoints is what a totem has for its own ratings, in a pack with so many dots.
func (g *Game) totemPoints(p *power, dots int) int {
	return g.data.Totems.Points + max(0, dots-p.Totem.Cost)*g.data.Totems.EachSpareDot
}

// foretellTotem gives a form its budgets, even when the line leaves the totem as it is.
func (g *Game) foretellTotem(t *rules.Table, pack Pack, members []*Character) {
	dots := totemDots(members)
	t.Foretell("totem-dots", dots)
	if p := g.data.totem(pack.Totem); p != nil {
		t.Foretell("totem-points", g.totemPoints(p, dots))
	}
}

func (g *Game) requireCanAfford(t *rules.Table, pack Pack, members []*Character) {
	p := g.data.totem(pack.Totem)
	if p == nil {
		return
	}
	dots := totemDots(members)
	t.Require(dots >= p.Totem.Cost, ruleTotem,
		"%s costs %d dots of Totem, and %s has %d", p, p.Totem.Cost, pack.Name, dots)
	points := g.totemPoints(p, dots)
	used := pack.Rage + pack.Gnosis + pack.Willpower
	t.Require(used <= points, ruleTotem, "%s has %d points for Rage, Gnosis and Willpower, not %d", p, points, used)
}

func (g *Game) tellOfTotem(t *rules.Table, pack Pack) {
	p := g.data.totem(pack.Totem)
	if p == nil {
		g.tellPack(t, pack, "%s has no totem now.", pack.Name)
		return
	}
	text := fmt.Sprintf("%s follows %s", pack.Name, p)
	if pack.Rage+pack.Gnosis+pack.Willpower > 0 {
		text += fmt.Sprintf(", of Rage %d, Gnosis %d and Willpower %d", pack.Rage, pack.Gnosis, pack.Willpower)
	}
	g.tellPack(t, pack, "%s", strings.TrimSpace(text+". "+p.Text))
}

// settleBond follows any change to c's pack or its totem.
func (g *Game) settleBond(t *rules.Table, c *Character) {
	p := g.totemOf(c)
	if p == nil || !slices.Contains(p.Choices.Words, c.Bond.Choice) {
		c.Bond.Choice = ""
	}
	if g.activeTotem(c) == nil || c.Dead || slices.Contains(c.Bond.Honoured, p.Name) {
		return
	}
	c.Bond.Honoured = append(slices.Clip(c.Bond.Honoured), p.Name)
	ruleset.Post(t, g, c, "following "+p.String(), func() {
		for _, v := range chronicle.Virtues {
			if amount := *p.Totem.Renown.Of(v); amount != 0 {
				c.AddRenown(&g.data.Renown, v, amount)
				t.Whisper(c, ruleTotem, "For following %s, %s gets %+d %s.", p, c, amount, v)
			}
		}
	})
	if c.Bond.Choice != "" {
		return
	}
	for _, choice := range p.Choices.Words {
		reason := fmt.Sprintf("%s can choose %s's boon “%s”", c.Name, p, words.Label(choice))
		t.Suggest(c, ruleTotem, reason, "choose-boon "+syntax.Typed(c.Name)+" "+choice)
	}
}

// warnOfTooFewDots follows an edit that may have left a totem unpaid.
func (g *Game) warnOfTooFewDots(t *rules.Table) {
	for _, pack := range g.Packs {
		p, members := g.data.totem(pack.Totem), g.packMembers(pack.Name)
		if dots := totemDots(members); members != nil && dots < p.Totem.Cost {
			t.Advise(ruleTotem, "%s costs %d dots of Totem, and %s now has %d.", p, p.Totem.Cost, pack.Name, dots)
		}
	}
}

type banArgs struct {
	Name string `arg:"PACK..." label:"Pack" words:"pack" help:"Which pack."`
}

func (g *Game) breakBan(t *rules.Table, a *banArgs) { g.suspend(t, a.Name, true) }

func (g *Game) atone(t *rules.Table, a *banArgs) { g.suspend(t, a.Name, false) }

func (g *Game) suspend(t *rules.Table, typed string, suspended bool) {
	names := display.Words(g.packMeanings())
	i, err := FindName("pack", names, typed)
	if err != nil {
		t.Stop(words.InKey("pack", err))
		return
	}
	pack := g.packCalled(names[i])
	p := g.data.totem(pack.Totem)
	switch {
	case p == nil:
		t.Refuse(ruleTotem, "%s has no totem", pack.Name)
	case suspended && pack.Suspended:
		t.Refuse(ruleTotem, "%s has already broken the ban", pack.Name)
	case suspended:
		g.tellPack(t, pack, "%s has broken %s's ban, and has nothing from it until it atones.", pack.Name, p)
	case !pack.Suspended:
		t.Refuse(ruleTotem, "%s has nothing to atone for", pack.Name)
	default:
		g.tellPack(t, pack, "%s has atoned, and has %s's favour again.", pack.Name, p)
	}
	settle := g.watchHealthLevels(t)
	pack.Suspended, pack.Boon = suspended, 0
	g.putPack(pack)
	for _, c := range g.packMembers(pack.Name) {
		g.settleBond(t, c)
	}
	settle()
}

// watchHealthLevels is called before a change to what a totem gives, which may be levels of health.
// What it returns is called after the change, and fells those whom it has left with too few.
func (g *Game) watchHealthLevels(t *rules.Table) (settle func()) {
	wereUp := slices.DeleteFunc(slices.Clone(g.Characters), g.isDown)
	return func() {
		for _, c := range g.Characters {
			hasFallen := g.isDown(c) && slices.Contains(wereUp, c)
			if hasFallen {
				t.Tell(ruleTotem, "Without the totem's strength, %s falls.", c)
			}
			if hasFallen || c.Damage.Total() > g.boxes(c) {
				(*host)(g).Settle(t, c)
			}
		}
	}
}

func (g *Game) totemMeanings() (list []display.Meaning) {
	for i := range g.data.Powers {
		if p := &g.data.Powers[i]; p.Kind == packTotem {
			list = append(list, p.meaning(fmt.Sprintf("It costs %d dots. %s", p.Totem.Cost, p.Text)))
		}
	}
	return append(list, display.Meaning{Word: "none", Label: "No totem", Help: "The pack follows none."})
}

// addPack shows what c has of the pack. It names no other member, since one may be hidden.
func (g *Game) addPack(sheet *display.Sheet, c *Character) {
	pack, p := g.packCalled(c.Pack), g.totemOf(c)
	if p == nil {
		return
	}
	items := []display.Item{display.Word("totem", p.Name).Reading(p.String())}
	add := func(holds bool, item display.Item) {
		if holds {
			items = append(items, item)
		}
	}
	add(pack.Suspended, display.Name("the ban is broken").Keyed("suspended"))
	add(c.Bond.Choice != "", display.Word("chosen boon", c.Bond.Choice).Keyed("choice"))
	add(c.Bond.Choice == "" && p.Choices.Words != nil, display.Name("has a boon to choose").Keyed("unchosen"))
	add(g.holdsBoon(c), display.Name("has the pack boon").Keyed("holds-boon"))
	left := g.poolLeft(c)
	for _, trait := range innateTraits {
		points := rules.Points{Current: *left.of(trait), Permanent: *p.Totem.Pool.of(trait)}
		add(points.Permanent > 0, display.Points("pool of "+trait.title(), points).Keyed("pool-"+string(trait)))
	}
	ratings := fmt.Sprintf("Rage %d, Gnosis %d, Willpower %d", pack.Rage, pack.Gnosis, pack.Willpower)
	add(pack.Rage+pack.Gnosis+pack.Willpower > 0, display.Text("the spirit has", ratings).Keyed("ratings"))
	sheet.Add("Pack", items...)
	sheet.AddDetails("totem", p.String(),
		display.Text("text", p.Text), display.Flag("pack boon", p.Reads(factPackBoon)),
		display.Number("rage", pack.Rage), display.Number("gnosis", pack.Gnosis),
		display.Number("willpower", pack.Willpower))
}
