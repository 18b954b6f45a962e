package keyset

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// Ratings are numbers under names that a sheet chooses for itself, as in archery:2.
type Ratings struct {
	High int
	// Spendable allows current/permanent.
	Spendable bool
	// Names lists those that the key holds.
	Names func() []string
	// Spell gives the sheet's spelling of a name, or refuses it. The name may be one that has a key of its own.
	Spell func(slug string) (string, error)
	Get   func(name string) rules.Points
	// Set takes a rating of 0 off the sheet.
	Set func(name string, rating rules.Points)
}

// Key makes a key of the ratings. With += it sets some, and with -= it takes some off.
func (r Ratings) Key(name, help string) Key {
	return Key{
		Name: name, Help: help, Takes: "a list such as archery:2,lore-rivers:1", Low: 1, High: r.High,
		Get:     func() string { return OrNone(r.field().Flat()) },
		Set:     r.edit,
		Amounts: r.amounts,
		Parts:   r.parts(),
	}
}

func (r Ratings) field() Field {
	items := []Field{}
	for _, name := range r.Names() {
		rating := r.Get(name)
		text := rating.String()
		if rating.Current == rating.Permanent {
			text = strconv.Itoa(rating.Permanent)
		}
		items = append(items, Field{Text: name + ":" + text})
	}
	return Field{Items: items}
}

func (r Ratings) amounts() []syntax.Amount {
	list := []syntax.Amount{} // A form needs a list, even an empty one.
	for _, name := range r.Names() {
		rating := r.Get(name)
		lost := rating.Permanent - rating.Current
		list = append(list, syntax.Amount{Value: name, Amount: &rating.Permanent, Lost: lost})
	}
	return list
}

// clear takes all the ratings off the sheet, and returns what they were.
func (r Ratings) clear() map[string]rules.Points {
	before := map[string]rules.Points{}
	for _, name := range r.Names() {
		before[name] = r.Get(name)
		r.Set(name, rules.Points{})
	}
	return before
}

func (r Ratings) edit(op syntax.Op, value string, _ bool) error {
	if op == syntax.Assign {
		r.clear()
	}
	for _, item := range words.Split(value) {
		name, rating, err := r.read(item)
		if err != nil {
			return err
		}
		if op == syntax.Decrease {
			_, err = words.Find("item", r.Names(), name)
			rating = rules.Points{}
		}
		if err != nil {
			return err
		}
		r.Set(name, rating)
	}
	return nil
}

func (r Ratings) parts() *Parts {
	var before map[string]rules.Points
	add := func(item Field) error {
		if !ratedItem.MatchString(item.Flat()) { // A file's rating is never guessed.
			return fmt.Errorf("%s needs a number at its end", words.Quote(item.Flat()))
		}
		name, rating, err := r.read(item.Flat())
		if err != nil {
			return err
		}
		old, wasCleared := before[name]
		if !wasCleared {
			old = r.Get(name)
		}
		// A file that gives only the rating must not refill what has been spent.
		if old.Permanent == rating.Permanent && !endsInPair.MatchString(item.Flat()) {
			rating = old
		}
		r.Set(name, rating)
		return nil
	}
	return &Parts{Get: r.field, Clear: func() { before = r.clear() }, Add: add}
}

var (
	// ratedItem matches "archery:2", "Lore: Rivers 1/2" and "Torture x3".
	ratedItem  = regexp.MustCompile(`^(.+?)(?:\s*[:=×]\s*|\s+[xX]?)(-?\d[\d/.,]*)$`)
	endsInPair = regexp.MustCompile(`\d/\d+$`)
	nameWords  = regexp.MustCompile(`[\pL\pM\pN'’]+`)
)

// read parses an item such as "archery:2". A name with no number has a rating of 1.
func (r Ratings) read(item string) (name string, rating rules.Points, err error) {
	name, number := item, "1"
	if parts := ratedItem.FindStringSubmatch(item); parts != nil {
		name, number = parts[1], parts[2]
	}
	name, err = words.Slug(strings.Join(nameWords.FindAllString(name, -1), " "))
	if err == nil {
		name, err = r.Spell(name)
	}
	if err != nil {
		return "", rating, err
	}
	current, permanent, isPair := strings.Cut(number, "/")
	if !isPair || !r.Spendable {
		current, permanent = number, number
	}
	rating.Permanent, err = words.Number(permanent, 0, r.High)
	if err == nil {
		rating.Current, err = words.Number(current, 0, rating.Permanent)
	}
	if err != nil {
		return "", rating, fmt.Errorf("%s %w", words.Title(name), err)
	}
	if names := r.Names(); !slices.Contains(names, name) {
		err = ListRoom(len(names))
	}
	return name, rating, err
}
