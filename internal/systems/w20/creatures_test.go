package w20_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/systems/w20/w20test"
)

func TestAMistakeInAPeopleOrAFoeIsRefusedWithItsLine(t *testing.T) {
	const people = "fera:\n  mokole:\n    forms:\n      homid:\n"
	const foe = "foes:\n  imp:\n    sheet:\n      kind: human\n"
	table := playtest.New(t, "w20", 1, "include starter")
	before := string(table.State())
	for _, c := range []struct{ file, line, cause string }{
		{people + "      archid: {strength: 4}", "line 5", "archid needs like"},
		{people + "      archid: {like: crynos}", "line 5", "did you mean crinos"},
		{people + "      archid: {like: homid}", "line 5", "both like homid"},
		{people + "    breeds:\n      suchid: {like: lupus}", "line 6", "needs a form like lupus"},
		{people + "    rage: 12", "line 5", "from 0 to 10"},
		{people + "    bane: iron", "line 2", "its bane must be"},
		{people + "    powers: scales", "line 2", `unknown power "scales"`},
		{"fera:\n  mokole: {forms: {crinos: }}", "line 2", "needs the form homid"},
		{"fera:\n  none: {rage: 2}", "line 2", "none already means"},
		{"willpower: 3\ndelirium: [fleeing, fainted]", "line 2", `unknown condition "fainted"`},
		{foe + "      strengt: 3", "line 5", "did you mean strength"},
		{foe + "      weapons: bazooka", "line 5", `unknown weapon "bazooka"`},
		{foe + "      name: Bob", "line 5", "goes in its title"},
		{foe + "      form: crinos", "line 2", "no form but homid"},
		{foe + "      fera: corax", "line 2", "kind=fera"},
		{foe + "    title: a,b", "line 2", "cannot hold a comma"},
		{foe + "    arms:\n      tail: {pool: dex+brawling, damage: 3}", "line 6", "did you mean brawl"},
		{"foes:\n  imp: {sheet: {fera: corax, breed: metis}}", "line 2", "no metis breed"},
	} {
		err := table.Load(c.file)
		if err == nil || !strings.Contains(err.Error(), "x.yaml: "+c.line) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s\ngives %v, want %s and %q", c.file, err, c.line, c.cause)
		}
		if string(table.State()) != before {
			t.Fatalf("%s\nchanged the table", c.file)
		}
	}
}

func TestAPeopleWithNoHomidsStartsInABreedThatItHas(t *testing.T) {
	table := playtest.New(t, "w20", 1, "")
	if err := table.Load("fera: {mokole: {breeds: {suchid: {like: lupus, gnosis: 4}}}}"); err != nil {
		t.Fatal(err)
	}
	table.GM("add Sobek fera=mokole")
	table.GM("expect Sobek breed=suchid gnosis=4")
}

func TestASheetThatNoCreatureCouldHaveIsRefused(t *testing.T) {
	table := playtest.New(t, "w20", 1, "include starter")
	for keys, want := range map[string]string{
		"fera=ratkin form=corvid": `unknown form "corvid"`,
		"form=corvid fera=ratkin": `unknown form "corvid"`,
		"fera=corax breed=metis":  "no metis breed",
		"kind=spirit rage=0":      "from 1 to 10",
	} {
		table.Fails(rules.GM, "add Odd "+keys, want)
	}
}

func TestOnlyTheGMBringsFoesAndTheDeliriumOrSeesASpiritsEssence(t *testing.T) {
	ann := rules.Seat{Name: "Ann"}
	table := playtest.New(t, "w20", 1, `include starter
		add Mara player=Ann realm=umbra
		add Bane kind=spirit essence=77 charms=armor,possession
		use Bane armor
		use Bane possession Mara successes=1`)
	for _, line := range []string{"encounter guard", "save-foe Mara", "delirium Mara", "set Mara essence=3"} {
		table.Fails(ann, line, "only the GM")
	}
	if own := playtest.JSON(table.Must(ann, "show Mara")); strings.Contains(own, "Possession") {
		t.Errorf("Mara's sheet warns of the possession: %s", own)
	}
	if shown := playtest.JSON(table.Must(ann, "show Bane")); strings.Contains(shown, "75") {
		t.Errorf("Ann sees the Bane's Essence: %s", shown)
	}
}

// A sheet takes any word as a power, so a misspelt one would go unnoticed but for this.
func TestEveryReadyFoeHasRealPowersAndCanAttack(t *testing.T) {
	text, err := os.ReadFile("starter-foes.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var set struct{ Foes map[string]any }
	err = yaml.Unmarshal(text, &set)
	if err != nil || len(set.Foes) == 0 {
		t.Fatalf("there are %d foes: %v", len(set.Foes), err)
	}
	start := w20test.New(t, w20.System(), "include starter\nadd Mara")
	for name := range set.Foes {
		g := start.Copy()
		g.Do("encounter " + name + " name=Foe")
		g.Do("set Foe realm=material")
		g.Do("attack Foe Mara")
		foe, catalogue := g.Named("Foe").(*w20.Character), g.Game.(*w20.Game).Referee().Catalogue
		for _, entry := range slices.Concat(foe.Gifts, foe.Powers, foe.Charms, foe.Manoeuvres) {
			if power, _, _ := strings.Cut(entry, ":"); catalogue.Power(power) == nil {
				t.Errorf("%s has %s, which is no power", name, power)
			}
		}
	}
}
