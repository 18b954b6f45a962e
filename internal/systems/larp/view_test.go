package larp_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules/display"
)

// typedValues writes the items of the groups that have a key, from their typed fields alone.
func typedValues(groups []display.Group, key string) string {
	var values []string
	for _, group := range groups {
		if group.Key != key {
			continue
		}
		for _, item := range group.Items {
			switch item.Kind {
			case display.KindWord:
				values = append(values, item.Key+"="+item.Word)
			case display.KindPoints:
				values = append(values, fmt.Sprintf("%s=%d/%d", item.Key, item.Number, item.Max))
			case display.KindNumber, display.KindFlag:
				values = append(values, fmt.Sprintf("%s=%d", item.Key, item.Number))
			default:
				values = append(values, item.Key)
			}
		}
	}
	return strings.Join(values, " ")
}

func TestASheetGivesItsValuesWithoutProse(t *testing.T) {
	g := newGame(t,
		"add Ash breed=metis physical=strong:1/2,tough rage=7 gnosis=2 dodge=1/2 gifts=bramble-hide "+
			"weapons=silver-dagger",
		"add Bram kind=human", "use Ash bramble-hide", "fight", "move Ash 1")
	sheet := g.Sheet(g.find("Ash"))
	groups := slices.Concat(sheet.Groups, sheet.Details)
	for key, want := range map[string]string{
		"identity": "kind=garou breed=metis",
		"this-round": "normal-action=1 personal-activation=1 rage-actions=3 rage-to-spend=5 gnosis-allowed=1 " +
			"steps=3",
		"movement":            "steps=3 steps-if-only-moving=7", // Crinos has 4 steps, or 8, and one is taken.
		"retests":             "dodge=1/2 bramble-hide=physical",
		"physical":            "traits=2/3 adjectives form=8/8",
		"physical-adjectives": "strong=1/2 tough=1/1",
		"weapon": "name=silver-dagger ability=melee bashing=0 lethal=0 aggravated=1 " +
			"traits=1 silver=1 gun=0",
		"effect": "name=bramble-hide lasts=rounds left=3 retest=physical retests-modifier=1 rounds=3",
	} {
		if got := typedValues(groups, key); got != want {
			t.Errorf("%s: got %q, want %q", key, got, want)
		}
	}
}

func TestASheetGivesTheCategoryOfEachAbility(t *testing.T) {
	table := playtest.New(t, "larp", 1, "")
	if err := table.Load("abilities: {heraldry, brawl, rituals: {category: gnosis}}"); err != nil {
		t.Fatal(err)
	}
	table.GM("add Ash intimidation=1/2 heraldry=3")
	details := table.GM("show Ash").Sheet.Details
	for key, want := range map[string]string{
		"physical-abilities": "brawl=0/0",
		"social-abilities":   "intimidation=1/2",
		"mental-abilities":   "occult=0/0",
		"gnosis-abilities":   "rituals=0/0",
		"other-abilities":    "heraldry=3/3",
	} {
		if got := typedValues(details, key); !slices.Contains(strings.Fields(got), want) {
			t.Errorf("%s: got %q, which lacks %q", key, got, want)
		}
	}
}

func TestASheetSaysWhoHasUsedGnosis(t *testing.T) {
	g := newGame(t, "add Ash", "add Bram", "fight", "spend Ash gnosis=1", "spend Bram rage=1")
	for name, want := range map[string]string{"Ash": "gnosis-used=1", "Bram": "gnosis-used=0"} {
		if got := typedValues(g.Sheet(g.find(name)).Details, "gnosis-lock"); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAGlanceGivesEachStatusAKind(t *testing.T) {
	for keys, want := range map[string][]display.Status{
		"lethal=2":          nil,
		"lethal=3":          {{Kind: "wounds", Label: "bruised", Of: "bruised", Amount: 1}},
		"lethal=6":          {{Kind: "wounds", Label: "wounded", Of: "wounded"}},
		"lethal=8":          {{Kind: "down", Label: "incapacitated", Of: "incapacitated", InSight: true}},
		"dead=yes slowed=2": {{Kind: "dead", Label: "dead", InSight: true}},
		"slowed=2 realm=umbra": {
			{Kind: "slowed", Label: "hamstrung", Amount: 2},
			{Kind: "umbra", Label: "in the Umbra"},
		},
	} {
		g := newGame(t, "add Ash form=hispo "+keys)
		glance := g.Glance(g.find("Ash"))
		if !slices.Equal(glance.Statuses, want) {
			t.Errorf("with %s: got %v, want %v", keys, glance.Statuses, want)
		}
		if meter := glance.Meters[0]; glance.ShapeKey != "hispo" || meter.Key != "physical" || meter.Max != 5+8 {
			t.Errorf("with %s: the shape is %q, and the first meter %+v", keys, glance.ShapeKey, meter)
		}
	}
}

func TestAFightGivesItsPhase(t *testing.T) {
	g := newGame(t, "add Ash rage=3", "add Bram rage=0")
	for _, step := range []struct {
		line, phase string
		pass        int
	}{
		{"fight surprise=Ash", "surprise", 0},
		{"round", "actions", 0},
		{"next", "actions", 0},
		{"next", "rage", 1},
		{"act Ash", "rage", 1},
		{"next", "rage", 2},
	} {
		g.run(step.line)
		if f := g.Fights()[0]; f.Phase != step.phase || f.Pass != step.pass {
			t.Errorf("after %s: %s %d, want %s %d", step.line, f.Phase, f.Pass, step.phase, step.pass)
		}
	}
}

func TestMeaningsComeFromTheData(t *testing.T) {
	g := newGame(t, "add Ash form=hispo dodge=1/2 weapons=great-sword gifts=storm_heart,cowing-stare,Bramble-Hide "+
		"talens=moss-poultice")
	for _, test := range []struct{ vocabulary, word, want string }{
		{"weapon", "bite", "Does 2 aggravated and is retested with Brawl."},
		{"weapon", "great-sword", "Does 2 lethal, adds 3 traits on ties and is retested with Melee."},
		{"called", "vital", "Bids 2 more traits and does 1 more level of damage."},
		{"called", "disarm", "Bids 2 more traits, does no damage and disarms the target."},
		{"form", "crinos", "Adds 8 Physical traits and moves 4 steps."},
		{"form", "homid", "Adds no Physical traits, moves 3 steps and does not regenerate."},
		{"ability", "dodge", "A level of Dodge buys one retest, with 1 of 2 left."},
		{"defender-ability", "dodge", "A level of Dodge buys one retest."},
		{"power", "bramble-hide", "Costs 1 Gnosis, gives +1 retest on physical and lasts 3 rounds."},
		{"power", "cowing-stare", "Has the effect that the GM tells, calls a challenge of Social + Intimidation " +
			"and is resisted by Social + Intimidation."},
		{"power", "moss-poultice", "Wakes on a Gnosis challenge against 6 and is used up. " +
			"When it works, it heals 2 bashing, lethal or aggravated damage."},
		{"power", "storm-heart", "Costs 2 Rage and 1 Gnosis, takes no action, ignores the limits on Rage and Gnosis, " +
			"gives +3 traits on physical and lasts 1 round."},
	} {
		meanings := g.Vocabulary(test.vocabulary, g.find("Ash"))
		i := slices.Index(display.Words(meanings), test.word)
		if i < 0 || meanings[i].Help != test.want {
			t.Errorf("%s does not mean %q among %v", test.word, test.want, meanings)
		}
	}
}

func TestAVocabularyHoldsOnlyACharactersOwnThings(t *testing.T) {
	g := newGame(t, "add Ash weapons=great-sword gifts=red-second fetishes=bramble-hide disarmed",
		"add Bram weapons=silver-dagger gifts=long-wind")
	for vocabulary, want := range map[string]string{
		"weapon": "great-sword fist claw bite blade gun",
		"power":  "red-second", // The data has bramble-hide as a gift, and not as a fetish.
		"act":    "recover",
	} {
		got := strings.Join(display.Words(g.Vocabulary(vocabulary, g.find("Ash"))), " ")
		if got != want {
			t.Errorf("%s: got %q, want %q", vocabulary, got, want)
		}
	}
}

func TestEveryVocabularyOfAParameterExplainsItsWords(t *testing.T) {
	g := newGame(t, "define red-second choices=left,right",
		"add Ash gifts=long-wind,red-second fetishes=hare-foot-charm disarmed conditions=prone")
	ofAnyGame := []string{"", "scene", "request"} // The lexicon has these.
	for _, command := range system.Commands {
		for _, p := range command.Of(grammar.Placed, grammar.Keyed) {
			meanings := g.Vocabulary(p.Vocabulary, g.find("Ash"))
			unexplained := func(m display.Meaning) bool { return m.Label == "" || m.Help == "" }
			lacksMeanings := len(meanings) == 0 || slices.ContainsFunc(meanings, unexplained)
			if lacksMeanings && !slices.Contains(ofAnyGame, p.Vocabulary) {
				t.Errorf("%s %s: %v", command.Name, p.Name, meanings)
			}
		}
	}
}
