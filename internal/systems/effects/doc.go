// Package effects holds powers and conditions for every game: what they cost, whom they reach, what they do,
// what they leave behind and when that ends. It knows no game.
//
// A game gives it three things. A [Dictionary] has the words that the game's data files may use. A [Host] has the
// primitives, such as reading a trait or dealing damage. And the game's rules call a [Referee] wherever a
// power can matter: [Referee.Adjust] for a number, [Referee.Forbidden] for an action, [Referee.Raise] at a moment.
//
// Using a power is a short tree of steps. What it leaves is an [Effect], whose modifiers and triggers stay in the
// data. There are no loops, and a chain of triggers is bounded.
package effects
