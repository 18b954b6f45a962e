package w20

import "snarl.example/snarl/internal/rules"

// Snarl has no map, so one's close opponents are those whose last attack in this fight was a close one on oneself.

func (g *Game) noteEngagement(b *blow) {
	if !g.House.Outnumbered || g.fightOf(b.attacker) == nil {
		return
	}
	b.attacker.Turn.Engaging = b.target.ID
	if b.weapon.isRanged() {
		b.attacker.Turn.Engaging = 0
	}
}

// addOutnumbering makes an attack or a defence harder for one who has several close opponents.
func (g *Game) addOutnumbering(t *rules.Table, k *Check) {
	if !g.House.Outnumbered {
		return
	}
	opponents := g.closeOpponents(t, k.who)
	harder := min(opponents-1, g.data.Fighting.MostOutnumbered)
	if harder > 0 {
		k.Against.Add("outnumbered", harder)
		t.Whisper(k.who, ruleOutnumbered, "%s has several close opponents.", k.who)
	}
}

func (g *Game) closeOpponents(t *rules.Table, c *Character) (n int) {
	f := g.fightOf(c)
	if f == nil {
		return 0
	}
	for _, id := range f.Members {
		other := g.character(id)
		if other.Turn.Engaging != c.ID || !g.canFightOn(other) || other.Realm != c.Realm {
			continue
		}
		if other.Hidden {
			t.Consult(other)
		}
		n++
	}
	return n
}
