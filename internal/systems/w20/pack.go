package w20

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Pack is what its members share once they have a totem. They are those whose sheets have its name.
// The game's list of packs is replaced, never changed in place.
type Pack struct {
	Name  string `json:"name"`
	Totem string `json:"totem"`
	Favour
	// Boon is whom the totem's pack boon serves in this scene.
	Boon rules.ID `json:"boon,omitempty"`
}

// Favour is how a pack stands with its totem.
type Favour struct {
	// Rage, Gnosis and Willpower are the totem spirit's own.
	Rage      int `json:"rage,omitempty" data:"rage" range:"0..10"`
	Gnosis    int `json:"gnosis,omitempty" data:"gnosis" range:"0..10"`
	Willpower int `json:"willpower,omitempty" data:"willpower" range:"0..10"`
	// Drawn is what has been taken from the pools in this story.
	Drawn     pointPool `json:"drawn,omitzero" data:"drawn"`
	Suspended bool      `json:"suspended,omitempty" data:"suspended"`
}

// packCalled returns the pack of a name. One that has no totem has only that name.
func (g *Game) packCalled(name string) Pack {
	if i := g.packIndex(name); i >= 0 {
		return g.Packs[i]
	}
	return Pack{Name: name}
}

func (g *Game) packIndex(name string) int {
	if name == "" {
		return -1
	}
	if i := slices.IndexFunc(g.Packs, func(p Pack) bool { return p.Name == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(g.Packs, func(p Pack) bool { return words.SameName(p.Name, name) })
}

// putPack stores a pack, or forgets one that has no totem.
func (g *Game) putPack(pack Pack) {
	packs := slices.Clone(g.Packs)
	i := g.packIndex(pack.Name)
	switch {
	case i >= 0 && pack.Totem == "":
		packs = slices.Delete(packs, i, i+1)
	case i >= 0:
		packs[i] = pack
	case pack.Totem != "":
		packs = append(packs, pack)
	}
	g.Packs = packs
}

func (c *Character) isOfPack(name string) bool { return c.Pack != "" && words.SameName(c.Pack, name) }

// packMembers lists a pack's living members.
func (g *Game) packMembers(name string) (members []*Character) {
	for _, c := range g.Characters {
		if !c.Dead && c.isOfPack(name) {
			members = append(members, c)
		}
	}
	return members
}

// tellPack tells each member's players, and the GM once.
func (g *Game) tellPack(t *rules.Table, pack Pack, format string, args ...any) {
	if !t.Worded {
		return
	}
	note := rules.Note{Rule: ruleTotem.ID, Text: fmt.Sprintf(format, args...)}
	for _, c := range g.packMembers(pack.Name) {
		note.To = append(note.To, c.ID)
	}
	t.Add(note)
}

type packArgs struct {
	Name      string       `arg:"PACK..." label:"Name" words:"pack" as:"text" help:"The pack's name, new or old."`
	Members   []*Character `key:"members" help:"All who are in it from now on."`
	Totem     string       `key:"totem" words:"totem" help:"The spirit that the pack follows, or none."`
	Rage      *int         `key:"rage" label:"The totem's Rage" range:"0..10" detail:"yes" help:"The spirit's own Rage."`
	Gnosis    *int         `key:"gnosis" label:"The totem's Gnosis" range:"0..10" detail:"yes" help:"Its Gnosis."`
	Willpower *int         `key:"willpower" label:"The totem's Willpower" range:"0..10" detail:"yes" help:"Its Willpower."`
	Rename    string       `key:"rename" label:"New name" help:"Another name for the pack."`
}

func (g *Game) formPack(t *rules.Table, a *packArgs) {
	name := words.Tidy(a.Name)
	if old := g.packMembers(name); old != nil {
		name = old[0].Pack
	}
	t.Stop(words.InKey("pack", rules.CheckName(name)))
	settle := g.watchHealthLevels(t)
	if a.Members != nil {
		g.setMembers(t, name, a.Members)
	}
	members := g.packMembers(name)
	if members == nil {
		t.RejectField("members", "nobody is in "+name+"; say who is, with members=", "pick who is in the pack")
		return
	}
	pack := g.packCalled(name)
	before := pack
	g.chooseTotem(t, &pack, a)
	g.foretellTotem(t, pack, members)
	if pack != before {
		g.requireCanAfford(t, pack, members)
		g.putPack(pack)
		g.tellOfTotem(t, pack)
	}
	if a.Rename != "" {
		g.renamePack(t, pack, a.Rename)
	}
	for _, c := range g.Characters {
		g.settleBond(t, c)
	}
	settle()
	g.forgetEmptyPacks(t)
	if a.Members != nil {
		g.warnOfTooFewDots(t)
	}
	if a.Members == nil && a.Rename == "" && pack == before {
		t.Advise(ruleTotem, "Nothing changes for %s.", name)
	}
}

func (g *Game) setMembers(t *rules.Table, name string, members []*Character) {
	for _, c := range g.Characters {
		isIn, wasIn := slices.Contains(members, c), c.isOfPack(name)
		switch {
		case isIn && !wasIn:
			c.Pack, c.Bond.Choice = name, ""
			t.Whisper(c, ruleTotem, "%s joins the pack %s.", c, name)
		case wasIn && !isIn:
			c.Pack = ""
			t.Whisper(c, ruleTotem, "%s leaves the pack %s.", c, name)
		}
	}
}

func (g *Game) renamePack(t *rules.Table, pack Pack, typed string) {
	name := words.Tidy(typed)
	t.Stop(words.InKey("rename", rules.CheckName(name)))
	if g.packMembers(name) != nil && !words.SameName(name, pack.Name) {
		t.RejectField("rename", "there is already a pack called "+name, "there is already a pack called "+name)
	}
	g.tellPack(t, pack, "The pack %s is now called %s.", pack.Name, name)
	for _, c := range g.Characters {
		if c.isOfPack(pack.Name) {
			c.Pack = name
		}
	}
	g.putPack(Pack{Name: pack.Name})
	pack.Name = name
	g.putPack(pack)
}

// forgetEmptyPacks keeps a later pack of the same name from having a totem that it has not paid for.
func (g *Game) forgetEmptyPacks(t *rules.Table) {
	for _, pack := range g.Packs {
		isMember := func(c *Character) bool { return c.isOfPack(pack.Name) }
		if !slices.ContainsFunc(g.Characters, isMember) {
			g.putPack(Pack{Name: pack.Name})
			t.Advise(ruleTotem, "Nobody is left in %s, so it no longer has a totem.", pack.Name)
		}
	}
}

// checkPacks keeps a file from taking away a totem that a pack follows.
func (g *Game) checkPacks() error {
	for _, pack := range g.Packs {
		if g.data.totem(pack.Totem) == nil {
			return fmt.Errorf("%s follows %s, which would not be a totem of the table's data", pack.Name, pack.Totem)
		}
	}
	return nil
}

func (g *Game) packMeanings() (list []display.Meaning) {
	for _, meaning := range ruleset.InUse(g.Characters, func(c *Character) []string { return []string{c.Pack} }) {
		var names []string
		for _, c := range g.packMembers(meaning.Word) {
			names = append(names, c.Name)
		}
		meaning.Help = cmp.Or(words.And(names), "Nobody") + "."
		list = append(list, meaning)
	}
	return list
}
