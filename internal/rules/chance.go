package rules

import (
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/words"
)

// chances holds one of each kind of roll, for a table to fill in and lend to its driver.
type chances struct {
	pool poolChance
	die  dieChance
}

// RollPool rolls a pool of d10s for successes.
func (t *Table) RollPool(r *Roll, pool dice.Pool) Outcome {
	t.chances.pool = poolChance{Pool: pool}
	return t.rollWith(r, &t.chances.pool)
}

// RollSafePool rolls a pool that cannot botch.
func (t *Table) RollSafePool(r *Roll, pool dice.Pool) Outcome {
	t.chances.pool = poolChance{Pool: pool, safe: true}
	return t.rollWith(r, &t.chances.pool)
}

// RollDamagePool is [Table.RollSafePool] for damage and soak. Their descriptions leave out what is usual for them:
// that they cannot botch, and that 1s cancel nothing.
func (t *Table) RollDamagePool(r *Roll, pool dice.Pool) Outcome {
	t.chances.pool = poolChance{Pool: pool, safe: true, isDamage: true}
	return t.rollWith(r, &t.chances.pool)
}

// RollDie rolls one die and adds the total of r.Pool.
func (t *Table) RollDie(r Roll, sides int) int {
	t.chances.die = dieChance{sides: sides, plus: r.Pool.Total}
	return t.rollWith(&r, &t.chances.die).Value
}

type poolChance struct {
	dice.Pool
	safe, isDamage bool
}

func (p *poolChance) Describe() string {
	text := fmt.Sprintf("%s at difficulty %d", Dice(p.Dice), p.Difficulty)
	if p.DoubleTens {
		text += ", 10s double"
	}
	if p.ExplodeTens {
		text += ", 10s roll again"
	}
	if p.TensCancelOnes {
		text += ", 10s cancel 1s"
	}
	if p.IgnoreOnes && !p.isDamage {
		text += ", 1s cancel nothing"
	}
	if p.Willpower {
		text += ", +1 for Willpower"
	}
	if p.safe && !p.isDamage {
		text += ", cannot botch"
	}
	return text
}

func (p *poolChance) Throw(src dice.Source, card *Card) (Outcome, error) {
	var faces *[]dice.Face
	if card != nil {
		faces = &card.Faces
	}
	net, ones := p.Roll(src, faces)
	return p.outcome(net, ones, card), nil
}

func (*poolChance) ResultKey() string { return "successes" }
func (*poolChance) Results() []string { return nil }

// Read takes what the dice showed. Willpower's success is added here, as it is to faces.
func (p *poolChance) Read(result string, card *Card) (Outcome, error) {
	most := p.Dice
	switch {
	case p.ExplodeTens:
		most *= 10
	case p.DoubleTens:
		most *= 2
	}
	net, ones := 0, 1
	if !words.Same(result, "botch") {
		successes, err := words.Number(result, 0, most)
		if err != nil {
			wanted := fmt.Sprintf("botch or a number from 0 to %d, not %s", most, words.Quote(result))
			return Outcome{}, words.Mistake("successes= takes "+wanted, "the successes must be "+wanted)
		}
		net, ones = successes, 0
	}
	if p.Willpower {
		net++
		ones = 0
	}
	return p.outcome(net, ones, card), nil
}

func (p *poolChance) outcome(net, ones int, card *Card) Outcome {
	if p.safe {
		ones = 0
	}
	if card != nil {
		card.Dice, card.Difficulty = p.Dice, p.Difficulty
		card.showSuccesses(net, ones > 0)
	}
	return Outcome{Value: net, Ones: ones}
}

func (c *Card) showSuccesses(net int, botch bool) {
	c.Total = net
	switch {
	case botch:
		c.Outcome, c.Result = "botch", "botch"
	case net == 0:
		c.Outcome, c.Result = "failure", "no successes"
	case net < 0: // Only dice notation in another dice roller's dialect can go under 0.
		c.Outcome, c.Result = "failure", fmt.Sprintf("%d successes", net)
	default:
		c.Outcome, c.Result = "success", Successes(net).String()
	}
}

type dieChance struct{ sides, plus int }

func (d *dieChance) Describe() string {
	if d.plus == 0 {
		return fmt.Sprintf("d%d", d.sides)
	}
	return fmt.Sprintf("d%d%+d", d.sides, d.plus)
}

func (d *dieChance) Throw(src dice.Source, card *Card) (Outcome, error) {
	face := src.IntN(d.sides) + 1
	if card != nil {
		card.Dice = 1
		card.Total = face + d.plus
		card.Result = strconv.Itoa(card.Total)
		card.Faces = []dice.Face{{Sides: d.sides, Value: face, Counts: dice.Added}}
	}
	return Outcome{Value: face + d.plus}, nil
}

type exprChance struct{ *dice.Expr }

func (e exprChance) Describe() string { return e.String() }

func (e exprChance) Throw(src dice.Source, card *Card) (Outcome, error) {
	result, err := e.Roll(src)
	if card != nil {
		card.Dice = len(result.Faces)
		card.Faces = result.Faces
		card.Total = result.Total
		card.Totals, card.Remark = result.Totals, result.Remark
		card.Result = describeTotals(result)
		if e.IsPool() {
			card.showSuccesses(result.Total, result.Botch)
		}
	}
	outcome := Outcome{Value: result.Total}
	if result.Botch {
		outcome.Ones = 1
	}
	return outcome, err
}

func describeTotals(result dice.Result) string {
	if result.Totals == nil {
		return strconv.Itoa(result.Total)
	}
	each := make([]string, len(result.Totals))
	for i, total := range result.Totals {
		each[i] = strconv.Itoa(total)
	}
	return fmt.Sprintf("%s (%d in all)", strings.Join(each, ", "), result.Total)
}

// FreeRoll is a roll of dice notation by nobody in particular.
func FreeRoll(expr *dice.Expr) *Roll {
	r := &Roll{Purpose: expr.Label(), Rule: RuleDice, Chance: exprChance{expr}}
	if r.Purpose == "" {
		r.Purpose = "Roll"
	}
	if pool, ok := expr.Pool(); ok {
		r.Chance = &poolChance{Pool: pool}
	}
	return r
}
