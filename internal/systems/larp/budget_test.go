package larp_test

import (
	"fmt"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

// These drafts spend each budget exactly, and no freebie.
const (
	garouDraft = "name=Wren breed=homid auspice=ahroun tribe=Fianna physical=7 social=5 mental=3 " +
		"brawl=3 dodge=2 allies=5 gifts=persuasion,razor-claws,hares-leap"
	kinfolkDraft = "name=Wren kind=kinfolk physical=3 social=4 mental=6 medicine=5 resources=5"
)

// reviewOf builds a draft in some steps.
func reviewOf(t *testing.T, steps ...string) display.Review {
	t.Helper()
	table := playtest.New(t, "larp", 1, "include starter")
	for _, keys := range steps {
		table.Must(ann, "build "+keys)
	}
	view, err := table.SeenBy(t.Context(), rules.GM)
	if err != nil {
		t.Fatal(err)
	}
	return ruleset.SketchOf(view.Game, ruleset.RequestsOf(view.Game, ann)[0].Settings).Review
}

func TestTheUsualBudgetsLeaveOnlyTheFreebies(t *testing.T) {
	for draft, want := range map[string]string{garouDraft: "Freebies 20", kinfolkDraft: "Freebies 15"} {
		review := reviewOf(t, draft)
		if got := strings.Join(review.Unspent(), ", "); got != want || len(review.Problems) > 0 {
			t.Errorf("%s leaves %s, with %v", draft, got, review.Problems)
		}
	}
}

func TestWhatPassesABudgetCostsFreebies(t *testing.T) {
	for _, c := range []struct{ draft, more, freebies, problem string }{
		{garouDraft, "physical=3 mental=7", "0 of 20", ""},
		{garouDraft, "physical=11 melee=2 mentor=1", "7 of 20", ""},
		{garouDraft, "rage=6 gnosis=2 willpower=4", "9 of 20", ""},
		{garouDraft, `tribe="Bone Gnawers" willpower=4 gifts=persuasion,razor-claws`, "0 of 20", ""},
		{garouDraft, "gifts+=inspiration known-rites=cleansing", "5 of 20", ""},
		{garouDraft, "negatives=shy,puny flaws=hunted:4 merits=lucky:7", "7 of 26", ""},
		{garouDraft, "physical=12", "5 of 20", "at most 11 Physical"},
		{garouDraft, "negatives=shy,puny,lame,naive,docile,callous", "0 of 25", "at most 5 negative"},
		{garouDraft, "flaws=hunted:4,cursed:4", "0 of 27", "at most 7 freebies"},
		{garouDraft, "merits=lucky:4,huge:4", "8 of 20", "Merits stop at 7"},
		{garouDraft, "merits=lucky", "0 of 20", "needs its points"},
		{garouDraft, "willpower=10", "21 of 20", "only 20"},
		{garouDraft, "gifts+=calm", "3 of 20", "not a Gift of this"},
		{kinfolkDraft, "mental=13 willpower=4", "10 of 15", ""},
		{kinfolkDraft, "mental=14", "8 of 15", "at most 13 Mental"},
		{kinfolkDraft, "gifts=persuasion", "0 of 15", "Only Garou"},
	} {
		t.Run(c.more, func(t *testing.T) {
			review := reviewOf(t, c.draft, c.more)
			freebies := review.Budgets[len(review.Budgets)-1]
			if got := fmt.Sprint(freebies.Spent, " of ", freebies.Of); got != c.freebies {
				t.Errorf("it takes %s freebies, want %s", got, c.freebies)
			}
			problems := fmt.Sprint(review.Problems)
			if !strings.Contains(problems, c.problem) || len(review.Problems) != min(1, len(c.problem)) {
				t.Errorf("its problems are %s, want %q", problems, c.problem)
			}
		})
	}
}
