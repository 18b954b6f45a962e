package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/turnorder"
)

// A Reward is what decides a Kaiju's gain from one fight, and how much of that it has had.
type Reward struct {
	// MetKaiju is set once it is known to have fought another Kaiju.
	MetKaiju bool `json:"met_kaiju,omitempty"`
	// Felled is set once it has been knocked out, even if it has been brought round since.
	Felled bool `json:"felled,omitempty"`
	XP     int  `json:"xp,omitempty"`
	KP     int  `json:"kp,omitempty"`
}

func opposingKaiju(a, b *Character) bool {
	return a.Kind == kindKaiju && b.Kind == kindKaiju && !turnorder.Allies(a, b)
}

// noteBlows counts two Kaiju who come to blows as having fought, even if they are on one side.
func (g *Game) noteBlows(a, b *Character) {
	if a.Kind != kindKaiju || b.Kind != kindKaiju || opposingKaiju(a, b) {
		return
	}
	if f := g.fightOf(a); f != nil && f.Has(b.ID) {
		a.Battle.Reward.MetKaiju = true
		b.Battle.Reward.MetKaiju = true
	}
}

// noteDeparture keeps the reward of those whose foe is about to go from the fight.
func (g *Game) noteDeparture(f *Fight, foe *Character) {
	for _, id := range f.Members {
		if c := g.character(id); opposingKaiju(c, foe) {
			c.Battle.Reward.MetKaiju = true
		}
	}
}

// reward gives a Kaiju what it has earned in a fight, less what it was given on leaving that fight before.
func (g *Game) reward(t *rules.Table, f *Fight, c *Character) {
	r := &c.Battle.Reward
	opposes := func(id rules.ID) bool { return opposingKaiju(c, g.character(id)) }
	r.MetKaiju = r.MetKaiju || slices.ContainsFunc(f.Members, opposes)
	r.Felled = r.Felled || c.State == out
	if !r.MetKaiju || !c.inPlay() {
		return
	}
	xp, kp := 1-r.XP, 1-r.KP
	if c.has(focus) {
		xp = 0
	}
	if r.Felled {
		kp = -r.KP
	}
	r.XP += xp
	r.KP += kp
	ruleset.Post(t, g, c, "a fight with a Kaiju", func() {
		chronicle.AddUpTo(&c.XP, xp)
		chronicle.AddUpTo(&c.KP, kp)
	})
	switch {
	case kp < 0:
		t.Whisper(c, ruleReward, "%s came back and was knocked out, and so loses the KP for this fight.", c)
	case xp+kp > 0:
		t.Whisper(c, ruleReward, "%s gains %d XP and %d KP.", c, xp, kp)
	}
}

func (g *Game) feed(t *rules.Table, a *whoArgs) {
	g.requireConscious(t, a.Who)
	t.Require(a.Who.has(focus), ruleReward, "%s does not have Focus", a.Who)
	ruleset.Post(t, g, a.Who, "feeding", func() { chronicle.AddUpTo(&a.Who.XP, 1) })
	t.Whisper(a.Who, ruleReward, "%s gets their focus, and gains 1 XP.", a.Who)
}
