package w20_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/systems/w20/w20test"
	"snarl.example/snarl/internal/words"
)

const starterScenes = "../testdata/w20/starter-*.snarl"

// starterSet is starter.yaml as it is written, read without the game's help.
type starterSet struct {
	Weapons, Conditions map[string]any
	Powers              map[string]struct {
		Kind, Lasts, Text string
		Needs, Only       string
		Level             int
		For               any
	}
}

func readStarter(t *testing.T) (set starterSet) {
	t.Helper()
	text, err := os.ReadFile("starter.yaml")
	if err != nil {
		t.Fatal(err)
	}
	err = yaml.Unmarshal(text, &set)
	if err != nil || len(set.Powers) == 0 {
		t.Fatalf("starter.yaml has %d powers: %v", len(set.Powers), err)
	}
	return set
}

// scenesOf picks the scenes whose name starts with that of a power.
func scenesOf(all []playtest.Scene, power string) []playtest.Scene {
	return slices.DeleteFunc(slices.Clone(all), func(s playtest.Scene) bool {
		title := strings.NewReplacer("'", "", ":", "", " ", "-").Replace(strings.ToLower(s.Name))
		return !strings.HasPrefix(title, power+"-") || !mentions(s, strings.TrimPrefix(power, "rite-of-"))
	})
}

// mentions reports whether a scene's lines have a name as a whole word.
func mentions(s playtest.Scene, name string) bool {
	_, lines, _ := strings.Cut(strings.TrimSpace(s.Text), "\n")
	typed := strings.FieldsFunc(lines, func(r rune) bool { return strings.ContainsRune(" \n=,:", r) })
	return words.Index(typed, strings.TrimPrefix(name, "the-")) >= 0
}

func TestEveryStarterEntryHasAScene(t *testing.T) {
	set, scenes := readStarter(t), playtest.Scenes(t, starterScenes)
	for name := range set.Powers {
		if len(scenesOf(scenes, name)) == 0 {
			t.Errorf("no scene both uses the power %s and has a name that starts with it", name)
		}
	}
	for _, entries := range []map[string]any{set.Weapons, set.Conditions} {
		for name := range entries {
			if !slices.ContainsFunc(scenes, func(s playtest.Scene) bool { return mentions(s, name) }) {
				t.Errorf("no scene names %s", name)
			}
		}
	}
}

// The list gives each entry's kind, level and learners, and was made from the sources and not from starter.yaml.
func TestTheStarterSetHasTheListedEntries(t *testing.T) {
	listed, err := os.ReadFile("testdata/starter-levels.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Split(strings.TrimSpace(string(listed)), "\n")
	set := readStarter(t)
	for name, p := range set.Powers {
		row := fmt.Sprintf("%s %s %d", name, cmp.Or(p.Kind, "gift"), p.Level)
		if p.For != nil {
			row += " " + strings.Trim(fmt.Sprint(p.For), "[]")
		}
		if !slices.Contains(want, row) {
			t.Errorf("the list has no %q", row)
		}
	}
	if len(set.Powers) != len(want) {
		t.Errorf("the set has %d powers, and the list %d", len(set.Powers), len(want))
	}
}

// A scene cannot expect words, so this looks for each reminder in what its scenes say, or else on the sheet.
func TestEveryStarterReminderIsShown(t *testing.T) {
	scenes := playtest.Scenes(t, starterScenes)
	g := w20test.New(t, w20.System(), "include starter\nadd Mara totem=6")
	for name, p := range readStarter(t).Powers {
		var shown strings.Builder
		switch {
		case p.Text == "":
		case p.Kind == "totem":
			g.Do("pack Rust members=Mara totem=" + name)
			fmt.Fprint(&shown, g.Sheet(g.Named("Mara")).Groups)
		case p.Lasts == "always":
			g.Do("set Mara powers=" + name)
			fmt.Fprint(&shown, g.Sheet(g.Named("Mara")).Groups)
		default:
			for _, s := range scenesOf(scenes, name) {
				shown.WriteString(transcript(t, s))
			}
		}
		if !strings.Contains(shown.String(), p.Text) {
			t.Errorf("%s never shows %q", name, p.Text)
		}
	}
}

func TestWhatAStarterPowerNeedsIsSaidInWords(t *testing.T) {
	for name, p := range readStarter(t).Powers {
		if p.Needs != "" && p.Only == "" {
			t.Errorf("%s would be refused with the formula %q", name, p.Needs)
		}
	}
}

func TestAPowerThatIsInNoSumIsStillNamed(t *testing.T) {
	scenes := playtest.Scenes(t, starterScenes)
	for name, want := range map[string]string{
		"armored-skin":          "By Armored Skin, Fomor's Stamina soaks lethal damage.",
		"berserker":             "By Berserker, Fomor has Rage 5.",
		"combat-healing":        "By Combat Healing, Mara needs no roll to regenerate.",
		"extra-speed":           "By Extra Speed, Fomor has 1 extra action this turn.",
		"master-of-fire":        "By Master of Fire, Mara takes the aggravated damage as bashing.",
		"mercy":                 "By Mercy, the blow takes Thug no further than Incapacitated.",
		"metamorph":             "By Metamorph, Mara needs no roll and no Rage to shift.",
		"silver-tolerance":      "By Silver Tolerance, silver does not burn Mara.",
		"stoking-furys-furnace": "By Stoking Fury's Furnace, the Rage that Mara spends on",
	} {
		saysIt := func(s playtest.Scene) bool { return strings.Contains(transcript(t, s), want) }
		if !slices.ContainsFunc(scenesOf(scenes, name), saysIt) {
			t.Errorf("no scene says %q", want)
		}
	}
}
