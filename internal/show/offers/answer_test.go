package offers_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

const (
	// Thug has two successes against Mara, who is a Homid with Dexterity 3.
	w20Attack = `add Mara player=Ann rage=5 willpower=4 dex=3 athletics=2
		add Thug kind=human dex=3 brawl=0 strength=4
		fight Mara Thug dice=1/10
		begin
		attack Thug Mara dice=8,8,3`
	larpAttack = `add Mara player=Ann rage=3 physical=quick,tough,wiry dodge=2
		add Thug negatives=clumsy
		fight Mara Thug
		attack Thug Mara force why=test`
	kaijuAttack = `add Mara player=Ann primal=3
		add Thug
		attack Thug Mara`
)

func tableOf(t *testing.T, system, lines string) table {
	t.Helper()
	return table{playtest.New(t, system, 1, lines), t}
}

func (t table) question(seat rules.Seat, key string) seen.Question {
	t.t.Helper()
	pending := t.Must(seat, "pending").Pending
	i := slices.IndexFunc(pending, func(q seen.Question) bool { return q.Key == key })
	if i < 0 {
		t.t.Fatalf("no question %s waits, only %s", key, playtest.JSON(pending))
	}
	return pending[i]
}

func choiceIn(t *testing.T, choices []seen.Choice, value string) seen.Choice {
	t.Helper()
	i := slices.IndexFunc(choices, func(c seen.Choice) bool { return c.Value == value })
	if i < 0 {
		t.Fatalf("%s is not among %s", value, playtest.JSON(choices))
	}
	return choices[i]
}

func TestAnAnswerSaysWhatItCosts(t *testing.T) {
	const action, rage = `{"of":"action","amount":1}`, `{"of":"rage","amount":1}`
	const willpower = `{"of":"willpower","amount":1}`
	declared := strings.Replace(w20Attack, "begin", "declare Mara attack\nbegin", 1)
	const erupting = "add Mara player=Ann primal=20 celestial=3\noption first-resist=no\n" +
		"gain Mara primal=2 trigger"
	for _, c := range []struct{ system, lines, key, answer, want string }{
		{"w20", w20Attack, "defence", "none", ""},
		{"w20", w20Attack, "defence", "dodge", action},
		{"w20", declared, "defence", "dodge", willpower + "," + action},
		{"w20", w20Attack, "react", "crinos", rage},
		{"w20", "add Mara player=Ann rage=4\nrage-roll Mara dice=10,10,10,10", "frenzy", "resist", willpower},
		{"larp", larpAttack, "resist", "dodge", ""},
		{"larp", larpAttack, "resist", "active", action},
		{"larp", larpAttack, "resist", "athletics", action + "," + rage},
		{"larp", larpAttack + "\nanswer dodge throws=win", "retest", "dodge", `{"of":"dodge","amount":1}`},
		{"kaiju", erupting, "warning", "let-go", `{"of":"primal","amount":1}`},
		{"kaiju", erupting + "\nanswer let-go", "celestial", "2", `{"of":"celestial","amount":2}`},
	} {
		t.Run(c.system+"/"+c.key+"/"+c.answer, func(t *testing.T) {
			table := tableOf(t, c.system, c.lines)
			q := table.question(ann, c.key)
			choice := choiceIn(t, q.Choices, c.answer)
			if got := strings.Trim(playtest.JSON(choice.Cost), "[]"); got != c.want && (c.want != "" || got != "null") {
				t.Errorf("it costs %s, want %s", got, c.want)
			}
			offered := choices(table.open(ann, "answer", values{"prompt": q.ID}), "answer")[c.answer]
			offered.Odds = nil
			if playtest.JSON(offered) != playtest.JSON(choice) {
				t.Errorf("the offer has %+v, and the question %+v", offered, choice)
			}
		})
	}
}

func TestAPowerThatIsAskedAboutSaysWhatItCostsAndTakesNothingYet(t *testing.T) {
	table := tableOf(t, "w20", "")
	err := table.Load(`powers:
  blood-ward:
    lasts: always
    text: Turns the wound aside. It hurts.
    triggers: {on: shifted, ask: yes, cost: {gnosis: 1, lethal: 2}, do: {say: Warded.}}`)
	if err != nil {
		t.Fatal(err)
	}
	table.GM("add Mara player=Ann gnosis=3 gifts=blood-ward")
	table.GM("shift Mara crinos forced")
	choice := choiceIn(t, table.question(ann, "invoke").Choices, "blood-ward")
	if choice.Label != "Blood Ward" || choice.Help != "Turns the wound aside." || len(choice.Cost) != 2 ||
		choice.Cost[0] != (rules.Cost{Of: "gnosis", Amount: 1}) || choice.Cost[1].Amount != 2 {
		t.Errorf("got %+v", choice)
	}
	table.Must(ann, "answer no")
	table.GM("expect Mara gnosis=3 lethal=0 bashing=0 aggravated=0")
}

func TestRidersAndAnOptionalQuestionGoWithAnAnswer(t *testing.T) {
	for _, c := range []struct {
		system, lines, key, answer string
		riders                     values
		want                       []string
	}{
		{"w20", w20Attack, "defence", "dodge", values{"effort": "willpower"}, []string{"+1 for Willpower"}},
		{"w20", w20Attack, "defence", "none", values{"react": "crinos"}, []string{"takes Crinos form"}},
		{
			"larp", larpAttack, "resist", "active", values{"bid": "tough", "negative": "clumsy", "counter": "none"},
			[]string{"Mara is right that Thug is clumsy"},
		},
		{
			"kaiju", kaijuAttack, "defence", "parry", values{"primal": "2"},
			[]string{"spends 2 Primal", "parry (own roll)"},
		},
	} {
		t.Run(c.system+"/"+c.answer, func(t *testing.T) {
			table := tableOf(t, c.system, c.lines)
			q := table.question(ann, c.key)
			for key, value := range c.riders {
				i := slices.IndexFunc(q.Riders, func(r seen.Rider) bool { return r.Key == key })
				switch {
				case key == "react":
				case i < 0 || !slices.Contains(q.Riders[i].With, c.answer):
					t.Fatalf("%s does not go with it: %s", key, playtest.JSON(q.Riders))
				case key != "negative":
					choiceIn(t, q.Riders[i].Choices, value.(string))
				}
			}
			c.riders["who"] = q.ForID
			given := values{"prompt": q.ID, "answer": c.answer, "answers": []any{c.riders}}
			result, err := table.take(ann, "answer", given)
			if err != nil {
				t.Fatal(err)
			}
			for _, want := range c.want {
				if told := playtest.JSON(result.Notes); !strings.Contains(told, want) {
					t.Errorf("%q is not in %s", want, told)
				}
			}
		})
	}
}

func TestOneWhoOnlyWaitsLearnsOnlyWhomFor(t *testing.T) {
	table := tableOf(t, "w20", w20Attack)
	want := playtest.JSON([]seen.Question{{For: "Mara", ForID: table.GM("show Mara").Sheet.Code}})
	if got := playtest.JSON(table.Must(rules.Seat{Name: "Ben"}, "pending").Pending); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAQuestionForRealDiceIsBriefOnAScreen(t *testing.T) {
	table := tableOf(t, "w20", "add Mara player=Ann rolls=physical wits=3\nroll Mara wits")
	q := table.question(ann, "dice")
	isBrief := strings.Contains(q.Brief, "3 dice") && !strings.Contains(q.Brief, "Give")
	if !isBrief || !strings.HasSuffix(q.Text, "successes=.") {
		t.Errorf("the text is %q, and in brief %q", q.Text, q.Brief)
	}
}

// headline returns a row's main chance, which is empty if it has none.
func headline(t *testing.T, row odds.Row) odds.Chance {
	t.Helper()
	main := slices.DeleteFunc(slices.Clone(row.Chances), func(c odds.Chance) bool { return !c.Main })
	if len(main) > 1 {
		t.Fatalf("there are several headlines: %+v", main)
	}
	return append(main, odds.Chance{})[0]
}

func (t table) headlineOf(seat rules.Seat, key, answer string, riders values) odds.Chance {
	t.t.Helper()
	given := values{"prompt": t.question(seat, key).ID, "answers": []any{riders}}
	report := choices(t.open(seat, "answer", given), "answer")[answer].Odds
	if report == nil || len(report.Rows) != 1 {
		t.t.Fatalf("%s=%s has the odds %+v", key, answer, report)
	}
	return headline(t.t, report.Rows[0])
}

func TestTheOddsOfAnAnswerFollowWhatGoesWithIt(t *testing.T) {
	table := tableOf(t, "w20", strings.Replace(w20Attack, "dice=8,8,3", "dice=8,3,3", 1))
	plain := table.headlineOf(ann, "defence", "dodge", values{})
	bought := table.headlineOf(ann, "defence", "dodge", values{"who": "Mara", "effort": "willpower"})
	// Willpower's one success is sure, and cancels the attack's only one.
	if plain.Event != "hit" || plain.P <= 0 || bought.P != 0 {
		t.Errorf("a dodge gives %+v, and with Willpower %+v", plain, bought)
	}
	bare := table.headlineOf(rules.GM, "react", "crinos", values{})
	dodging := table.headlineOf(rules.GM, "react", "crinos", values{"defence": "dodge"})
	if bare.Event != "damage" || math.Abs(dodging.P-plain.P*bare.P) > 1e-6 {
		t.Errorf("soaking in Crinos gives %+v, and after a dodge %+v", bare, dodging)
	}
}

func TestAHeadlineIsWhatIsAtStake(t *testing.T) {
	for _, c := range []struct {
		system, lines, command, title string
	}{
		{"w20", "add Mara rage=6", "rage-roll Mara", "Mara frenzies"},
		{"w20", "add Mara rage=2", "rage-roll Mara", "Mara frenzies"},
		{"w20", "add Mara stamina=1", "shift Mara lupus", "Mara reaches that form"},
		{"w20", "add Mara\nadd Thug", "attack Mara Thug", "Mara hits"},
		{"w20", "add Mara\nadd Thug", "roll Mara strength vs=Thug", "Mara wins"},
		{"w20", "add Mara", "roll Mara wits", "Mara succeeds"},
		{"w20", "add Mara", "hurt Mara 1B", ""},
		{"larp", "add Mara physical=5\nadd Thug physical=5", "attack Thug Mara", "Thug hits"},
		{"kaiju", "add Mara\nadd Thug", "attack Thug Mara", "Thug hits"},
		{"kaiju", "add Mara primal=10", "gain Mara primal=2 trigger", "Mara erupts"},
	} {
		for _, row := range tableOf(t, c.system, c.lines).GM("odds " + c.command).Odds.Rows {
			if got := headline(t, row).Title(); got != c.title {
				t.Errorf("%s, %s: the headline is %q, want %q", c.command, row.Answer, got, c.title)
			}
		}
	}
}

func TestWhatHasHappenedIsNoChance(t *testing.T) {
	table := tableOf(t, "w20", "add Mara player=Ann rage=4\nrage-roll Mara dice=10,10,10,10")
	for answer, want := range map[string]string{"berserk": "Mara frenzies 100%", "resist": "nothing comes of it"} {
		if got := choices(table.open(ann, "answer", nil), "answer")[answer].Odds.Rows[0]; got.Summary != want {
			t.Errorf("%s: got %+v, want %q", answer, got, want)
		}
	}
}

func TestEveryoneSeesWhoIsDown(t *testing.T) {
	for _, c := range []struct{ system, line, label string }{
		{"w20", "hurt Thug 7B", "incapacitated"},
		{"tainted-web", "set Thug dead=yes", "dead"},
		{"larp", "set Thug lethal=8", "incapacitated"},
		{"kaiju", "set Thug state=out", "knocked out"},
	} {
		table := tableOf(t, c.system, "add Thug")
		before := table.Must(ann, "show Thug").Sheet.Glance
		table.GM(c.line)
		after := table.Must(ann, "show Thug").Sheet.Glance
		if before.Down || !after.Down || len(after.Statuses) != 1 || after.Statuses[0].Label != c.label {
			t.Errorf("%s: Ann sees %+v, and then %+v", c.system, before, after)
		}
	}
}

func TestACardIsInPlainWords(t *testing.T) {
	for _, c := range []struct{ system, line, verdict, enteredAs string }{
		{"kaiju", "roll Mara wil difficulty=20 dice=1,10", "Exceptional failure", "real dice"},
		{"larp", "challenge Mara simple throws=win", "Win", "by hand"},
		{"w20", "roll Mara wits successes=1", "1 success", "real dice"},
	} {
		notes := tableOf(t, c.system, "add Mara").GM(c.line).Notes
		card := notes[slices.IndexFunc(notes, func(n seen.Note) bool { return n.Roll != nil })].Roll
		if card.Verdict != c.verdict || card.EnteredAs != c.enteredAs {
			t.Errorf("%s: got %+v", c.line, card)
		}
	}
}

func TestABarForWantOfAChoiceIsPlain(t *testing.T) {
	if bar := newTable(t).listed(rules.GM, "Mara", "stop").Barred; bar == nil || bar.Text != "Mara has nothing to end" {
		t.Errorf("got %+v", bar)
	}
}

func TestAQuestionWithNothingAtStakeHasNoOdds(t *testing.T) {
	table := tableOf(t, "w20", "add Mara player=Ben\nadd Kesh player=Ann")
	table.Must(rules.Seat{Name: "Ben"}, "project Mara a wall pool=wits target=9 with=Kesh")
	answers := choices(table.open(rules.GM, "answer", nil), "answer")
	if len(answers) != 2 || answers["yes"].Odds != nil || answers["no"].Odds != nil {
		t.Errorf("got %+v, want two answers without odds", answers)
	}
}
