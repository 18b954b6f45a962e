package kaiju_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/kaiju"
)

func decode(t *testing.T, text string, into any) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		t.Fatal(err)
	}
}

// formerEffects has one of each sort that was stored before the upgrade. The first character's id is 1.
const formerEffects = `[
	{"source": "crash", "modifier": -2, "until": 900000},
	{"source": "knocked out", "modifier": -1, "until": 800000},
	{"source": "drained", "modifier": -2, "until": 700000},
	{"source": "distracted", "modifier": -3, "except": 1, "rounds": 2},
	{"source": "distracted", "modifier": -1, "rounds": 1},
	{"source": "confounded", "modifier": 0, "rounds": 4},
	{"source": "injured", "modifier": -1},
	{"source": "called shot", "modifier": -2, "trait": "ath"},
	{"source": "injured", "modifier": -1},
	{"source": "called shot", "modifier": -4, "trait": "wil"},
	{"source": "acid-spit", "modifier": -2, "rounds": 3}]`

// upgraded returns a game in which Zed, and Kip who has left the fight, had the former effects.
func upgraded(t *testing.T) *kaiju.Game {
	t.Helper()
	type object = map[string]any
	table := playtest.New(t, "kaiju", 1, "add Roy\nadd Zed\nadd Kip\nfight\nleave Kip")
	var game object
	decode(t, playtest.JSON(table.Copy()), &game)
	leaver := game["fights"].([]any)[0].(object)["leavers"].([]any)[0]
	for _, bearer := range []any{game["characters"].([]any)[1], leaver} {
		var list []any
		decode(t, formerEffects, &list)
		bearer.(object)["effects"] = list
	}
	if err := kaiju.System().Upgrades[0].State(object{"game": game}); err != nil {
		t.Fatal(err)
	}
	g := kaiju.System().Empty().(*kaiju.Game)
	decode(t, playtest.JSON(game), g)
	var again object
	decode(t, playtest.JSON(g), &again)
	if !reflect.DeepEqual(game, again) {
		t.Fatalf("the upgrade wrote\n%s\nbut the game writes\n%s", playtest.JSON(game), playtest.JSON(again))
	}
	return g
}

func TestTheUpgradeKeepsEachRunningEffect(t *testing.T) {
	g := upgraded(t)
	zed := g.Characters[1]
	const want = "crash -2, knocked out -1, drained -2, distracted -3, distracted -1, confounded +0, injured -2, " +
		"called shot -2, called shot -4, acid-spit -2"
	if got := strings.Join(g.Glance(zed).Conditions, ", "); got != want {
		t.Errorf("got %s", got)
	}
	if kept := g.Battles[0].Leavers[0].Effects; !reflect.DeepEqual(kept, zed.Effects) {
		t.Errorf("the fight keeps %+v", kept)
	}
	crash, distraction, injury := zed.Effects[0], zed.Effects[3], zed.Effects[6]
	if crash.Until != 900000 || distraction.Rounds != 2 || distraction.Toward != g.Characters[0].ID || !injury.Fight {
		t.Errorf("the effects are %+v", zed.Effects)
	}
	if err := g.Validate(); err != nil {
		t.Error(err)
	}
}

func TestNobodyCanStopAnUpgradedPenaltyAsTheirOwn(t *testing.T) {
	g := upgraded(t)
	if got := display.Words(g.Vocabulary("effect", g.Characters[1])); len(got) > 0 {
		t.Errorf("Zed can stop %v", got)
	}
}
