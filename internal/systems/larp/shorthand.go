package larp

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// shorthand is the keys of a power that stand for a roll, a step or a modifier. They are spelt out once all files
// are read, so that a later file can still change them one by one.
type shorthand struct {
	Challenge   *category `data:"challenge" group:"roll" words:"category" instead:"roll against" help:"The category of its challenge: against the target if it is opposed, or else static."`
	Ability     Ability   `data:"ability" label:"Retested with" group:"roll" words:"ability" help:"The ability that retests that challenge."`
	HealsLevels int       `data:"heals" range:"0..20" help:"Levels healed at once, least lethal first."`
	boon
}

// A boon is the shorthand for what a power gives while it lasts.
type boon struct {
	Traits       int    `data:"traits" range:"-20..20" help:"Traits on Physical ties, while it lasts."`
	Damage       int    `data:"damage" range:"0..20" help:"More levels of damage for each blow, while it lasts."`
	Doublings    int    `data:"doublings" range:"0..10" help:"Doublings of movement, while it lasts."`
	ExtraActions int    `data:"extra-actions" range:"0..3" help:"Actions in the Rage rounds that cost no Rage, while it lasts."`
	Retest       string `data:"retest" help:"A category, or any, in which it gives one retest a challenge while it lasts."`
}

// anyCategory is the word for a retest that serves in every challenge.
const anyCategory = "any"

func (b *boon) check(lasts *effects.Duration) error {
	known := append([]string{anyCategory}, categoryWords...)
	switch {
	case *b != boon{} && !lasts.Given():
		return errors.New("what it gives needs lasts: scene, or a number of turns or rounds")
	case b.Retest != "" && words.Index(known, b.Retest) < 0:
		return words.Unknown("kind of retest", known, b.Retest)
	}
	return nil
}

// spellOut adds what a power's shorthand stands for to its general keys.
func (p *power) spellOut() {
	p.spellOutChallenge()
	if p.HealsLevels > 0 {
		leastFirst := strings.Join(damage.Bashing.Choices(), " ")
		heal := datafile.Pair{Key: "heal", Value: strconv.Itoa(p.HealsLevels) + " " + leastFirst}
		p.Do = slices.Insert(p.Do, 0, effects.Step{Deeds: datafile.Pairs{heal}})
	}
	p.addModifier(qTraits, p.Traits, physical.word())
	p.addModifier(qDamage, p.Damage)
	p.addModifier(qDoublings, p.Doublings)
	p.addModifier(qExtraActions, p.ExtraActions)
	switch {
	case words.Same(p.Retest, anyCategory):
		p.addModifier(qRetests, 1)
	case p.Retest != "":
		p.addModifier(qRetests, 1, p.Retest)
	}
	p.guessTactic()
}

func (p *power) spellOutChallenge() {
	if p.Challenge != nil {
		p.Roll.Traits = []string{p.Challenge.word()}
	}
	if len(p.Roll.Traits) == 1 && p.Ability != "" {
		p.Roll.Traits = append(p.Roll.Traits, string(p.Ability))
	}
	p.Opposed = p.Opposed || p.Against.Given()
	if p.Opposed && !p.Against.Given() && p.Target != effects.Self {
		p.Against.Traits = slices.Clone(p.Roll.Traits)
	}
}

func (p *power) addModifier(q *effects.Quantity, amount int, on ...string) {
	if amount != 0 {
		change := datafile.Pair{Key: q.Name, Value: strconv.Itoa(amount)}
		modifier := effects.Modifier{On: effects.List{Words: on}, Changes: datafile.Pairs{change}}
		p.Modifiers = append(p.Modifiers, modifier)
	}
}

// guessTactic keeps a simulated fighter from laying on themselves what is meant for an opponent.
func (p *power) guessTactic() {
	var guess effects.Aim
	if p.Tactic == guess && len(p.Modifiers) > 0 && (p.Opposed || p.Traits < 0) {
		p.Tactic = effects.Harms
	}
}
