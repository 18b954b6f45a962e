package w20

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/words"
)

// A foe is a sheet that is ready to be added to the table.
type foe struct {
	datafile.Named
	datafile.Place
	Title string         `data:"title" help:"What they are called at the table, if not by the entry's name."`
	Group string         `data:"group" help:"The heading that it goes under in the list."`
	Text  string         `data:"text" help:"What it is, for whoever picks it."`
	Sheet datafile.Pairs `data:"sheet" open:"sheet" help:"The keys of its sheet, as add takes them."`
	Arms  []Weapon       `data:"arms" help:"Weapons of its own."`
}

func (f *foe) String() string { return cmp.Or(f.Title, words.Label(f.Name)) }

func (f *foe) tokens() (tokens []syntax.Token) {
	for _, pair := range f.Sheet {
		value := cmp.Or(strings.Join(pair.Items, ","), pair.Value)
		tokens = append(tokens, syntax.Token{Key: pair.Key, Op: syntax.Assign, Value: value})
	}
	return tokens
}

type encounterArgs struct {
	Foe    string `arg:"FOE" label:"Who" words:"foe" help:"A ready sheet from the table's data."`
	Count  int    `key:"count" label:"How many" range:"1..100" help:"Several are numbered."`
	Name   string `key:"name" label:"Called" help:"What to call them, if not by the sheet's name."`
	Side   string `key:"side" help:"Their side, if not the sheet's."`
	Hidden bool   `flag:"hidden" help:"Keep them from the players."`
}

func (g *Game) encounter(t *rules.Table, a *encounterArgs) {
	f, err := FindRow("foe", g.data.Foes, a.Foe)
	if err != nil && len(g.data.Foes) == 0 {
		err = words.Frame("", err, " (include starter brings some, and save-foe makes one)")
	}
	if err != nil {
		t.Stop(words.InKey("foe", err))
		return
	}
	tokens := f.tokens()
	if a.Side != "" {
		tokens = append(tokens, syntax.Token{Key: "side", Op: syntax.Assign, Value: a.Side})
	}
	if a.Hidden {
		tokens = append(tokens, syntax.Token{Key: "hidden", Op: syntax.Assign, Value: "yes"})
	}
	common.AddCrowd(gameWithWeapons{g, f.Arms}, t, cmp.Or(a.Name, f.String()), max(a.Count, 1), tokens)
}

// A gameWithWeapons is a game whose newcomers have weapons of their own, which no key of a line can give.
type gameWithWeapons struct {
	*Game
	arms []Weapon
}

func (g gameWithWeapons) Add(p rules.Persona, like rules.Character) rules.Character {
	c := g.Game.Add(p, like).(*Character)
	c.Arms = g.arms
	return c
}

// checkFoes tries each of the table's own foes, so that a mistake is found at its line and not in the middle of play.
func (g *Game) checkFoes() error {
	for i := range g.data.Foes {
		f := &g.data.Foes[i]
		if f.IsBundled() {
			continue
		}
		if err := cmp.Or(g.checkFoeKeys(f), common.TryAdding(g.emptyArmoury(f), f.String(), f.tokens())); err != nil {
			return f.Blame(err)
		}
	}
	return nil
}

// emptyArmoury copies the game without its cast, which could be large.
func (g *Game) emptyArmoury(f *foe) gameWithWeapons {
	return gameWithWeapons{g.Excerpt(ruleset.Part{}).Clone().(*Game), f.Arms}
}

func (g *Game) checkFoeKeys(f *foe) error {
	trial := g.emptyArmoury(f)
	keys := ruleset.SheetKeys(trial, trial.Add(rules.Persona{ID: trial.NewID()}, nil))
	for i, token := range f.tokens() {
		key, err := keys.Find("key", token.Key)
		switch {
		case err != nil:
		case key.Name == "name":
			err = errors.New("a foe's name goes in its title, since there can be several")
		default:
			err = key.Apply(token, true)
		}
		if err != nil {
			return f.Sheet[i].Blame(err)
		}
	}
	return nil
}

type saveFoeArgs struct {
	Who  *Character `arg:"NAME" help:"Whose sheet to keep."`
	As   string     `key:"as" label:"Save as" help:"Its name in the list. If left empty, Guard1 is saved as Guard, and replaces that foe."`
	Text string     `key:"text" label:"Description" help:"What it is, for the list."`
}

// personalKeys say who one character is, and so are no part of a ready sheet.
var personalKeys = []string{"name", "player", "hidden", "rolls", "xp"}

func (g *Game) saveFoe(t *rules.Table, a *saveFoeArgs) {
	title := cmp.Or(a.As, strings.TrimRight(a.Who.Name, "0123456789 "))
	name, err := words.Slug(title)
	if err == nil {
		err = rules.CheckName(title)
	}
	if err != nil {
		t.Stop(words.InKey("as", err))
		return
	}
	fields := append(g.readySheet(a.Who), keyset.Field{Key: "title", Text: title},
		keyset.Field{Key: "group", Text: "Saved at this table"}, keyset.Field{Key: "text", Text: a.Text})
	files, err := datafile.Replace(g.Files, "foes", Spelling(g.data.Foes, name), fields)
	if err != nil {
		t.Stop(err)
		return
	}
	g.SetDataFiles(t, files)
	t.Advise(rules.RuleSheet, "%s is now among the ready foes, unhurt and with full points.", title)
}

// readySheet gives the keys sheet and arms of a foe that is a fresh copy of c.
func (g *Game) readySheet(c *Character) []keyset.Field {
	trial := g.Clone().(*Game)
	persona := c.Persona
	persona.ID = trial.NewID()
	twin := trial.Add(persona, trial.character(c.ID)).(*Character)
	for _, trait := range innateTraits {
		*twin.points(trait) = rules.Full(twin.points(trait).Permanent)
	}
	blank := ruleset.AllKeys(trial, trial.Add(rules.Persona{ID: trial.NewID()}, nil))
	sheet, arms := keyset.Field{Key: "sheet", Fields: []keyset.Field{}}, keyset.Field{Key: "arms"}
	for i, key := range ruleset.AllKeys(trial, twin) {
		// A new sheet would fill these in from its breed and tribe, so they are written even at their defaults.
		isFilledIn := slices.Contains([]string{"rage", "gnosis", "willpower", "form", "realm"}, key.Name)
		switch {
		case key.Name == "arms":
			arms.Fields = append([]keyset.Field{}, key.Parts.Get().Fields...)
		case key.Set == nil || key.Ties || slices.Contains(personalKeys, key.Name):
		case isFilledIn || key.Get() != blank[i].Get():
			sheet.Fields = append(sheet.Fields, keyset.Field{Key: key.Name, Text: key.Get()})
		}
	}
	return []keyset.Field{sheet, arms}
}

func (g *Game) foeMeanings() (list []display.Meaning) {
	for i := range g.data.Foes {
		f := &g.data.Foes[i]
		help := cmp.Or(f.Text, "A ready sheet.")
		list = append(list, display.Meaning{Word: f.Name, Label: f.String(), Help: help, Group: f.Group})
	}
	return list
}
