package kaiju_test

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/sim"
	"snarl.example/snarl/internal/systems/kaiju"
	"snarl.example/snarl/internal/words"
)

func TestTheWorkingNamesEachPowerThatCounted(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, `
		include starter
		add Roy state=steering primal=20 wounds=2 powers=furnace-breath,blood-fury
		add Zed state=steering primal=20 powers=basalt-hide conditions=prone
		use Zed basalt-hide
		use Roy blood-fury
		fight Roy Zed dice=9/1`)
	got := playtest.JSON(table.GM("use Roy furnace-breath Zed dice=5,5/1,10/1,10"))
	for _, want := range []string{"wounds 3 + Blood Fury 3", "ATH 10 - prone 3", "Furnace Breath 15", "Basalt Hide 3"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %s", want, got)
		}
	}
}

func TestWhatCouldNeverWorkIsRejected(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, "add Roy powers=earth-song,giant-size,mothers-touch\nadd Zed")
	for line, want := range map[string]string{
		`define bad modifier=2`:                                                       "needs rounds",
		`define bad lasts="3 turns" modifiers="{bonus: 1}"`:                           "counts no turns",
		`define bad lasts=always modifiers="{on: attack, armour: 1}"`:                 "counts only on soak",
		`define bad lasts=always modifiers="{if: kaiju-from, bonus: 1}"`:              "did you mean kaiju-form",
		`define bad lasts=always triggers="{on: damaged, do: {to: other, wound: 1}}"`: "endless chain",
		`use Roy earth-song roll=wil`:                                                 "needs difficulty=",
		`use Roy earth-song roll=wil against=wil`:                                     "and a target",
		`use Roy mothers-touch cost=primal:1`:                                         "not in the data",
		`use Roy giant-size`:                                                          "unknown power",
		`use Zed earth-song`:                                                          "unknown power",
	} {
		table.Fails(rules.GM, line, want)
	}
}

func TestEveryStarterPowerSaysThatItIsOurs(t *testing.T) {
	r := playtest.New(t, "kaiju", 1, "include starter").Copy().(*kaiju.Game).Referee()
	base := kaiju.System().New().(*kaiju.Game).Referee()
	added := r.Powers[len(base.Powers):]
	for _, p := range added {
		if !strings.HasSuffix(p.Text, "Snarl's own invention.") {
			t.Errorf("%s reads %q", p.ID(), p.Text)
		}
	}
	if len(added) < 12 {
		t.Errorf("the set has %d powers", len(added))
	}
}

func TestEveryWordHasHelp(t *testing.T) {
	d := kaiju.System().New().(*kaiju.Game).Referee().Dictionary
	help := map[string]string{}
	for _, word := range slices.Concat(d.Facts, d.Tags) {
		help[word.Group+" "+word.Name] = word.Help
	}
	for _, q := range d.AllQuantities() {
		help["quantity "+q.Name] = q.Help
	}
	for _, m := range d.Moments {
		help["moment "+m.Name] = m.Help
	}
	for _, deed := range d.Deeds {
		help["deed "+deed.Name] = deed.Help
	}
	for word, text := range help {
		if !strings.HasSuffix(text, ".") {
			t.Errorf("the help of %s is %q", word, text)
		}
	}
}

func TestASkillThatIsNamedConditionsStillLoads(t *testing.T) {
	g := playtest.New(t, "kaiju", 1, "add Roy").Copy().(*kaiju.Game)
	g.Files = []rules.File{{Name: "old.yaml", Text: "skills: {conditions}"}}
	if err := g.ReadFiles(); err != nil {
		t.Fatal(err)
	}
	keys := g.Keys(g.Characters[0])
	i := slices.Index(keys.Names(), "conditions")
	if keys[i].Get() != "10" || slices.Contains(keys.Names()[i+1:], "conditions") {
		t.Errorf("the keys are %v", keys.Names())
	}
}

func TestAPowerThatRenewsItselfCannotMakeAWaitEndless(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, `
		define pulse lasts=1s triggers="{on: ending, do: {start: this}}"
		add Roy powers=pulse
		use Roy pulse`)
	table.Fails(rules.GM, "wait 300d", "wait in smaller steps")
}

func simulated(tb testing.TB, powers string) sim.Setup {
	tb.Helper()
	g, fight, err := playtest.New(tb, "kaiju", 1, `
		include starter
		add Giant count=2 side=town state=steering primal=30 kaiju.str=20 toughness=8 powers=`+powers+`
		add Horror count=2 like=Giant1 side=deep
		fight`).Rehearsal("")
	if err != nil {
		tb.Fatal(err)
	}
	return sim.Setup{Game: g, Fight: fight, Seed: 7, Rounds: sim.UsualRounds}
}

func TestSimulatedFightersUseTheStarterPowers(t *testing.T) {
	for _, name := range strings.Fields("furnace-breath thunder-roar tail-sweep hunger-of-the-deep basalt-hide " +
		"rending-talons knitting-flesh blood-fury venom-spines shed-skin ancient-cunning") {
		t.Run(name, func(t *testing.T) {
			setup, uses := simulated(t, name), 0
			for n := range 20 {
				notes, err := sim.Tell(setup, n)
				if err != nil {
					t.Fatal(err)
				}
				uses += strings.Count(playtest.JSON(notes), "uses "+words.Title(name))
			}
			if uses == 0 {
				t.Error("nobody used it")
			}
		})
	}
}

func BenchmarkFightWithPowers(b *testing.B) {
	for _, powers := range []string{"giant-size", "furnace-breath,basalt-hide,shed-skin,thunder-roar"} {
		b.Run(powers, func(b *testing.B) {
			setup := simulated(b, powers)
			b.ReportAllocs()
			b.ResetTimer()
			if _, err := sim.Play(b.Context(), setup, sim.Run{Fights: b.N, Workers: 1}); err != nil {
				b.Fatal(err)
			}
		})
	}
}
