package taintedweb

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// A Debt is for goods had on credit.
type Debt struct {
	To  rules.ID `json:"to"`
	For string   `json:"for"`
}

// A lot is goods as a line names them: "water", or "water:10" for some of it.
type lot Goods

func (l *lot) UnmarshalText(text []byte) (err error) {
	name, size, sized := strings.Cut(string(text), ":")
	l.Name, err = words.Slug(name)
	if err == nil && sized {
		l.Size, err = words.Number(size, 1, 100_000)
	}
	return err
}

func describeLots(lots []lot) string {
	var list []string
	for _, l := range lots {
		if l.Size == 0 {
			list = append(list, "all the "+words.Spaced(l.Name))
		} else {
			list = append(list, fmt.Sprintf("%d sq ft of %s", l.Size, words.Spaced(l.Name)))
		}
	}
	return cmp.Or(words.And(list), "nothing")
}

type tradeArgs struct {
	Who    *w20.Character `arg:"NAME" help:"Who offers."`
	With   *w20.Character `arg:"TARGET" label:"With whom" help:"To whom."`
	Give   []lot          `key:"give" words:"goods" as:"amounts" range:"1..100000" help:"The goods to hand over. With no size, all of it." typing:"Write them as water:10,rope."`
	Get    []lot          `key:"get" words:"known-goods" as:"amounts" range:"1..100000" help:"The goods to get from the other party."`
	Credit bool           `flag:"credit" label:"On credit" help:"The goods go one way, and their taker is in debt."`
	Settle bool           `flag:"settle" label:"Settles a debt" help:"This settles what is owed to the other party."`
}

var askConsent = &rules.Prompt{
	Key: "consent", Rule: ruleBarter, Choices: rules.YesNo, Unanswered: rules.No,
	Help: "Whether the other owner agrees to a trade.",
	Meanings: []rules.Meaning{
		{Word: "yes", Label: "Agree", Help: "The trade is made as it was offered."},
		{Word: "no", Label: "Decline", Help: "Nothing changes hands."},
	},
}

func (ch *Chronicle) trade(t *rules.Table, g *w20.Game, a *tradeArgs) {
	c, other := a.Who, a.With
	mine, theirs := ch.page(c), ch.page(other)
	movesGoods := len(a.Give)+len(a.Get) > 0
	oneWay := (len(a.Give) == 0) != (len(a.Get) == 0)
	if c == other || !movesGoods && !a.Settle || a.Credit && !oneWay {
		t.RejectField("", "a trade is with someone else, and needs give= or get=; on credit, just one of them",
			"a trade is with someone else, and needs goods to give or to get; on credit, just one of those")
	}
	requireGroup(t, ch.House.Resources, "resources")
	requireAtHand(t, g, c)
	requireAtHand(t, g, other)
	t.Require(!a.Settle || mine.owes(other.ID), ruleBarter, "%s owes %s nothing", c, other)
	// A player learns nothing of the other's stores by asking: what cannot be done is only declined.
	if t.Author.GM {
		ch.storesAfter(t, a)
	} else {
		takeAll(t, c, mine.Stores.editable(), a.Give)
		t.Reveal()
	}
	q := t.Question(askConsent, other, "%s offers %s for %s%s. Does %s agree?",
		c, describeLots(a.Give), describeLots(a.Get), a.terms(), other)
	q.OfferIf("yes", func() {
		if !t.Forced && !t.Allows(func() { ch.storesAfter(t, a) }) {
			t.Refuse(ruleBarter, "the goods are not there, or would not fit")
		}
	})
	q.Offer("no")
	a.describeAgreeing(q)
	q.Insist = true
	answer := askConsent.Choices[q.Ask()]
	if answer == "no" {
		tellTraders(t, c, other, "%s's trade with %s is off.")
		return
	}
	if movesGoods {
		mine.Stores, theirs.Stores = ch.storesAfter(t, a)
	}
	ch.recordDebts(a)
	tellTraders(t, c, other, "%s gives %s %s for %s%s.", describeLots(a.Give), describeLots(a.Get), a.terms())
}

// describeAgreeing lays a trade out as the one who is asked sees it.
func (a *tradeArgs) describeAgreeing(q *rules.Question) {
	for _, l := range a.Get {
		q.Foretell("yes", rules.Figure{Key: "gives", Of: l.Name, Amount: l.Size})
	}
	for _, l := range a.Give {
		q.Foretell("yes", rules.Figure{Key: "gets", Of: l.Name, Amount: l.Size})
	}
	var debts []string
	if a.Settle {
		debts = append(debts, "All that they owe you is settled.")
	}
	if a.Credit && len(a.Give) > 0 {
		debts = append(debts, "You will owe them for it.")
	} else if a.Credit {
		debts = append(debts, "They will owe you for it.")
	}
	q.Describe(rules.Meaning{Word: "yes", Help: strings.Join(debts, " ")})
}

// recordDebts settles or makes the debt of a trade that was agreed.
func (ch *Chronicle) recordDebts(a *tradeArgs) {
	mine, theirs := ch.page(a.Who), ch.page(a.With)
	if a.Settle {
		mine.dropDebtsTo(a.With.ID)
	}
	if a.Credit && len(a.Give) > 0 {
		theirs.Debts = append(slices.Clip(theirs.Debts), Debt{a.Who.ID, describeLots(a.Give)})
	} else if a.Credit {
		mine.Debts = append(slices.Clip(mine.Debts), Debt{a.With.ID, describeLots(a.Get)})
	}
}

func (page *Page) owes(to rules.ID) bool {
	return slices.ContainsFunc(page.Debts, func(d Debt) bool { return d.To == to })
}

func (page *Page) dropDebtsTo(to rules.ID) {
	if page.owes(to) {
		page.Debts = slices.DeleteFunc(slices.Clone(page.Debts), func(d Debt) bool { return d.To == to })
	}
}

func (a *tradeArgs) terms() string {
	switch {
	case a.Credit:
		return ", on credit"
	case a.Settle:
		return ", to settle the debt"
	}
	return ""
}

// tellTraders tells the two traders. The format starts with a %s for each.
func tellTraders(t *rules.Table, c, other *w20.Character, format string, more ...any) {
	args := append([]any{c, other}, more...)
	t.Whisper(c, ruleBarter, format, args...)
	t.Echo(other, ruleBarter, format, args...)
}

// storesAfter returns both sides' stores as a trade would leave them, and refuses a trade that cannot be made.
// It changes nothing.
func (ch *Chronicle) storesAfter(t *rules.Table, a *tradeArgs) (mine, theirs Stores) {
	mine, theirs = ch.page(a.Who).Stores.editable(), ch.page(a.With).Stores.editable()
	given := takeAll(t, a.Who, mine, a.Give)
	got := takeAll(t, a.With, theirs, a.Get)
	mine.stow(t, a.Who, got)
	theirs.stow(t, a.With, given)
	return mine, theirs
}

func takeAll(t *rules.Table, c *w20.Character, stores Stores, lots []lot) (taken []Goods) {
	for _, l := range lots {
		taken = append(taken, stores.takeOrRefuse(t, c, Goods(l), ruleBarter))
	}
	return taken
}

// stow puts each of the goods in the first store that has room for it.
func (stores Stores) stow(t *rules.Table, c *w20.Character, list []Goods) {
	for _, goods := range list {
		i := slices.IndexFunc(stores, func(s Store) bool { return s.used()+goods.Size <= stores.size(c, &s) })
		t.Require(i >= 0, ruleResources,
			"%s has no room for %d square feet of %s", c, goods.Size, words.Spaced(goods.Name))
		stores[max(i, 0)].put(goods)
	}
}
