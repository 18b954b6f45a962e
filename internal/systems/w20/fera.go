package w20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// This file has what a sheet says of a shifter's people: which it is, and its words for forms and breeds.

// A guess is made when a line gives a Fera's form or breed before it names the people. The word is then read
// as that of the first people that has it.
type guess struct {
	// reread is nil unless there was a guess. It reads the word again, once the people is known.
	reread func() error
}

func (g *Game) feraKey(c *Character, guessed *guess) keyset.Key {
	set := func(typed string) error {
		before := c.Fera
		if words.Same(typed, "none") {
			c.Fera = ""
			return nil
		}
		people, err := FindRow("people of the Fera", g.data.Fera, typed)
		if err != nil && len(g.data.Fera) == 0 {
			return words.Frame("", err, " (include starter brings four)")
		}
		if err != nil {
			return err
		}
		c.Fera = people.Name
		if guessed.reread != nil {
			err = guessed.reread()
		}
		if err != nil {
			c.Fera = before
		}
		return err
	}
	const help = "Which people of the Fera, from the table's data. It sets their forms, breeds and bane."
	key := keyset.Plain("fera", help, "a name, or none", func() string { return keyset.OrNone(c.Fera) }, set)
	key.Choices, key.Lenient = append([]string{"none"}, datafile.Names(g.data.Fera)...), true
	key.Stated = c.Fera != ""
	return key
}

func (g *Game) feraMeanings() []display.Meaning {
	list := []display.Meaning{{Word: "none"}}
	for i := range g.data.Fera {
		people := &g.data.Fera[i]
		list = append(list, display.Meaning{Word: people.Name, Label: people.String(), Help: people.Text})
	}
	return list
}

// A wordList gives a nature's words for its forms or its breeds, in the Garou's order, with "" for those it lacks.
type wordList func(*nature) []string

func formWords(n *nature) []string  { return datafile.Names(n.forms[:]) }
func breedWords(n *nature) []string { return datafile.Names(n.breeds[:]) }

func ownWords(n *nature, list wordList) []string {
	return slices.DeleteFunc(list(n), func(word string) bool { return word == "" })
}

// findWord gives the place of one of c's forms or breeds. The Garou's word for that place will do too.
func (g *Game) findWord(c *Character, what string, list wordList, typed string) (int, error) {
	own := g.natureOf(c)
	for _, n := range [...]*nature{own, &g.data.Kinds[kindGarou]} {
		if i := words.Index(list(n), typed); i >= 0 {
			return i, nil
		}
	}
	return 0, words.Unknown(what, ownWords(own, list), typed)
}

func (g *Game) findForm(c *Character, typed string) (garou.Form, error) {
	place, err := g.findWord(c, "form", formWords, typed)
	return garou.Form(place), err
}

// wordKey is the key for a form or a breed. On a new sheet, a word that only some Fera have says who they are,
// so fera= can come before it or after.
func wordKey[T garou.Form | garou.Breed](
	g *Game, c *Character, name, help string, list wordList, at *T, guessed *guess,
) keyset.Key {
	garouWords := list(&g.data.Kinds[kindGarou])
	get := func() string { return cmp.Or(list(g.natureOf(c))[*at], garouWords[*at]) }
	key := keyset.Plain(name, help, strings.Join(garouWords, ", ")+", or a Fera's own", get, func(typed string) error {
		place, err := g.findWord(c, name, list, typed)
		if err == nil {
			*at = T(place)
		}
		return err
	})
	key.Choices = ownWords(g.natureOf(c), list)
	for i := range g.data.Fera {
		for _, word := range ownWords(&g.data.Fera[i], list) {
			if c.Name == "" && !slices.Contains(key.Choices, word) {
				key.Choices = append(key.Choices, word)
			}
		}
	}
	key.Is = func(want string) bool { return words.Same(want, garouWords[*at]) }
	set := key.Set
	key.Set = func(op syntax.Op, typed string, fresh bool) error {
		if fresh && c.Fera == "" && words.Index(garouWords, typed) < 0 {
			c.Fera = g.data.peopleWith(list, typed)
			guessed.reread = func() error { return set(op, typed, fresh) }
		}
		return set(op, typed, fresh)
	}
	return key
}

// peopleWith names the first people that has a word, or gives "".
func (d *data) peopleWith(list wordList, typed string) string {
	for i := range d.Fera {
		if words.Index(list(&d.Fera[i]), typed) >= 0 {
			return d.Fera[i].Name
		}
	}
	return ""
}

// settleKind keeps kind and fera in step after an edit, whichever of them it gave.
func (g *Game) settleKind(t *rules.Table, c *Character, edit common.Edit) {
	switch {
	case c.Fera == "" || c.Kind == kindFera:
	case !edit.Gave("kind"):
		c.Kind = kindFera
	case edit.Blank || edit.Gave("fera"):
		t.RejectField("kind", fmt.Sprintf("one of the %s has kind=fera", g.natureOf(c)),
			fmt.Sprintf("one of the %s is of the kind Fera", g.natureOf(c)))
	default:
		c.Fera = ""
	}
	n := g.natureOf(c)
	if edit.Blank && !edit.Gave("breed") {
		c.Breed = garou.Breed(max(0, slices.IndexFunc(n.breeds[:], func(b breedRow) bool { return b.Name != "" })))
	}
	if edit.Gave("fera") && c.Fera != "" {
		t.Whisper(c, n.rule, "%s", strings.TrimSpace(fmt.Sprintf("%s is of the %s. %s", c, n, n.Text)))
	}
}

// checkShape says what form or breed c has that c's people lack, if any.
func (g *Game) checkShape(c *Character) error {
	n := g.natureOf(c)
	switch {
	case n.breeds[c.Breed].Name == "":
		lacked := fmt.Errorf("the %s have no %s breed, only %s", n, c.Breed, words.And(ownWords(n, breedWords)))
		return words.InKey("breed", lacked)
	case !n.hasForm(c.Form):
		lacked := fmt.Errorf("the %s have no %s form, only %s", n, c.Form, words.And(ownWords(n, formWords)))
		return words.InKey("form", lacked)
	}
	return nil
}

// requireCanCross refuses a step sideways that c's nature does not allow.
func (g *Game) requireCanCross(t *rules.Table, c *Character) {
	n := g.natureOf(c)
	t.Require(!c.isSpirit(), ruleMaterialise, "%s is a spirit, and crosses only by materialising", c)
	if p := g.data.catalogue.Power(n.CrossesWith); p != nil {
		t.Require(g.Referee().Has(c, p), n.rule, "one of the %s steps sideways only with %s", n, p)
	}
	if !n.CrossesUnseen {
		return
	}
	f := g.fightOf(c)
	if f == nil {
		t.Whisper(c, n.rule, "Only spirits and %s may see %s step sideways. The GM says who is watching.", n, c)
		return
	}
	for _, id := range f.Members {
		other := g.character(id)
		watches := other.Realm == c.Realm && !other.Hidden && !g.isDown(other) && !other.Has("blinded")
		mayWatch := other.isSpirit() || other.Fera == c.Fera
		t.Require(!watches || mayWatch, n.rule, "only spirits and %s may see %s step sideways, and %s is watching",
			n, c, other)
	}
}
