package chronicle

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// This file has the sums of character creation that several games share.

// A Reckoning is a review in which what passes a budget is paid for with freebies.
type Reckoning struct {
	display.Review
	freebies int
}

// A Spending is what one part of a draft has bought.
type Spending struct {
	Label, Help, Page, Group string
	// Dots can come out of the part's own budget. Extra can be had only for freebies.
	Dots, Extra int
	// Price is that of one of either, in freebies.
	Price int
}

// Freebies words a price.
func Freebies(n int) string { return words.Count(n, "freebie", "freebies") }

// Spend holds a part against its budget.
func (r *Reckoning) Spend(s Spending, budget int) {
	freebies := (max(0, s.Dots-budget) + s.Extra) * s.Price
	r.freebies += freebies
	r.Add(display.Budget{
		Label: s.Label, Help: s.Help, Page: s.Page, Group: s.Group,
		Spent: min(s.Dots, budget), Of: budget, Freebies: freebies,
	})
}

// SpendByPriority gives the first budget to the part with the most dots, and so on down.
// No other order could cost fewer freebies, so the player need not name one.
func (r *Reckoning) SpendByPriority(parts []Spending, budgets []int) {
	byDots := slices.Clone(parts)
	slices.SortStableFunc(byDots, func(a, b Spending) int { return cmp.Compare(b.Dots, a.Dots) })
	budgets = append(slices.Clone(budgets), make([]int, len(parts))...)
	for _, part := range parts {
		r.Spend(part, budgets[slices.Index(byDots, part)])
		r.Budgets[len(r.Budgets)-1].Ranked = true
	}
}

// FreebiesFromFlaws returns what so many points of flaws bring, and objects to any past the most.
func (r *Reckoning) FreebiesFromFlaws(points, most int) int {
	r.Require(points <= most, "flaws", "Flaws bring at most %d freebies, and these come to %d.", most, points)
	return min(points, most)
}

// Close adds the freebies themselves. A draft has the usual number, and those that its flaws bring.
func (r *Reckoning) Close(freebies int) display.Review {
	r.Add(display.Budget{Label: "Freebies", Spent: r.freebies, Of: freebies})
	r.Require(r.freebies <= freebies, "", "This takes %d freebies, and there are only %d.", r.freebies, freebies)
	return r.Review
}

// GiftLists are the three that a Garou starts with a Gift from.
var GiftLists = [...]string{"Breed", "Auspice", "Tribe"}

const giftsHeading = "Gifts"

// A GiftFit says which of the [GiftLists] a Gift is on.
type GiftFit [len(GiftLists)]bool

// FitOf says which of a Garou's lists a Gift is on, from the breeds, auspices and tribes that it is for.
// One that names none is on all.
func FitOf(groups []string, breed garou.Breed, auspice garou.Auspice, tribe string) (fit GiftFit) {
	for i, own := range []string{breed.String(), auspice.String(), tribe} {
		fit[i] = len(groups) == 0 || own != "" && words.IndexName(groups, own) >= 0
	}
	return fit
}

// Any reports whether the Gift is on one of the lists at all.
func (f GiftFit) Any() bool { return f.count() > 0 }

// Grouped puts a Gift's entries for a menu under the lists that it is on.
func (f GiftFit) Grouped(meanings []display.Meaning) []display.Meaning {
	var lists []string
	for i, fits := range f {
		if fits {
			lists = append(lists, strings.ToLower(GiftLists[i]))
		}
	}
	for i := range meanings {
		meanings[i].Group = words.Capital(words.Or(lists))
	}
	return meanings
}

// NameAndPoints reads a merit or a flaw that is written as "lucky:3". Any other detail gives no points.
func NameAndPoints(entry string) (name string, points int) {
	const most = 10
	name, detail, _ := strings.Cut(entry, ":")
	points, _ = words.Number(strings.TrimSpace(detail), 1, most)
	return name, points
}

// SpendOnGifts fills as many of the three lists as any arrangement can, and pays for the other Gifts.
func (r *Reckoning) SpendOnGifts(gifts []GiftFit, price int) {
	filled := bestFit(gifts, 0, nil)
	extra := len(gifts)
	for i, list := range GiftLists {
		s := Spending{Label: list + " Gift", Page: keyset.Powers, Group: giftsHeading}
		if filled[i] {
			s.Dots = 1
			extra--
		}
		r.Spend(s, 1)
	}
	more := Spending{Label: "More Gifts", Page: keyset.Powers, Group: giftsHeading, Extra: extra, Price: price}
	more.Help = "Take a Gift from each of your three lists. Any other costs " + Freebies(price) + "."
	r.Spend(more, 0)
}

// bestFit fills the lists from one on with Gifts that are not used yet.
func bestFit(gifts []GiftFit, list int, used []int) (best GiftFit) {
	if list == len(GiftLists) {
		return best
	}
	best = bestFit(gifts, list+1, used)
	tried := 0
	for i, gift := range gifts {
		// The other lists take at most two Gifts, so one of the first three that fit is always free.
		if !gift[list] || slices.Contains(used, i) || tried == len(GiftLists) {
			continue
		}
		tried++
		fit := bestFit(gifts, list+1, append(slices.Clip(used), i))
		fit[list] = true
		if fit.count() >= best.count() {
			best = fit
		}
	}
	return best
}

func (f GiftFit) count() (n int) {
	for _, fits := range f {
		if fits {
			n++
		}
	}
	return n
}

// StartAsCliath gives a new Garou rank 1, and the Renown that it takes. An auspice that leaves the choice open
// keeps what the player chose.
func (s *Standing) StartAsCliath(l *Ladder, auspice garou.Auspice) {
	s.Rank = 1
	if rung, _ := l.rung(auspice, 1); rung.any == 0 {
		s.Permanent = rung.Renown
	}
}

// StartingRenownKeys are for that choice.
func (s *Standing) StartingRenownKeys() (keys keyset.Keys) {
	const most = 10
	for _, v := range Virtues {
		keys = append(keys, keyset.Number(v.key(), "Permanent Renown, if the auspice lets it be chosen.",
			s.Permanent.Of(v), 0, most))
	}
	return keys
}

const renownHeading = "Renown"

// StartingRenownLayout has those keys on a page, if the auspice leaves the choice open.
func (l *Ladder) StartingRenownLayout(page string, auspice garou.Auspice) keyset.Layout {
	if rung, _ := l.rung(auspice, 1); rung.any == 0 {
		return nil
	}
	return keyset.Layout{{Page: page, Heading: renownHeading, Captions: keyset.Captions(virtueNames...)}}
}

// spendOnRenown holds that choice against its budget. Freebies buy no Renown.
func (r *Reckoning) spendOnRenown(page string, l *Ladder, auspice garou.Auspice, chosen Renown) {
	rung, _ := l.rung(auspice, 1)
	if rung.any == 0 {
		return
	}
	r.Add(display.Budget{Label: renownHeading, Page: page, Group: renownHeading, Spent: chosen.Total(), Of: rung.any})
	r.Require(chosen.Total() <= rung.any, Glory.key(), "A Cliath starts with only %d Renown.", rung.any)
}
