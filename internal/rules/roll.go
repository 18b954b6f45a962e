package rules

import (
	"cmp"
	"strconv"

	"snarl.example/snarl/dice"
)

// A Roll is a request for chance.
type Roll struct {
	// Who rolls. It is nil for a free roll.
	Who Character
	// Purpose says what for. With Who, it identifies the roll when an action goes on after a wait.
	Purpose string
	// Label is what people read in place of a purpose that is a key, such as a power's.
	Label string
	Rule  *Rule
	// Pool and Against are the working of the two sides: dice and difficulty, say.
	Pool, Against Sum
	// Opponent is whose sheet Against comes from, if it is not Who's.
	// Then each of the two is shown only their own side.
	Opponent Character
	// Opposition says what the opponent does, such as "parry". It is only for reading.
	Opposition string
	// Secret keeps even the result from all but Who's players.
	Secret bool

	Chance Chance
	// Incidental says that odds need not follow each outcome, since it only sets an order.
	Incidental bool
	// ByHand asks for the result in live play, as rolls=physical does.
	ByHand bool
	// Decide, if set, lets people's choices stand in for chance in live play. It
	// may ask questions, and returns false to leave it to chance after all.
	Decide func(card *Card) (Outcome, bool)
}

// An Outcome is all that a rule learns of a roll. Faces are for people.
type Outcome struct {
	// Value is the net successes, or the total.
	Value int `json:"value"`
	// Ones counts the 1s of a botch. It is 0 for any other result.
	Ones int `json:"ones,omitempty"`
}

// Botch reports whether the roll was one.
func (o Outcome) Botch() bool { return o.Ones > 0 }

// A Chance is one way of rolling and reading dice.
type Chance interface {
	// Throw rolls, and fills in the card unless that is nil.
	Throw(src dice.Source, card *Card) (Outcome, error)
	// Describe says what to pick up: "5 dice at difficulty 6".
	Describe() string
}

// A Reported chance also takes its result without faces, as in successes=3.
type Reported interface {
	Chance
	// ResultKey is the key under which results are given.
	ResultKey() string
	// Results lists them if they are a few words. Such a chance has no faces to enter.
	Results() []string
	Read(result string, card *Card) (Outcome, error)
}

// Card starts the card of a roll, for its chance to fill in.
func (r *Roll) Card() *Card {
	card := &Card{Purpose: r.Purpose, Label: r.Label, Description: r.Chance.Describe()}
	card.Pool, card.Against = r.Pool.working(), r.Against.working()
	if r.Who != nil {
		card.Who = r.Who.Who().Name
	}
	return card
}

// Notes words a finished roll. The pool and the faces would give away a sheet,
// so other players get only the result.
func (r *Roll) Notes(card *Card) []Note {
	card = card.SummedUp()
	note := Note{Rule: r.Rule.ID, Text: card.String(), Roll: card}
	if r.Who == nil {
		note.For.Everyone = !r.Secret
		return []Note{note}
	}
	if !r.Who.Who().Hidden && !r.Secret {
		note.Gist = cmp.Or(card.Sentence, card.Title()+": "+card.Result+card.enteredSuffix())
		note.GistFor = Everyone
	}
	if r.Opponent == nil {
		note.For.Character = r.Who.Who().ID
		return []Note{note}
	}
	opposition := cmp.Or(r.Opposition, "against "+card.subject())
	return []Note{
		r.ownSide(r.Who, card.subject(), card.Faces[0:1], card.Pool, card.Total),
		r.ownSide(r.Opponent, opposition, card.Faces[1:2], card.Against, card.Opposed),
		note,
	}
}

// ownSide words one side of an opposed roll, for that character's players alone.
func (r *Roll) ownSide(c Character, purpose string, die []dice.Face, terms []Term, total int) Note {
	card := &Card{
		Who:         c.Who().Name,
		Purpose:     purpose + " (own roll)",
		Dice:        1,
		Pool:        terms,
		Description: "d10",
		Faces:       die,
		Total:       total,
		Result:      strconv.Itoa(total),
	}
	to := Audience{Character: c.Who().ID}
	return Note{Rule: r.Rule.ID, Text: card.String(), Roll: card, For: to, PlayersOnly: true}
}

// Roll makes a roll whose Chance is set.
func (t *Table) Roll(r Roll) Outcome { return t.rollWith(&r, r.Chance) }

// rollWith copies a roll once, to where the driver reads it.
func (t *Table) rollWith(r *Roll, chance Chance) Outcome {
	t.rolled = true
	t.countStep()
	if t.Stopped() {
		return Outcome{}
	}
	t.roll = *r
	t.roll.Chance = chance
	return t.driver.Roll(t, &t.roll)
}

// Adjust adds the command's mod= to the pool of its first roll, unless a player gave it and the roll is another's.
func (t *Table) Adjust(roller Character, pool *Sum) {
	if !t.rolled && (roller == nil || t.Author.Plays(roller)) {
		pool.Modify("mod", t.Mod)
	}
}

// BaseDifficulty starts a difficulty at the rule's number, or for the first
// roll at the command's difficulty=. The name may be empty.
func (t *Table) BaseDifficulty(name string, usual int) Sum {
	if !t.rolled && t.Difficulty != nil {
		name, usual = "", *t.Difficulty
	}
	if t.Worded {
		return Sum{Total: usual, Terms: []Term{{name, usual}}}
	}
	return Sum{Total: usual}
}
