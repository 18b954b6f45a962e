package kaiju_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/kaiju"
)

const battle = `
	add Roy player=Ann state=steering primal=9 hara=2/4 celestial=3 xp=30 kp=5 wil=13 kaiju.str=30
	set Roy powers+=giant-size,mothers-touch,conversion weapons=club,pistol armour=1/2 emotion=anger
	add Zed state=steering primal=9
	add Lurker hidden
	fight Roy Zed dice=10/1`

// stopper ends a trial at its first roll or question.
type stopper struct{}

func (stopper) Roll(t *rules.Table, _ *rules.Roll) rules.Outcome {
	t.Stop(rules.ErrWaiting)
	return rules.Outcome{}
}
func (stopper) Ask(t *rules.Table, _ []*rules.Question) { t.Stop(rules.ErrWaiting) }
func (stopper) Engage(*rules.Table, rules.Character)    {}

func find(g ruleset.Game) func(string) (rules.Character, error) {
	return func(typed string) (rules.Character, error) { return rules.ByName(g.Cast(), typed) }
}

// run gives a line on a game, up to its first roll or question.
func run(t *testing.T, g ruleset.Game, text string) rules.Verdict {
	t.Helper()
	line, err := syntax.ParseLine(text)
	if err != nil {
		t.Fatal(err)
	}
	commands := kaiju.System().Commands
	i := slices.IndexFunc(commands, func(c *ruleset.Command) bool { return c.Name == line.Verb })
	call, err := commands[i].Bind(line, grammar.Scope{Character: find(g)})
	if err != nil {
		t.Fatal(err)
	}
	table := rules.NewTable(stopper{}, rules.Terms{Author: rules.GM, Trial: true})
	call.Run(g, table)
	return table.Verdict()
}

func TestATrialGivesEachPrice(t *testing.T) {
	for _, c := range []struct{ before, line, want string }{
		{"", "attack Roy Zed", "1 action"},
		{"", "defend Roy", "1 action"},
		{"", "terrain Roy delay Zed say=so", "1 action, 2 primal"},
		{"", "use Roy mothers-touch", "1 action, 2 primal"},
		{"", "burn-off Roy 2", "2 celestial"},
		{"", "convert Roy primal=3", "3 primal"},
		{"", "advance Roy wil", "8 xp"},
		{"", "advance Roy kaiju.str", "12 xp"},
		{"", "advance Roy roar kp=4", "4 kp"},
		{"hold Roy", "attack Roy Zed", "1 held-action"},
		{"hold Roy", "terrain Roy absorb say=so", "1 held-action, 3 primal"},
		{"end", "attack Roy Zed", ""},
	} {
		t.Run(c.before+" "+c.line, func(t *testing.T) {
			verdict := run(t, playtest.New(t, "kaiju", 1, battle+"\n"+c.before).Copy(), c.line)
			var costs []string
			for _, charge := range verdict.Charges {
				costs = append(costs, fmt.Sprint(charge.Amount, " ", charge.Of))
			}
			if got := strings.Join(costs, ", "); got != c.want || verdict.Refusal != nil {
				t.Errorf("it costs %q, not %q, and its refusal is %v", got, c.want, verdict.Refusal)
			}
		})
	}
}

func TestMeaningsComeFromTheData(t *testing.T) {
	g := playtest.New(t, "kaiju", 1, battle+"\ngain Roy source=trouble reservoir=main").Copy()
	roy := g.Cast()[0]
	for _, c := range []struct{ vocabulary, word, group, help string }{
		{"terrain", "distract", "1 Primal", "at -1 to all actions"},
		{"terrain", "confound", "2 Primal", "at -3 to all actions"},
		{"terrain", "large-weapon", "3 Primal", "+8 to stun and wound"},
		{"source", "bad-news", "Stress", "Gives 3 Primal."},
		{"source", "brood", "Stress", "Gives 1d4 Primal an hour."},
		{"source", "violence", "Stress", "Gives 2 Primal, 1 Primal for each wound point and 2 Primal more if"},
		{"source", "drink", "Relief", "Gives 1 Celestial, only once a day."},
		{"sustained", "trouble", "", "2 Primal"},
		{"weapon", "club", "", "PRO, at +3 to stun and +1 to wound."},
		{"weapon", "pistol", "", "Firearms, for stun and wound of 16, 22 or 28"},
		{"power", "mothers-touch", "", "rolls WIL against 12. When it works, it heals 2 damage."},
		{"trait", "toughness", "Specializations", "Rated 30."},
		{"advance", "kaiju.str", "Kaiju", "from 30 to 31, for 12 XP."},
	} {
		found := slices.ContainsFunc(g.Vocabulary(c.vocabulary, roy), func(m display.Meaning) bool {
			return m.Word == c.word && m.Group == c.group && strings.Contains(m.Help, c.help)
		})
		if !found {
			t.Errorf("%+v is not in %+v", c, g.Vocabulary(c.vocabulary, roy))
		}
	}
}

func TestEveryFixedChoiceHasAMeaning(t *testing.T) {
	g := playtest.New(t, "kaiju", 1, battle).Copy()
	checked := 0
	for _, command := range kaiju.System().Commands {
		for _, p := range command.Params {
			if p.Vocabulary != "terrain" && p.Vocabulary != "way" {
				continue
			}
			checked++
			explained := slices.DeleteFunc(g.Vocabulary(p.Vocabulary, nil), func(m display.Meaning) bool {
				return m.Help == ""
			})
			if got := display.Words(explained); !slices.Equal(got, p.Choices) {
				t.Errorf("%s explains %v of %v", command.Name, got, p.Choices)
			}
		}
	}
	if checked != 3 {
		t.Errorf("%d parameters were checked", checked)
	}
}

func TestNobodyHiddenIsSuggestedAsAWard(t *testing.T) {
	g := playtest.New(t, "kaiju", 1, battle+"\nend").Copy()
	if got := display.Words(g.Vocabulary("ward", g.Cast()[0])); !slices.Equal(got, []string{"Zed"}) {
		t.Errorf("got %v", got)
	}
}

func TestAChoiceSaysWhatElseItTakes(t *testing.T) {
	g := playtest.New(t, "kaiju", 1, battle).Copy()
	for _, c := range []struct{ vocabulary, word, want string }{
		{"source", "bad-news", ""},
		{"source", "exercise", "hours"},
		{"source", "violence", "wounds helpless"},
		{"terrain", "large-weapon", ""},
		{"terrain", "delay", "target"},
		{"terrain", "take", "target item"},
	} {
		meanings := g.Vocabulary(c.vocabulary, nil)
		meaning := meanings[slices.Index(display.Words(meanings), c.word)]
		if got := strings.Join(meaning.Takes, " "); got != c.want {
			t.Errorf("%s takes %q, not %q", c.word, got, c.want)
		}
	}
}

const twoSides = `
	add Zed side=deep
	add Gor side=deep
	add Boy kind=human
	add Roy side=city state=steering primal=9
	add Ida side=city
	fight Roy Zed Gor Boy Ida dice=10/1/1/1/1`

func TestMovesAimAtEachFoeAndHelpOnlyFriends(t *testing.T) {
	moves := playtest.New(t, "kaiju", 1, twoSides).GM("moves Roy").Moves
	for line, want := range map[string]bool{
		`terrain Roy delay Zed say="..."`: true,
		`terrain Roy delay Gor say="..."`: true,
		`terrain Roy delay Ida say="..."`: false,
		`terrain Roy grant Ida say="..."`: true,
		`terrain Roy grant Zed say="..."`: false,
		"guard Roy Ida":                   true,
		"guard Roy Boy":                   true,
		"guard Roy Zed":                   false,
	} {
		if slices.Contains(moves, line) != want {
			t.Errorf("%s should be listed: %v; the moves are %q", line, want, moves)
		}
	}
}

func TestAlliesAreTheFirstWards(t *testing.T) {
	g := playtest.New(t, "kaiju", 1, twoSides).Copy()
	got := display.Words(g.Vocabulary("ward", g.Cast()[3]))
	if !slices.Equal(got, []string{"Ida", "Zed", "Gor", "Boy"}) {
		t.Errorf("got %v", got)
	}
}

func TestAWeaponFromTheTerrainCanBeChosen(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, twoSides)
	if refusal := run(t, table.Copy(), "attack Roy Zed with=weapon").Refusal; refusal == nil {
		t.Error("Roy attacks with a weapon that he has not torn up")
	}
	table.GM("terrain Roy medium-weapon say=so")
	g := table.Copy()
	first := g.Vocabulary("weapon", g.Cast()[3])[0]
	if first.Word != "weapon" || !strings.Contains(first.Help, "+5 to stun and +5 to wound") {
		t.Errorf("the first weapon is %+v", first)
	}
	table.GM("round dice=10/1/1/1/1")
	// A normal hit. The wound is 10 + 5 + 1 against 10 + 5, and would be soaked without the weapon.
	table.GM("attack Roy Zed with=weapon defence=dodge dice=6,5/1,10/1,5")
	table.GM("expect Zed wounds=1")
}

func TestASheetGivesBothFormsAndItsTies(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, battle+`
		set Roy touchstone=Zed support=Zed,Lurker stealth=2
		terrain Roy restrain Zed say=Cables reservoir=main`)
	got := details(table.Must(ann, "show Roy").Sheet)
	for _, want := range []string{
		"trait Strength: human=10", "trait Strength: kaiju=30", "trait Willpower: kaiju=13", "skill Driving: human=10",
		"specialization Stealth: human=2", "specialization Stealth: adds-to=Roguery",
		"touchstone Touchstone: zed=0", "support Support structure: zed=0", "captive Holds: zed=0",
	} {
		if !slices.Contains(got, want) {
			t.Errorf("%q is not in %q", want, got)
		}
	}
	if strings.Contains(strings.Join(got, " "), "lurker") {
		t.Errorf("one who is hidden is named in %q", got)
	}
}

func TestComposedDamageReadsBack(t *testing.T) {
	for want, numbers := range map[kaiju.Damage][]int{
		{Stun: 6, Wound: -6}:          {6, -6, 0, 0, 0},
		{Ratings: [3]int{16, 22, 28}}: {0, 0, 16, 22, 28},
		{Ratings: [3]int{1, 1, 9}}:    {2, 2, 0, 0, 9},
	} {
		var got kaiju.Damage
		var compound syntax.Compound = got
		err := got.UnmarshalText([]byte(compound.Compose(numbers)))
		if err != nil || got != want || len(compound.Units()) != len(numbers) {
			t.Errorf("%v reads as %v, %v", numbers, got, err)
		}
	}
}

// details words a sheet's details as "weapon club: stun=3", with one entry for each item.
func details(sheet *display.Sheet) (entries []string) {
	for _, group := range sheet.Details {
		for _, item := range group.Items {
			value := fmt.Sprint(item.Number)
			switch item.Kind {
			case display.KindWord:
				value = item.Word
			case display.KindText:
				value = item.Value
			case display.KindPoints:
				value = fmt.Sprint(item.Number, "/", item.Max)
			}
			entries = append(entries, fmt.Sprintf("%s %s: %s=%s", group.Key, group.Title, item.Key, value))
		}
	}
	return entries
}

func TestASheetGivesItsValuesApart(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, battle+`
		hurt Roy 3
		gain Roy source=trouble reservoir=main
		terrain Roy reshape say=Rubble reservoir=main
		next
		terrain Zed confound Roy say=Dust`)
	sheet := table.Must(ann, "show Roy").Sheet
	got := details(sheet)
	for _, want := range []string{
		"identity Identity: emotion=anger", "identity Identity: xp=30", "eruption Eruption: stage=steering",
		"reservoirs Reservoirs: primal=10", "reservoirs Reservoirs: hara=2/4", "reservoirs Reservoirs: celestial=3/10",
		"weapon club: stun=3", "weapon pistol: special-hit=22", "armour Armour: wound=2",
		"power mothers-touch: primal=2", "effect confounded: modifier=-3", "effect confounded: rounds-left=4",
		"wound Wound: heals-in=172800", "stress trouble: primal=2", "stress trouble: next-in=86400",
	} {
		if !slices.Contains(got, want) {
			t.Errorf("%q is not in %q", want, got)
		}
	}
	want := []display.Status{
		{Kind: "wounds", Label: "3 wound points", Amount: 3},
		{Kind: "effect", Label: "confounded -3", Of: "confounded", Amount: -3},
	}
	if !slices.Equal(sheet.Statuses, want) {
		t.Errorf("the statuses are %+v", sheet.Statuses)
	}
	if f := table.Copy().Fights()[0]; f.Phase != "actions" || !slices.Equal(f.Ground, []string{"Rubble"}) {
		t.Errorf("the fight is %+v", f)
	}
}

func TestASheetFollowsTheStagesOfAnEruption(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, "add Roy manifests=summoned travel=10m primal=30\nadd Zed\nfight")
	for _, step := range []struct{ line, want string }{
		{"show Roy", "stage=calm"},
		{"gain Roy primal=2 trigger warning=let-go", "stage=warning"},
		{"end", "stage=arriving"},
		{"wait 4m", "arrives=360"},
		{"wait 6m", "stage=rampaging"},
	} {
		table.GM(step.line)
		got := details(table.GM("show Roy").Sheet)
		if !slices.Contains(got, "eruption Eruption: "+step.want) {
			t.Fatalf("after %s, %s is not in %q", step.line, step.want, got)
		}
	}
}

func TestACommandLeavesBystandersUnwritten(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, `
		add June
		add Roy support=June state=steering primal=1
		wait 5m
		add Zed`)
	for _, line := range []string{"remove Zed", "wait 1m", "scene"} {
		before := table.Copy()
		after := before.Clone()
		run(t, after, line)
		if roy := rules.IDOf(before.Cast()[1]); after.Touched(before).Has(roy) {
			t.Errorf("%s wrote to Roy", line)
		}
	}
}

func TestAGuardedPlaceIsSuggestedUnlessItsGuardIsHidden(t *testing.T) {
	g := playtest.New(t, "kaiju", 1, `
		add Roy
		add Ida
		add Lurker hidden
		guard Ida the old mill
		guard Lurker the vault`).Copy()
	if got := display.Words(g.Vocabulary("ward", g.Cast()[0])); !slices.Equal(got, []string{"Ida", "the old mill"}) {
		t.Errorf("got %v", got)
	}
}

func TestTheLogHasWordsInPlaceOfKeys(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, "add Roy primal=9 kp=1 manifests=summoned travel=90m\nadd Zed")
	for _, step := range []struct{ line, want string }{
		{"gain Roy source=bad-news sustained", "For Roy, bad news will come again"},
		{"terrain Roy large-weapon say=pylon", "(Large weapon): Pylon."},
		{"attack Roy Zed called=knock-down defence=dodge dice=10,1", "lands: Knock down."},
		{"advance Roy powerful-hara kp=1", "on Powerful Hara"},
		{"hurt Zed 1", "Zed takes 1 wound point."},
		{"walk-abroad Roy", "is 1 hour and 30 minutes away"},
	} {
		if got := playtest.JSON(table.GM(step.line).Notes); !strings.Contains(got, step.want) {
			t.Errorf("%s tells %s", step.line, got)
		}
	}
}
