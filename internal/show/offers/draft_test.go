package offers_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
)

const wren = "build name=Wren auspice=ahroun tribe=Fianna "

func newDraft(t *testing.T, system, line string) table {
	t.Helper()
	table := table{playtest.New(t, system, 1, "include starter"), t}
	table.Must(ann, line)
	return table
}

// budgets words some of the budgets of Ann's draft, each as spent/of+freebies.
func (t table) budgets(keys ...string) string {
	t.t.Helper()
	var list []string
	for _, b := range t.open(ann, "build", nil).Review.Budgets {
		if slices.Contains(keys, b.Key) {
			list = append(list, fmt.Sprintf("%d/%d+%d", b.Spent, b.Of, b.Freebies))
		}
	}
	return strings.Join(list, " ")
}

// faults lists the fields at which Ann's draft has problems. One of the whole draft is "all".
func (t table) faults() string {
	t.t.Helper()
	var fields []string
	for _, problem := range t.open(ann, "build", nil).Review.Problems {
		if problem.Field == "" {
			problem.Field = "all"
		}
		fields = append(fields, problem.Field)
	}
	return strings.Join(fields, " ")
}

func draftField(offer offers.Offer, name string) offers.Param {
	for _, field := range offer.Params[len(offer.Params)-1].Fields {
		if field.Name == name {
			return field
		}
	}
	return offers.Param{}
}

func TestADraftIsHeldAgainstTheBudgetsOfCreation(t *testing.T) {
	const (
		attributes = "physical social mental freebies"
		abilities  = "talents skills knowledges freebies"
		gifts      = "breed-gift auspice-gift tribe-gift freebies"
	)
	for _, c := range []struct{ name, keys, budgets, want, faults string }{
		{"the most dots take the largest budget", "wits=5 perception=4 strength=4 charisma=5 appearance=2",
			attributes, "3/3+0 5/5+0 7/7+0 0/15+0", ""},
		{"an attribute past its budget costs 5", "strength=5 dexterity=5",
			attributes, "7/7+5 0/5+0 0/3+0 5/15+0", ""},
		{"an ability's dots over 3 cost 2 each, though the budget has room", "brawl=5 melee=3 stealth=1",
			abilities, "3/9+4 4/13+0 0/5+0 4/15+0", ""},
		{"a homid has Drive from the budget", "drive=2", abilities, "0/9+0 2/13+0 0/5+0 0/15+0", ""},
		{"a lupus has it only for freebies", "breed=lupus drive=2", abilities, "0/13+0 0/9+4 0/5+0 4/15+0", ""},
		{"a background past five dots costs 1", "allies=4 totem=3", "backgrounds freebies", "5/5+2 2/15+0", ""},
		{"Rage and Willpower cost 1, and Gnosis 2", "rage=7 gnosis=3 willpower=4", "freebies", "7/15+0", ""},
		{"a Gift on two lists fills the one that is open", "gifts=persuasion,master-of-fire,razor-claws",
			gifts, "1/1+0 1/1+0 1/1+0 0/15+0", ""},
		{"a second Gift of one list costs 7", "gifts=razor-claws,falling-touch",
			gifts, "0/1+0 1/1+0 0/1+0 7/15+0", ""},
		{"a Gift of another list is a problem", "gifts=heightened-senses", "freebies", "7/15+0", "gifts"},
		{"so is one of level 2", "gifts=spirit-of-the-fray", "freebies", "0/15+0", "gifts"},
		{"flaws bring freebies, and merits take them", `flaws=one-eye merits="Lucky: 3"`, "freebies", "3/17+0", ""},
		{"flaws bring no more than 7", "flaws=one-eye,short-fuse,cursed:5", "freebies", "0/22+0", "flaws"},
		{"too many freebies are a problem", "gnosis=9", "freebies", "16/15+0", "all"},
		{"a Ragabash chooses 3 Renown", "auspice=ragabash glory=2 wisdom=2", "renown", "4/3+0", "glory"},
		{"Kinfolk have their own budgets", "kind=kinfolk willpower=4",
			attributes + " talents skills knowledges backgrounds",
			"0/6+0 0/4+0 0/3+0 0/11+0 0/7+0 0/4+0 0/5+0 1/21+0", ""},
		{"Kinfolk start with no Gifts", "kind=kinfolk gifts=persuasion", gifts, "0/21+0", "gifts"},
	} {
		t.Run(c.name, func(t *testing.T) {
			table := newDraft(t, "w20", wren)
			table.Must(ann, "build "+c.keys)
			same(t, table.budgets(strings.Fields(c.budgets)...), c.want)
			same(t, table.faults(), c.faults)
		})
	}
}

func TestABlankDraftSaysWhatItLacks(t *testing.T) {
	same(t, newDraft(t, "w20", "build breed=metis").faults(), "name auspice tribe")
}

func TestTheBuilderOffersOnlyTheGiftsOfOwnListsAndMarksPriorities(t *testing.T) {
	offer := newDraft(t, "w20", wren).open(ann, "build", values{"keys": values{"tribe": "Bone Gnawers"}})
	groups := map[string]string{}
	for _, choice := range draftField(offer, "gifts").Choices {
		groups[choice.Value] = choice.Group
	}
	same(t, []string{groups["persuasion"], groups["razor-claws"], groups["resist-toxin"]}, "[Breed Auspice Tribe]")
	same(t, groups["hares-leap"]+groups["spirit-of-the-fray"], "")
	for _, budget := range offer.Review.Budgets {
		same(t, budget.Ranked, budget.Page == "Attributes" || budget.Page == "Abilities")
	}
}

func TestATableHasItsOwnBudgets(t *testing.T) {
	table := newDraft(t, "w20", wren+"strength=5 dexterity=5 stamina=3")
	same(t, table.Load(`creation:
  kinds: {garou: {attributes: [9, 7, 5], freebies: 30}}
  freebies: {attribute: 4}`), nil)
	same(t, table.budgets("physical", "social", "talents", "freebies"), "9/9+4 0/7+0 0/13+0 4/30+0")
}

func TestAKaijuHasOnlyTheBudgetsThatItsTableSets(t *testing.T) {
	table := newDraft(t, "kaiju", "build name=Roy wil=18 str=8 kaiju.str=45 powers=giant-size,roar")
	same(t, len(table.open(ann, "build", nil).Review.Budgets), 0)
	same(t, table.faults(), "")

	// The traits are 8 over and 2 under, and the Kaiju's Strength is 37 over the Human's.
	same(t, table.Load("creation: {traits: 10, kaiju: 30}"), nil)
	same(t, table.budgets("traits", "skills", "kaiju-form", "powers"), "6/10+0 37/30+0")
	same(t, table.faults(), "all")
}

func TestOnlyASummonedKaijuIsAskedItsTimeToArrive(t *testing.T) {
	table := newDraft(t, "kaiju", "build name=Roy")
	same(t, draftField(table.open(ann, "build", nil), "travel").Name, "")
	summoned := values{"keys": values{"manifests": "summoned"}}
	same(t, draftField(table.open(ann, "build", summoned), "travel").Name, "travel")
}

func TestASecondGMApprovesTheirOwnDraftWithoutSendingItIn(t *testing.T) {
	table, cleo := newDraft(t, "w20", wren), rules.Seat{Name: "Cleo", GM: true}
	table.Must(cleo, "build name=Elder")
	table.Fails(cleo, "approve Wren", "has not sent this draft in")
	table.Must(cleo, "approve Elder")
	table.GM("expect Elder player=none")
}
