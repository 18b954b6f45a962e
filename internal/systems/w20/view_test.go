package w20_test

import (
	"slices"
	"testing"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/w20"
)

func TestASheetGivesItsValuesTyped(t *testing.T) {
	g := pair(t, "shift Mara crinos forced")
	g.Do("fight Mara")
	g.Do("use Mara red-second")
	g.Do("hurt Mara 1B+2L")
	g.Do("split Mara claw:2 dodge:1")
	sheet := g.Sheet(g.Named("Mara"))
	g.WantItems(sheet.Groups, "physical", "Physical", "strength=7 dexterity=4 stamina=5")
	g.WantItems(sheet.Groups, "now", "Now", "damage=3 actions-left=2 "+
		"split=2 dice of Dexterity + Brawl and 1 die of Dexterity + Athletics")
	for _, want := range []struct{ key, title, items string }{
		{"identity", "Identity", "kind=garou breed=homid auspice=ahroun tribe=Fianna rank=2 glory=0 xp=20"},
		{"form", "Hispo", "form=hispo like=hispo breed-form=0 strength=6 dexterity=5 stamina=5 manipulation=0"},
		{"health", "Health", "level=injured bashing=1 lethal=2 aggravated=0 silver=0 penalty=1"},
		{"specialty", "brawl:claws", "trait=brawl text=claws"},
		{"weapon", "claw", "trait=dexterity second-trait=brawl difficulty=6 damage=8 adds-strength=1 " +
			"type=aggravated silver=0 gun=0 ranged=0 carried=0 usual=1"},
		{"power", "bramble-hide", "kind=gift level=1 action=1 always=0 gnosis=1 " +
			"trait=stamina second-trait=survival difficulty=7 dice-modifier=2"},
		{"effect", "red-second", "dice-modifier=2 turns=1"},
		{"share", "Dexterity + Athletics", "trait=dexterity second-trait=athletics dice=1"},
	} {
		g.WantItems(sheet.Details, want.key, want.title, want.items)
	}
}

func TestEachStatusHasItsKind(t *testing.T) {
	g := pair(t, `fight Mara
		use Mara red-second
		rage-actions Mara 2
		hurt Mara 4B
		set Mara realm=umbra
		set Thug frenzy=fox realm=caught`)
	wanted := map[string][]display.Status{
		"Mara": {
			{Kind: "wounds", Label: "-2 dice", Amount: 2},
			{Kind: "stunned-next", Label: "stunned next turn"},
			{Kind: "umbra", Label: "in the Umbra"},
			{Kind: "extra-actions", Label: "2 extra actions", Amount: 2},
			{Kind: "effect", Label: "Red Second", Of: "red-second"},
		},
		"Thug": {{Kind: "frenzy", Label: "fox", Of: "fox"}, {Kind: "caught", Label: "in the Gauntlet"}},
	}
	for name, want := range wanted {
		if got := g.Glance(g.Named(name)).Statuses; !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", name, got, want)
		}
	}
	if got := g.Glance(g.Named("Mara")).ShapeKey; got != "homid" {
		t.Errorf("Mara's shape is %q", got)
	}
}

func TestAFightGivesItsPhaseAndPass(t *testing.T) {
	g := pair(t, "fight Mara")
	for _, step := range []struct {
		line, phase string
		pass        int
	}{{"rage-actions Mara 1", "declarations", 0}, {"begin", "actions", 0}, {"next", "rage", 1}} {
		g.Do(step.line)
		if f := g.Fights()[0]; f.Phase != step.phase || f.Pass != step.pass {
			t.Errorf("after %s it is %s, pass %d", step.line, f.Phase, f.Pass)
		}
	}
}

func TestMeaningsUseTheDatasNumbers(t *testing.T) {
	g := pair(t, "")
	g.WantHelp("Mara", "weapon", "knife", "Rolls Dexterity + Melee at difficulty 6, then 4 dice of lethal damage.")
	g.WantHelp("Thug", "weapon", "knife", "")
	g.WantHelp("Mara", "form", "crinos",
		"Gives Strength +4, Dexterity +1, Stamina +3, Manipulation -3 and Appearance 0.")
	g.WantHelp("Mara", "power", "red-second", "Costs 1 Rage, gives +2 dice on damage and lasts 1 turn.")
	g.WantHelp("Thug", "power", "red-second", "")
	g.WantHelp("Mara", "advance", "brawl", "Raises it from 3 to 4 for 6 XP.")
	g.WantHelp("Mara", "advance", "red-second", "")
	g.WantHelp("Thug", "advance", "red-second", "Learns this level 2 gift for 10 XP.")
	g.WantHelp("Mara", "share", "dodge", "Rolls Dexterity + Athletics at difficulty 5, or 9 against guns.")
	g.WantHelp("Mara", "gauntlet", "town", "Rolls Gnosis at difficulty 7.")
	g.WantHelp("Mara", "moon", "full", "Garou roll Rage at difficulty 4, and regain 4 on first seeing it.")
}

func TestEveryFixedChoiceHasAMeaning(t *testing.T) {
	g := pair(t, "")
	for _, command := range w20.System().Commands {
		for _, p := range command.Of(grammar.Placed, grammar.Keyed) {
			if len(p.Choices) == 0 || p.Vocabulary == "" {
				continue
			}
			if got := display.Words(g.Vocabulary(p.Vocabulary, nil)); !slices.Equal(got, p.Choices) {
				t.Errorf("%s %s takes %v, and explains %v", command.Name, p.Name, p.Choices, got)
			}
		}
	}
}
