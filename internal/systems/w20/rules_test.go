package w20_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/systems/w20/w20test"
)

func pair(tb testing.TB, more string) *w20test.Game {
	tb.Helper()
	return w20test.New(tb, w20.System(), `
		add Mara auspice=ahroun tribe=Fianna rank=2 xp=20 strength=3 dexterity=3 wits=3 brawl=3 gnosis=3 weapons=knife
		set Mara gifts=red-second,Bramble_Hide specialties=brawl:claws
		add Thug kind=human
		`+more)
}

func TestATrialNotesEachPrice(t *testing.T) {
	g := pair(t, "")
	g.WantCosts("attack Mara Thug willpower", "willpower=1")
	g.WantCosts("advance Mara brawl", "xp=6")
	g.WantCosts("advance Mara strength", "xp=12")
	g.WantCosts("advance Mara occult", "xp=3")
	g.WantCosts("advance Mara gnosis", "xp=6")

	g.Do("fight Mara")
	g.WantCosts("attack Mara Thug", "action=1")
	g.WantCosts("use Mara bramble-hide", "action=1 gnosis=1")
	g.WantCosts("shift Mara crinos", "action=1")
	g.WantCosts("shift Mara crinos rage", "rage=1")
	g.WantCosts("rage-actions Mara 2", "rage=2")
	g.WantCosts("declare Mara dodge", "")
	g.WantCosts("split Mara punch:2 dodge:1", "action=1")

	g.Do("split Mara punch:2 dodge:1")
	g.Do("rage-actions Mara 1")
	g.WantCosts("attack Mara Thug with=punch", "split-share=1")
	g.Do("next")
	g.WantCosts("attack Mara Thug", "extra-action=1")
}

func TestWordingChangesNothingThatHappens(t *testing.T) {
	start := pair(t, "set Mara rage=10 scars=none\nfight")
	scarred := 0
	for seed := range uint64(40) {
		worded, quiet := start.Copy(), start.Copy()
		worded.Run("hurt Mara 9L", rules.Terms{Worded: true}, seed)
		quiet.Run("hurt Mara 9L", rules.Terms{}, seed)
		want, _ := json.Marshal(worded.Game)
		got, _ := json.Marshal(quiet.Game)
		if string(got) != string(want) {
			t.Fatalf("seed %d: without words the game is\n%s\nand with them\n%s", seed, got, want)
		}
		scarred += len(quiet.Named("Mara").(*w20.Character).Scars)
	}
	if scarred == 0 {
		t.Error("no run left a scar")
	}
}

func TestFirstScarsDoNotShareTheirSecond(t *testing.T) {
	g := pair(t, "scar Mara cosmetic\nscar Thug cosmetic\nscar Mara spinal\nscar Thug brain")
	if got := fmt.Sprint(g.Named("Mara").(*w20.Character).Scars); got != "[cosmetic spinal]" {
		t.Errorf("Mara has %s", got)
	}
}

func TestWhatDoesNotChangeIsNotWrittenTo(t *testing.T) {
	g := pair(t, "set Mara survival=10\nuse Mara bramble-hide willpower")
	g.WantTouched("wait 1m")
	g.WantTouched("set Mara brawl=3")
	g.WantTouched("hurt Thug 1B", "Thug")
	g.WantTouched("scene", "Mara")
}

func TestADamagePoolReadsBackWhatItComposes(t *testing.T) {
	units := w20.DamagePool{}.Units()
	for strength := units[0].Low; strength <= units[0].High; strength++ {
		for dice := units[1].Low; dice <= units[1].High; dice++ {
			want := w20.DamagePool{Strength: strength == 1, Dice: dice}
			if !want.Strength {
				want.Dice = max(dice, 1)
			}
			var got w20.DamagePool
			text := got.Compose([]int{strength, dice})
			err := got.UnmarshalText([]byte(text))
			if err != nil || got != want {
				t.Errorf("%s reads as %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

// BenchmarkPowers rolls and shows a character among few powers and among many. The two should cost the same.
func BenchmarkPowers(b *testing.B) {
	for _, count := range []int{10, 3200} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var file strings.Builder
			file.WriteString("powers:\n")
			for i := range count {
				fmt.Fprintf(&file, "  gift-%d: {lasts: always, modifiers: {on: brawl, dice: 1}}\n", i)
			}
			g := pair(b, "set Mara gifts+=gift-7")
			g.Game.(*w20.Game).Load(rules.NewTable(nil, rules.Terms{}), rules.File{Name: "f", Text: file.String()})
			if len(g.Vocabulary("power", g.Named("Mara"))) != 3 {
				b.Fatal("the powers did not load")
			}
			for b.Loop() {
				g.Do("roll Mara dexterity+brawl")
				g.Sheet(g.Named("Mara"))
			}
		})
	}
}

func TestValidateNamesWhatIsImpossible(t *testing.T) {
	cases := map[string]func(g *w20.Game, mara, thug *w20.Character){
		"holding themselves":  func(_ *w20.Game, mara, _ *w20.Character) { mara.HeldBy = mara.ID },
		"be in no fight":      func(_ *w20.Game, _, thug *w20.Character) { thug.Turn.Stunned = true },
		"no Rage rating":      func(_ *w20.Game, _, thug *w20.Character) { thug.Rage.Current = 1 },
		"have nobody in it":   func(g *w20.Game, mara, _ *w20.Character) { g.Battles[0].Drop(mara.ID) },
		"no stage of any":     func(g *w20.Game, _, _ *w20.Character) { g.Battles[0].Pass = 1 },
		"more extra actions":  func(_ *w20.Game, mara, _ *w20.Character) { mara.Turn.ExtraUsed = 1 },
		"Gnosis or Willpower": func(_ *w20.Game, mara, _ *w20.Character) { mara.Gnosis.Current++ },
	}
	for want, spoil := range cases {
		t.Run(want, func(t *testing.T) {
			g := pair(t, "fight Mara")
			spoil(g.Game.(*w20.Game), g.Named("Mara").(*w20.Character), g.Named("Thug").(*w20.Character))
			if err := g.Validate(); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("Validate gives %v", err)
			}
		})
	}
}
