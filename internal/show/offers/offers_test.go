package offers_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

var ann = rules.Seat{Name: "Ann"}

type values = map[string]any

// A table has Ann's Mara, with Rage 5 and Dexterity 3, in a fight that is still being declared.
type table struct {
	*playtest.Table
	t *testing.T
}

func newTable(t *testing.T) table {
	t.Helper()
	return table{playtest.New(t, "w20", 1, `add Mara player=Ann rage=5 dex=3 wits=3 brawl=3
		add "Old Tom" kind=human
		add Lurker hidden
		fight Mara "Old Tom" dice=9/1`), t}
}

func (t table) open(seat rules.Seat, verb string, given values) offers.Offer {
	t.t.Helper()
	offer, err := t.OpenOffer(t.t.Context(), seat, seen.Selection{Verb: verb, Values: given}, offers.AllOdds)
	if err != nil {
		t.t.Fatal(err)
	}
	return offer
}

func (t table) take(seat rules.Seat, verb string, given values) (seen.Result, error) {
	return t.Do(t.t.Context(), play.Request{Seat: seat, Selection: &seen.Selection{Verb: verb, Values: given}})
}

// logged takes an offer, and returns the line that the log got.
func (t table) logged(seat rules.Seat, verb string, given values) string {
	t.t.Helper()
	if _, err := t.take(seat, verb, given); err != nil {
		t.t.Fatal(err)
	}
	return t.GM("log 1").Log[0].Line
}

func (t table) listed(seat rules.Seat, name, verb string) *offers.Offer {
	t.t.Helper()
	list, err := t.Offers(t.t.Context(), seat, name)
	if err != nil {
		t.t.Fatal(err)
	}
	if i := slices.IndexFunc(list, func(o offers.Offer) bool { return o.Verb == verb }); i >= 0 {
		return &list[i]
	}
	return nil
}

func choices(offer offers.Offer, param string) map[string]offers.Choice {
	found := map[string]offers.Choice{}
	for _, p := range offer.Params {
		for _, choice := range p.Choices {
			if p.Name == param {
				found[choice.Value] = choice
			}
		}
	}
	return found
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPlayerIsOfferedWhatIsLegalAndTheGMWhatCanBeForcedToo(t *testing.T) {
	table := newTable(t)
	same(t, table.listed(ann, "Mara", "rage-actions") != nil, true)
	same(t, table.listed(ann, "Mara", "attack") == nil, true) // Actions are still being declared.
	same(t, table.listed(ann, "Mara", "use") == nil, true)    // She has no powers.
	same(t, table.listed(ann, "Mara", "hurt") == nil, true)
	same(t, table.listed(ann, "Old Tom", "declare") == nil, true)

	table.GM("begin")
	same(t, table.listed(ann, "Mara", "attack").Cost, "[{action 1}]")
	bar := table.listed(rules.GM, "Old Tom", "attack").Barred
	same(t, fmt.Sprint(bar.Rule, " ", bar.Forceable), "table.turn true")
	same(t, table.listed(rules.GM, "Old Tom", "shift").Barred.Forceable, false)

	attack := values{"who": "Old Tom", "target": "Mara", "successes": []int{0}}
	_, err := table.take(rules.GM, "attack", attack)
	same(t, err, bar.Text+" [table.turn]")
	attack["force"] = "he was ready"
	same(t, table.logged(rules.GM, "attack", attack), `force why="he was ready" attack "Old Tom" Mara successes=0`)
}

// At most half of permanent Rage, rounded up, buys actions in a turn, at a point each.
func TestEachChoiceHasItsCostOrItsRule(t *testing.T) {
	table := newTable(t)
	counts := choices(table.open(ann, "rage-actions", values{"who": "Mara"}), "count")
	same(t, counts["2"].Cost, "[{rage 2}]")
	same(t, counts["2"].Barred == nil, true)
	same(t, counts["4"].Barred.Rule, "rage.extra-actions")
	same(t, counts["4"].Barred.Forceable, false)

	forms := choices(table.open(ann, "shift", values{"who": "Mara", "rage": true}), "form")
	same(t, forms["crinos"].Cost, "[{rage 1}]")
	same(t, forms["homid"].Barred.Text, "Mara is already in Homid")
}

func TestOpeningGivesTargetsAndOdds(t *testing.T) {
	table := newTable(t)
	table.GM("begin")
	offer := table.open(rules.GM, "attack", values{"who": "Mara", "with": "punch"})
	same(t, offer.Ready, false)
	same(t, choices(offer, "target")["Old Tom"].Odds.DiceCount, 6)
	targets := choices(table.open(ann, "attack", values{"who": "Mara"}), "target")
	same(t, slices.Sorted(maps.Keys(targets)), "[Mara Old Tom]")
}

func TestTheServerWritesEachKindOfValue(t *testing.T) {
	table := newTable(t)
	for _, c := range []struct {
		verb  string
		given values
		want  string
	}{
		{"hurt", values{"who": "Mara", "damage": values{"bashing": 1, "lethal": 2}}, "hurt Mara 1B+2L"},
		{"wait", values{"time": values{"hours": 1, "minutes": 90}}, "wait 2h30m"},
		{"roll", values{"who": "Mara", "pool": []string{"wits", "brawl"}, "difficulty": 7, "specialty": false,
			"mod": -1, "faces": [][]int{{7, 8, 1, 2}}}, "roll Mara wits+brawl mod=-1 difficulty=7 dice=7,8,1,2"},
		{"roll", values{"pool": "2d6", "comment": "for\nluck"}, "roll 2d6 # for luck"},
		{"split", values{"who": "Mara", "shares": []values{{"value": "punch", "amount": 1},
			{"value": "dodge", "amount": 1}}}, "split Mara punch:1 dodge:1"},
		{"set", values{"who": "Mara", "keys": values{"xp": values{"add": 3}, "gear": []string{"rope", "a lamp"},
			"rage": values{"current": 2, "permanent": 4}}}, `set Mara xp+=3 rage=2/4 gear="rope,a lamp"`},
		{"set", values{"who": "table", "keys": values{"stress": true}}, "set table stress=yes"},
		{"load", values{"file": rules.File{Name: "my rules.yaml", Text: "willpower: 5"}}, `load "my rules.yaml"`},
		{"note", values{"text": "hush", "secret": true}, "secret note hush"},
	} {
		same(t, table.logged(rules.GM, c.verb, c.given), c.want)
	}
	table.GM("add New kind=human")
	table.GM("expect New willpower=5")
}

func TestAnIDFollowsACharacterThroughANewName(t *testing.T) {
	table := newTable(t)
	id := choices(table.open(ann, "attack", values{"who": "Mara"}), "target")["Old Tom"].ID
	table.GM(`set "Old Tom" name=Tom`)
	table.GM(`add "Old Tommy"`)
	same(t, table.logged(rules.GM, "leave", values{"who": id}), "leave Tom")
	_, err := table.take(rules.GM, "remove", values{"who": "Old Tom"})
	same(t, err, `remove: who: unknown character "Old Tom"`)
}

func TestAQuestionIsAnsweredThroughItsOffer(t *testing.T) {
	table := newTable(t)
	table.GM(`set "Old Tom" weapons=pistol firearms=2`)
	table.GM(`attack "Old Tom" Mara successes=2 force why=first`)
	offer := table.listed(ann, "Mara", "answer")
	same(t, choices(*offer, "answer")["parry"].Barred != nil, true) // A bullet can only be dodged.
	answer := values{"answer": "none", "prompt": offer.Params[1].Value}
	if _, err := table.take(ann, "answer", answer); err != nil {
		t.Fatal(err)
	}
	_, err := table.take(ann, "answer", answer)
	same(t, strings.Contains(fmt.Sprint(err), "does not wait for you"), true)
}

func TestASuggestionCanBeSentBackAsItIs(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara rage=1/5\nadd Imp")
	notes := table.GM("fight").Notes
	var sent seen.Selection
	if err := json.Unmarshal([]byte(playtest.JSON(notes[len(notes)-1].Suggestion)), &sent); err != nil {
		t.Fatal(err)
	}
	if _, err := table.Do(t.Context(), play.Request{Seat: rules.GM, Selection: &sent}); err != nil {
		t.Fatal(err)
	}
	table.GM("expect Mara rage=2")
}

func TestBadValuesAreRefusedByName(t *testing.T) {
	table := newTable(t)
	before := string(table.State())
	for _, c := range []struct {
		seat  rules.Seat
		verb  string
		given values
		want  string
	}{
		{ann, "attak", nil, "did you mean attack?"},
		{ann, "hurt", values{"who": "Mara"}, "only the GM can use hurt"},
		{ann, "attack", values{"who": "Mara"}, "attack: target is missing"},
		{ann, "attack", values{"who": "Mara", "targte": "Old Tom"}, "did you mean target?"},
		{ann, "attack", values{"who": "Mara", "target": "Lurker"}, `target: unknown character "Lurker"`},
		{ann, "attack", values{"who": "Mara", "target": 2}, "target: it takes a character's name or id"},
		{ann, "attack", values{"who": "Mara", "target": "Old Tom", "force": "please"}, `unknown parameter "force"`},
		{ann, "set", values{"who": "Mara", "keys": values{"xp": 99}}, `unknown parameter "xp"`},
		{ann, "rage-actions", values{"who": "Mara", "count": 1.5}, "count: it takes a whole number"},
		{ann, "roll", values{"pool": []string{"wits"}}, "roll: who is missing"},
		{ann, "note", values{"text": "a\x1b[2J"}, "control character"},
		{rules.GM, "hurt", values{"who": "Mara", "damage": values{"lethal": -1}}, "lethal must be from 0 to 100"},
		{rules.GM, "hurt", values{"who": "Mara", "damage": values{"fire": 1}}, `unknown parameter "fire"`},
		{rules.GM, "set", values{"who": "Mara", "keys": values{"gear": []string{"a, b"}}}, "cannot hold a comma"},
	} {
		if _, err := table.take(c.seat, c.verb, c.given); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s %v: got %v, want %q", c.verb, c.given, err, c.want)
		}
	}
	same(t, string(table.State()), before)
}

func TestTextStaysText(t *testing.T) {
	table := newTable(t)
	pieces := []string{"a", " ", `"`, "'", "“", "’", "#", "=", ",", "secret", "force", "mod=+9", "2d6", "é", "+"}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 6).Draw(t, "text"), "")
		// Double quotes give way only in text that holds both kinds.
		want := text
		if strings.ContainsAny(text, "'’") {
			want = strings.NewReplacer(`"`, "'", "“", "'").Replace(text)
		}
		for verb, given := range map[string]values{"note": {"text": text}, "declare": {"who": "Mara", "action": text}} {
			result, err := table.take(ann, verb, given)
			if err != nil || result.Secret {
				t.Fatalf("%s %q: %+v, %v", verb, text, result, err)
			}
			_, said, _ := strings.Cut(result.Notes[0].Text, ": ")
			said = strings.TrimSuffix(said, ".")
			if said != text && said != want {
				t.Fatalf("%s %q came out as %q", verb, text, said)
			}
		}
	})
}

func TestHalfOfAPoolIsRefusedAndEmptiesNothing(t *testing.T) {
	_, err := newTable(t).take(rules.GM, "set", values{"who": "Mara", "keys": values{"rage": values{"permanent": 6}}})
	same(t, err, "set: keys: rage: current is missing")
}

func TestAdjectivesAreAmounts(t *testing.T) {
	table := table{playtest.New(t, "larp", 1, ""), t}
	physical := []values{{"value": "brawny", "amount": 3}, {"value": "quick", "amount": 1}}
	table.logged(rules.GM, "add", values{"name": "Ash", "keys": values{"physical": physical}})
	table.GM("expect Ash physical=4/4")
	for _, field := range table.open(rules.GM, "set", values{"who": "Ash"}).Params[1].Fields {
		if field.Name == "physical" {
			same(t, playtest.JSON(field.Value), `[{"value":"brawny","amount":3},{"value":"quick","amount":1}]`)
			return
		}
	}
	t.Error("physical is not offered")
}

func TestAdjectivesThatAreSentBackStayLost(t *testing.T) {
	table := tableOf(t, "larp", "add Ash physical=brawny:1/3,quick:0/2,2/3")
	held := keysIn(table.open(rules.GM, "set", values{"who": "Ash"}))["physical"].Value
	same(t, playtest.JSON(held), `[{"value":"brawny","amount":3,"lost":2},{"value":"quick","amount":2,"lost":2},`+
		`{"value":"","amount":3,"lost":1}]`)
	edited := []values{
		{"value": "brawny", "amount": 4, "lost": 2},
		{"value": "quick", "amount": 1, "lost": 2},
		{"value": "", "amount": 3, "lost": 1},
		{"value": "tough", "amount": 1},
	}
	table.logged(rules.GM, "set", values{"who": "Ash", "keys": values{"physical": edited}})
	table.GM("expect Ash physical=5/9") // 2 of 4, none of 1, 2 of 3 and 1 of 1 are left.
}

// Interrupting costs 2 Primal and no action, and is possible only while another is being attacked.
func TestCuttingInIsJudgedInTheMiddleOfTheAttack(t *testing.T) {
	table := table{playtest.New(t, "kaiju", 1, `add Zed state=steering primal=9 awa=30
		add Roy player=Ann side=town state=steering primal=9
		add June kind=human side=town
		fight Zed Roy June`), t}
	effects := func() map[string]offers.Choice {
		return choices(table.open(ann, "terrain", values{"who": "Roy"}), "effect")
	}
	same(t, effects()["interrupt"].Barred != nil, true)

	table.GM("attack Zed June")
	same(t, table.listed(ann, "Roy", "answer").Question.Key, "react")
	same(t, effects()["interrupt"].Barred == nil, true)
	same(t, effects()["interrupt"].Cost, "[{primal 2}]")
	same(t, effects()["stun"].Barred != nil, true) // He holds no action.
	same(t, table.listed(ann, "Roy", "come-down") == nil, true)
	table.logged(ann, "terrain", values{"who": "Roy", "effect": "interrupt", "say": "He throws a bus."})
}

func TestAPlayerCanWhisperToAnyoneInSightOrToTheGM(t *testing.T) {
	readers := choices(newTable(t).open(ann, "whisper", nil), "to")
	same(t, slices.Sorted(maps.Keys(readers)), "[Mara Old Tom gm]")
}

func TestAResistedRollHasOnlyTheChanceToWinAsItsHeadline(t *testing.T) {
	table := newTable(t)
	given := values{"who": "Mara", "pool": "wits", "vs": "Old Tom"}
	for seat, want := range map[rules.Seat]string{ann: "[]", rules.GM: "[win]"} {
		var main []string
		for _, chance := range table.open(seat, "roll", given).Odds.Rows[0].Chances {
			if chance.Main {
				main = append(main, chance.Event)
			}
		}
		same(t, main, want)
	}
}

func TestOnlyThoseWhoCanShiftAreOfferedTheWeaponsOfOtherForms(t *testing.T) {
	table := table{playtest.New(t, "larp", 1, "add Ash\nadd Cop kind=human"), t}
	for who, want := range map[string]bool{"Ash": true, "Cop": false} {
		_, isOffered := choices(table.open(rules.GM, "attack", values{"who": who}), "with")["claw"]
		same(t, isOffered, want)
	}
}
