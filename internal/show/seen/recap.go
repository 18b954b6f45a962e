package seen

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// Highlights lists those of an entry that the seat may read.
func (f Filter) Highlights(e *journal.Entry) (list []rules.Highlight) {
	isInOnIt := !e.Secret || f.Seat.GM || f.Seat.Is(e.Owner)
	for _, h := range e.Highlights {
		if e.Where != nil {
			h.SideScene = e.Where.Scene
		}
		isOwn := !f.Seat.GM && f.Seat.Plays(f.Game.Character(h.For.Character))
		isKnown := isOwn || f.wasAt(e) && isIn(f.Game, f.Seat, h.For)
		// Every ledger shows the session's number, so its end is never a secret.
		if h.Kind == rules.SessionEnded || isInOnIt && isKnown {
			list = append(list, h)
		}
	}
	return list
}

// Recap sums up some highlights, oldest first. It has a group for each scene in which anything happened.
// Side scenes run alongside the main one, so they come after all of that.
func Recap(highlights []rules.Highlight) []display.Group {
	var titles []string
	byScene := map[string][]rules.Highlight{}
	for _, h := range highlights {
		if h.SideScene != "" && byScene[h.SideScene] == nil {
			titles = append(titles, h.SideScene)
		}
		byScene[h.SideScene] = append(byScene[h.SideScene], h)
	}
	mainTitle := "What happened"
	if titles != nil {
		mainTitle = "Main scene"
	}
	groups := recapMain(byScene[""], mainTitle)
	for _, title := range titles {
		if items := recapItems(byScene[title]); items != nil {
			groups = append(groups, display.Group{Key: "scene", Title: title, Items: items})
		}
	}
	return groups
}

// recapMain sums up the main scene. The title is for when it was never started anew.
func recapMain(highlights []rules.Highlight, title string) (groups []display.Group) {
	start := 0
	if slices.ContainsFunc(highlights, func(h rules.Highlight) bool { return h.Kind == rules.SceneBegan }) {
		title = "At the start"
	}
	closeScene := func(end int) {
		if items := recapItems(highlights[start:end]); items != nil {
			groups = append(groups, display.Group{Key: "scene", Title: title, Items: items})
		}
	}
	for i, h := range highlights {
		if h.Kind == rules.SceneBegan {
			closeScene(i)
			title, start = h.Text, i
		}
	}
	closeScene(len(highlights))
	return groups
}

func recapItems(highlights []rules.Highlight) (items []display.Item) {
	for _, kind := range []rules.HighlightKind{rules.Fought, rules.Frenzied, rules.Fell, rules.Died} {
		if names := namesWho(highlights, kind); names != nil {
			items = append(items, display.Text(words.Capital(string(kind)), words.And(names)))
		}
	}
	for _, kind := range []rules.HighlightKind{rules.Gained, rules.Learned} {
		for _, name := range namesWho(highlights, kind) {
			things := words.And(thingsOf(highlights, kind, name))
			items = append(items, display.Text(name+" "+string(kind), things).Keyed(string(kind)))
		}
	}
	return items
}

// namesWho lists, once each, those who have a kind of highlight.
func namesWho(highlights []rules.Highlight, kind rules.HighlightKind) (names []string) {
	for _, h := range highlights {
		if h.Kind == kind && !slices.Contains(names, h.Name) {
			names = append(names, h.Name)
		}
	}
	return names
}

// thingsOf lists what one character has gained or learned, with the amounts of each thing added up.
func thingsOf(highlights []rules.Highlight, kind rules.HighlightKind, name string) (things []string) {
	amounts := map[string]int{}
	for _, h := range highlights {
		if h.Kind != kind || h.Name != name {
			continue
		}
		if !slices.Contains(things, h.Text) {
			things = append(things, h.Text)
		}
		amounts[h.Text] += h.Amount
	}
	for i, thing := range things {
		if amounts[thing] > 0 {
			things[i] = fmt.Sprint(amounts[thing], " ", thing)
		}
	}
	return things
}
