package taintedweb

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/systems/world"
)

// A Chronicle is what the house rules add to a table's state.
type Chronicle struct {
	w20.Plain `json:"-"`
	House     HouseRules `json:"options"`
	Pages     []*Page    `json:"pages,omitempty"`

	// These are set for the length of one roll. The first says that it is a puzzle of language,
	// and the second that its difficulty already includes an aptitude.
	linguistic, aptitudeCounted bool
}

// A Page is what the house rules add to one sheet. Its lists are replaced, never changed in place.
type Page struct {
	ID        rules.ID  `json:"id"`
	Child     child     `json:"child,omitempty"`
	Trimester int       `json:"trimester,omitempty"`
	FinalDays bool      `json:"final_days,omitempty"`
	Languages []string  `json:"languages,omitempty"`
	Equipment []Crafted `json:"equipment,omitempty"`

	Project  Project   `json:"project,omitzero"`
	Time     OwnTime   `json:"time,omitzero"`
	Lockouts []Lockout `json:"lockouts,omitempty"`
	Viruses  []Virus   `json:"viruses,omitempty"`
	// Stores starts with the home, unless nothing was ever stored.
	Stores Stores `json:"stores,omitempty"`
	Debts  []Debt `json:"debts,omitempty"`
}

// Identity returns the id of the character whose page it is.
func (page *Page) Identity() rules.ID { return page.ID }

// page returns c's page, or a blank one if c is not in the cast.
func (ch *Chronicle) page(c *w20.Character) *Page {
	if i, found := world.Find(ch.Pages, c.ID); found {
		return ch.Pages[i]
	}
	return &Page{}
}

// Clone copies the chronicle.
func (ch *Chronicle) Clone() w20.Variant {
	clone := *ch
	clone.Pages = world.Copies(ch.Pages)
	return &clone
}

// Reset makes a copy what it was cloned from again. Its pages stay where they are in memory.
func (ch *Chronicle) Reset(from w20.Variant) {
	own := ch.Pages
	*ch = *from.(*Chronicle)
	ch.Pages = world.Refill(own, ch.Pages)
}

// Touched lists whose pages may differ from another chronicle's.
func (ch *Chronicle) Touched(other w20.Variant) []rules.ID {
	return world.Touched(ch.Pages, other.(*Chronicle).Pages)
}

// Excerpt returns a chronicle that holds only the pages of a part.
func (ch *Chronicle) Excerpt(part ruleset.Part) w20.Variant {
	excerpt := *ch
	excerpt.Pages = world.Excerpt(ch.Pages, part)
	return &excerpt
}

// Adopt makes the house rules and the pages of a part copies of another chronicle's.
func (ch *Chronicle) Adopt(from w20.Variant, part ruleset.Part) {
	own := ch.Pages
	*ch = *from.(*Chronicle)
	ch.Pages = world.Adopt(own, ch.Pages, part)
}

// Added gives a new character a page. A copy knows the same languages.
func (ch *Chronicle) Added(c, like *w20.Character) {
	page := &Page{ID: c.ID}
	if like != nil {
		page.Languages = ch.page(like).Languages
		page.Equipment = ch.page(like).Equipment
	}
	ch.Pages = append(ch.Pages, page)
}

// Removed forgets a character, any debt to them, and their watch over any network.
func (ch *Chronicle) Removed(c *w20.Character) {
	ch.Pages = slices.DeleteFunc(ch.Pages, func(p *Page) bool { return p.ID == c.ID })
	for _, page := range ch.Pages {
		page.dropDebtsTo(c.ID)
		if hack := &page.Project.Hack; hack.Admin == c.ID {
			hack.Admin, hack.AdminAtTable = 0, false
		}
	}
}

// Edited checks what the edit touched.
func (ch *Chronicle) Edited(t *rules.Table, g *w20.Game, c *w20.Character, gave func(string) bool) {
	if page := ch.page(c); gave("pregnant") && page.Child == noChild {
		page.Trimester = 0
		page.FinalDays = false
	}
	if ch.House.Merits && gave("merits") {
		ch.requireValidMerits(t, g, c)
		ch.dropUnclaimedEquipment(c)
	}
	touchedDots := gave("linguistics") || gave("kind")
	if ch.House.Languages && (touchedDots || gave("languages") || gave("merits")) {
		ch.requireValidLanguages(t, c, touchedDots)
	}
	if ch.House.Resources && (gave("resources") || gave("stores")) {
		ch.page(c).Stores.requireRoom(t, c)
	}
}

// Adjust applies the rules that change rolls.
func (ch *Chronicle) Adjust(t *rules.Table, g *w20.Game, k *w20.Check) (threshold int) {
	if c := k.Roller(); c != nil {
		ch.adjustShift(t, c, k)
		ch.adjustForMerits(t, g, c, k)
	}
	threshold = pastHardest(k.Against.Total)
	if !ch.House.Viruses || !ch.House.ThresholdForAll || threshold == 0 {
		return 0
	}
	k.Against.Add("threshold", -threshold)
	if k.Who != nil {
		t.Whisper(k.Who, ruleThreshold, "The difficulty stops at 9, so %s's first %s will not count.",
			k.Who, rules.Successes(threshold))
	} else {
		t.Tell(ruleThreshold, "The difficulty stops at 9, so the first %s will not count.", rules.Successes(threshold))
	}
	return threshold
}

// Moves lists what c might do.
func (*Chronicle) Moves(_ *w20.Character, moves *ruleset.Moves) {
	moves.AddVerbs("work", "rest", "sleep")
	moves.Add("work", "until=break")
}
