package discord

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/disgoorg/disgo/discord"
)

// A menu is a select of any length. A long one is shown a page at a time, and its last option turns the page.
type menu struct {
	id, placeholder string
	options         []discord.StringSelectMenuOption
	// last, if it has a label, ends every page.
	last discord.StringSelectMenuOption
	// takesSeveral and takesNone say how many options can be chosen, if not just one.
	takesSeveral, takesNone bool
}

// An option's value is a digest, or else starts with one of these, which no digest does.
const (
	turnPage  = "#"
	openModal = "?"
)

// perPage leaves room for a menu's last option, and for the one that turns the page.
const perPage = maxChoices - 2

func option(label, description, value string) discord.StringSelectMenuOption {
	return discord.StringSelectMenuOption{
		Label: shorten(label, maxChoiceText), Description: shorten(description, maxChoiceText), Value: value,
	}
}

// pageOf returns one page of a list. A page past the end is the first.
func pageOf[T any](all []T, at int) (shown []T, number, count int) {
	if len(all) <= perPage+1 {
		return all, 0, 1
	}
	pages := slices.Collect(slices.Chunk(all, perPage))
	if at < 0 || at >= len(pages) {
		at = 0
	}
	return pages[at], at, len(pages)
}

func (p *page) menu(f *form, m menu) {
	shown, at, count := pageOf(m.options, f.Pages[m.id])
	shown = slices.Clone(shown)
	if m.last.Label != "" {
		shown = append(shown, m.last)
	}
	if count > 1 {
		where := fmt.Sprintf("This is page %d of %d.", at+1, count)
		shown = append(shown, option("Next page…", where, turnPage+strconv.Itoa((at+1)%count)))
	}
	if len(shown) == 0 {
		return
	}
	component := discord.StringSelectMenuComponent{
		CustomID: m.id, Placeholder: shorten(m.placeholder, maxChoiceText), Options: shown, MaxValues: 1,
	}
	if m.takesSeveral {
		component.MaxValues = len(shown)
	}
	if m.takesNone {
		component.MinValues = new(0)
	}
	p.buttons(component)
}

// turnedPage returns the page that some chosen options ask for, if they do.
func turnedPage(values []string) (at int, isTurned bool) {
	for _, value := range values {
		if number, found := strings.CutPrefix(value, turnPage); found {
			at, _ = strconv.Atoi(number) // A bad number is the first page.
			return at, true
		}
	}
	return 0, false
}

const (
	maxChoices    = 25
	maxChoiceText = 100
)
