package dice

import "math/big"

// This file has the pool whose 10s cancel 1s. A die's worth then depends on the others, so it is counted apart.

// rollWithTensCancelling is kept out of [Pool.Roll], whose loop is the simulator's busiest.
func (p Pool) rollWithTensCancelling(src Source, faces *[]Face) (net, ones int) {
	successes, tens := 0, 0
	for thrown := 0; thrown < p.Dice+tens*count(p.ExplodeTens); thrown++ {
		value := src.IntN(10) + 1
		won, lost := p.score(value)
		successes += won
		ones += lost
		tens += count(value == 10)
		if faces != nil {
			*faces = append(*faces, Face{Sides: 10, Value: value, Counts: p.counts(won, lost)})
		}
	}
	if faces != nil {
		thrown := p.Dice + tens*count(p.ExplodeTens)
		spareOnes((*faces)[len(*faces)-thrown:], tens)
	}
	return p.net(successes, max(0, ones-tens))
}

// spareOnes marks the first n of the faces that would cancel a success as cancelling none.
func spareOnes(faces []Face, n int) {
	for i := range faces {
		if n > 0 && faces[i].Counts == Cancels {
			faces[i].Counts = Miss
			n--
		}
	}
}

// oddsWithTensCancelling counts the ways for each number of 10s and of 1s. The other dice only hit or miss.
// That is quick for the largest pools and for 10s that explode. [group.cancellingOdds] can do neither, and is for
// notation, whose dice may be rerolled, kept or dropped.
func (p Pool) oddsWithTensCancelling(c *counting) (*Odds, error) {
	mostTens, mostThrown := p.Dice, p.Dice
	if p.ExplodeTens {
		c.hasExplosions = true
		mostTens = hand{count: p.Dice}.extraDice(0.1, c.tolerance)
		mostThrown += mostTens
	}
	size := 4 * mostThrown
	if !c.spend((mostTens+1)*(p.Dice+1)*(p.Dice+1)/2, size, size) {
		return nil, ErrTooMany
	}
	plain := p.waysOfPlainDice()
	worthOfTen, _ := p.score(10)
	var scores, botches poly
	for tens := range mostTens + 1 {
		others, orders := p.Dice-tens, binomial(p.Dice, tens)
		if p.ExplodeTens { // The last die cannot be a 10, and each die that is not thrown multiplies the ways.
			others, orders = p.Dice, binomial(p.Dice+tens-1, tens)
			orders.Mul(orders, raised(10, mostTens-tens))
		}
		for ones := range others + 1 {
			times := binomial(others, ones)
			times.Mul(times, orders)
			hits := plain[others-ones]
			scores.add(hits, tens*worthOfTen-max(0, ones-tens), times)
			if tens == 0 && ones > 0 && !p.Willpower {
				botches.add(poly{ways: hits.ways[:1]}, -ones, times)
			}
		}
	}
	odds := oddsOf(scores, raised(10, mostThrown), func(score int) int {
		net, _ := p.net(score, 0)
		return net
	})
	odds.botches = botches
	return odds, nil
}

// waysOfPlainDice gives the ways to each number of successes, for each number of dice that show 2 to 9.
func (p Pool) waysOfPlainDice() []poly {
	const faces = 8
	hitting := int64(10 - min(max(p.Difficulty, 2), 10))
	ways := make([]poly, p.Dice+1)
	ways[0] = one()
	for n := 1; n <= p.Dice; n++ {
		ways[n].add(ways[n-1], 0, big.NewInt(faces-hitting))
		ways[n].add(ways[n-1], 1, big.NewInt(hitting))
	}
	return ways
}

func binomial(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }
