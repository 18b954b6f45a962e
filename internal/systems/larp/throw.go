package larp

import (
	"fmt"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A result is how a throw went for the attacker.
type result uint8

const (
	tie result = iota
	win
	lose
)

var (
	results = []string{"tie", "win", "lose"}
	// resultVerbs follow the attacker's name.
	resultVerbs = []string{"ties", "wins", "loses"}
	// Each sign beats the one before it.
	signs = []string{"rock", "paper", "scissors"}
)

// throwing is how a table makes its throws.
type throwing uint8

const (
	atRandom throwing = iota
	byHand
	sealed
)

var throwings = words.NewEnum[throwing]("value", "random", "hand", "sealed")

func (t throwing) String() string                   { return throwings.Name(t) }
func (t throwing) MarshalText() ([]byte, error)     { return throwings.Text(t) }
func (t *throwing) UnmarshalText(text []byte) error { return throwings.Parse(t, text) }
func (throwing) Choices() []string                  { return throwings.Names() }

type throwChance struct{}

func (throwChance) Describe() string  { return "rock, paper, scissors" }
func (throwChance) ResultKey() string { return "throws" }
func (throwChance) Results() []string { return []string{"win", "tie", "lose"} }

func (throwChance) Throw(src dice.Source, card *rules.Card) (rules.Outcome, error) {
	return compareSigns(src.IntN(3), src.IntN(3), card), nil
}

func (throwChance) Read(typed string, card *rules.Card) (rules.Outcome, error) {
	i, err := words.Find("result", results, typed)
	card.Outcome, card.Result = results[i], results[i]
	card.Sentence = fmt.Sprintf("%s throws by hand, and %s.", card.Who, resultVerbs[i])
	return rules.Outcome{Value: i}, err
}

// compareSigns gives the result of two signs, and writes it on the card if there is one.
func compareSigns(attacker, defender int, card *rules.Card) rules.Outcome {
	r := (attacker - defender + 3) % 3
	if card != nil {
		card.Outcome = results[r]
		card.Result = fmt.Sprintf("%s (%s against %s)", results[r], signs[attacker], signs[defender])
		card.Sentence = fmt.Sprintf("%s throws %s against %s, and %s.",
			card.Who, signs[attacker], signs[defender], resultVerbs[r])
	}
	return rules.Outcome{Value: r}
}

// askThrow offers random first, so that the default of one who does not answer cannot be predicted.
var askThrow = &rules.Prompt{
	Key: "throw", Rule: ruleChallenge, Manner: rules.Sealed, Choices: append([]string{"random"}, signs...),
	Help: "A sealed throw. Nobody sees it, the GM included, until both are in.",
	Meanings: []rules.Meaning{
		{Word: "random", Label: "Let Snarl throw", Help: "Leaves the whole throw to chance."},
		{Word: "rock", Help: "Beats scissors."},
		{Word: "paper", Help: "Beats rock."},
		{Word: "scissors", Help: "Beats paper."},
	},
}

// makeThrow makes one throw. The GM throws for a nil defender.
func (g *Game) makeThrow(
	t *rules.Table, attacker, defender *Character, purpose string, rule *rules.Rule, how Throwing,
) result {
	return result(t.Roll(g.throwOf(t, attacker, defender, purpose, rule, how)).Value)
}

func (g *Game) isSealed(t *rules.Table, how Throwing) bool {
	return t.Live && (how.Sealed || g.House.Throws == sealed)
}

// throwOf describes a throw, as the table or the command says that it is made.
func (g *Game) throwOf(
	t *rules.Table, attacker, defender *Character, purpose string, rule *rules.Rule, how Throwing,
) rules.Roll {
	roll := rules.Roll{Who: attacker, Purpose: purpose, Rule: rule, Chance: throwChance{}}
	if defender != nil {
		t.Consult(defender) // A tie goes to whoever has more traits.
	}
	switch {
	case !t.Live: // Odds and simulations always throw at random.
	case g.isSealed(t, how):
		roll.Decide = func(card *rules.Card) (rules.Outcome, bool) { return askForSigns(t, attacker, defender, card) }
	default:
		roll.ByHand = how.ByHand || g.House.Throws == byHand || defender != nil && defender.RealDice
	}
	return roll
}

// askForSigns has both sides choose their signs in secret. It reports false if the throw is left to chance.
func askForSigns(t *rules.Table, attacker, defender *Character, card *rules.Card) (rules.Outcome, bool) {
	first := offerSigns(t, attacker)
	var second *rules.Question
	if defender == nil {
		second = withSigns(t.Question(askThrow, nil, "What is thrown against %s?", attacker))
	} else {
		second = offerSigns(t, defender)
	}
	t.Ask()
	// If either throws at random, the whole throw is left to chance, which gives the same odds.
	if first.Choice == 0 || second.Choice == 0 {
		return rules.Outcome{}, false
	}
	return compareSigns(first.Choice-1, second.Choice-1, card), true
}

func offerSigns(t *rules.Table, c *Character) *rules.Question {
	return withSigns(t.Question(askThrow, c, "What does %s throw?", c))
}

func withSigns(q *rules.Question) *rules.Question {
	for _, word := range askThrow.Choices {
		q.Offer(word)
	}
	return q
}
