package kaiju_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/kaiju"
)

func TestValidateRefusesWhatIsImpossible(t *testing.T) {
	const nobody = rules.ID(99)
	type (
		game  = *kaiju.Game
		sheet = *kaiju.Character
	)
	table := playtest.New(t, "kaiju", 1, "add Roy\nadd Zed state=steering primal=9\nfight\nhurt Roy 1")
	left := func(id rules.ID) []kaiju.Leaver { return []kaiju.Leaver{{Character: id}} }
	for name, spoil := range map[string]func(g game, roy sheet){
		"a holder who is gone":      func(_ game, roy sheet) { roy.HeldBy = nobody },
		"a hold on oneself":         func(_ game, roy sheet) { roy.HeldBy = roy.ID },
		"a ward who is gone":        func(_ game, roy sheet) { roy.Battle.LastWard.Character = nobody },
		"a speaker who is gone":     func(_ game, roy sheet) { roy.Eruption.Talks = []kaiju.Talk{{By: nobody}} },
		"a wound with no grade":     func(_ game, roy sheet) { roy.Wounds = []kaiju.Wound{{Points: 1}} },
		"upkeep with no eruption":   func(_ game, roy sheet) { roy.Eruption.Upkeep = 1 },
		"a walk's end with no walk": func(_ game, roy sheet) { roy.Eruption.WalkEnds = 1 },
		"fallen, and yet awake":     func(_ game, roy sheet) { roy.Eruption.Fallen = true },
		"a fighter in no fight":     func(g game, _ sheet) { g.Battles = nil },
		"two places in one order":   func(g game, roy sheet) { g.Battles[0].Order = []rules.ID{roy.ID, roy.ID} },
		"a leaver who is gone":      func(g game, _ sheet) { g.Battles[0].Leavers = left(nobody) },
		"a leaver who is still in":  func(g game, roy sheet) { g.Battles[0].Leavers = left(roy.ID) },
	} {
		g := table.Copy().(game)
		spoil(g, g.Characters[0])
		if g.Validate() == nil {
			t.Errorf("%s is allowed", name)
		}
	}
}

func TestAGuardThatFormat1LeftWithoutAWardIsValid(t *testing.T) {
	g := playtest.New(t, "kaiju", 1, "add Roy").Copy().(*kaiju.Game)
	g.Characters[0].Battle.Round.Guards.Character = 99
	if err := g.Validate(); err != nil {
		t.Error(err)
	}
}

func TestAWardCannotBeUndoneFromUnderItsGuard(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, "add Roy\nadd Kid\nguard Roy Kid")
	table.Fails(rules.GM, "undo 2", "table.undo")
	table.GM("remove Kid")
	table.GM("expect Roy guarding=none")
}

// upsets are lines for random play, in which each X stands for any name.
var upsets = strings.Split("fight X X;fight;join X;leave X;leave X;end X;next;next;round X;scene;wait 4m;wait 9h;"+
	"attack X X;attack X X called=grapple mod=9;attack X X mod=9 damage=9/9;distract X X attack;throw X X;escape X;"+
	"guard X X;defend X;hold X;terrain X restrain X say=so;terrain X shove X say=so;terrain X absorb say=so;"+
	"terrain X take X say=so;talk-down X X;come-down X;steer X;walk-abroad X;gain X primal=9 trigger sustained;"+
	"coup-de-grace X X;wake X;banish X;recall X;set X state=out;set X state=human;set X state=abroad;"+
	"set X state=rampaging primal=5;set X kind=human primal=0;set X kind=kaiju;remove X;add X like=X;"+
	"add X manifests=summoned travel=6m primal=9", ";")

func TestForcedPlayLeavesOnlyValidGames(t *testing.T) {
	for seed := range uint64(10) {
		playAtRandom(t, seed, "", upsets)
	}
}

// A trigger can fell either party in the middle of any rule.
func TestTriggersLeaveOnlyValidGames(t *testing.T) {
	moments := strings.Fields("attacking attacked hit struck defended before-damage before-stun before-wound " +
		"damaged damages failed rolled falls round-end eruption")
	deeds := []string{"stun: 3", "damage: 40", "drain: 50 primal", "strike: usual", "hold: yes"}
	lines := append(strings.Split("set X state=steering primal=9;set X state=human primal=20", ";"), upsets...)
	for i, moment := range moments {
		for k, deed := range deeds {
			steps := fmt.Sprintf("{if: primal / 2 * 2 = primal, %s}", deed)
			if i < slices.Index(moments, "falls") {
				steps = fmt.Sprintf("[%s, {if: primal / 2 * 2 < primal, to: other, %s}]", steps, deed)
			}
			setup := fmt.Sprintf(`
				define bane lasts=always triggers="{on: %s, limit: 2 a round, do: %s}"
				set Roy powers=bane
				set Kip powers=bane
				set Ida powers=bane,roar`, moment, steps)
			t.Run(moment+" "+deed, func(t *testing.T) { playAtRandom(t, uint64(len(deeds)*i+k), setup, lines) })
		}
	}
}

func playAtRandom(t *testing.T, seed uint64, setup string, lines []string) {
	t.Helper()
	names := []string{"Roy", "Zed", "Kip", "Ida"}
	anyName := regexp.MustCompile(`\bX\b`)
	random := rand.New(rand.NewPCG(seed, 0))
	table := playtest.New(t, "kaiju", seed, `
		add Roy primal=9
		add Zed state=steering primal=9 manifests=permanent
		add Kip manifests=summoned travel=6m primal=9 touchstone=Roy
		add Ida state=rampaging primal=9`+setup)
	var played []string
	for range 300 {
		line := anyName.ReplaceAllStringFunc(lines[random.IntN(len(lines))], func(string) string {
			return names[random.IntN(len(names))]
		})
		if random.IntN(2) == 0 {
			line += " force why=test"
		}
		_, refused := table.Do(t.Context(), play.Request{Seat: rules.GM, Line: line, Defaults: true})
		if refused == nil {
			played = append(played, line)
		}
		if err := table.Copy().Validate(); err != nil {
			t.Fatalf("seed %d: %v, after\n%s", seed, err, strings.Join(played, "\n"))
		}
	}
	table.Restart()
}
