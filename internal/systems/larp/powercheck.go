package larp

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// This file refuses, at load, the powers and conditions that only this game can tell are wrong.

// Check looks at a power's own keys, as each file leaves them.
func (p *power) Check(d *data) error {
	return cmp.Or(
		p.check(&p.Lasts), d.checkRetestName(p.Name),
		words.InKey("ability", d.respellAbility(&p.Ability)),
		words.InKey("cost-ability", d.respellAbility(&p.CostAbility)),
	)
}

// checkRetestName refuses a name that the question about retests would read as something else.
func (d *data) checkRetestName(name string) error {
	isAbility := datafile.Get(d.Abilities, name) != nil && !slices.Contains(lateAbilities, name)
	if isAbility || words.Index(plainRetests, name) >= 0 {
		return fmt.Errorf("%s already names a retest", name)
	}
	return nil
}

// compilePowers makes the catalogue, once all files are read.
func (d *data) compilePowers() (err error) {
	entries := make([]effects.Entry, len(d.Powers))
	for i := range d.Powers {
		p := &d.Powers[i]
		p.spellOut()
		entries[i] = effects.Entry{Name: p.Name, Power: &p.Power}
	}
	d.catalogue, err = effects.Compile(d.dictionary(), entries, d.Conditions)
	if err != nil {
		return err
	}
	for i := range d.Powers {
		p := &d.Powers[i]
		err = cmp.Or(err, p.Blame(d.checkPower(p)))
	}
	for i := range d.Conditions {
		c := &d.Conditions[i]
		err = cmp.Or(err, c.Blame(d.checkCondition(c)))
	}
	return err
}

func (d *data) checkPower(p *power) error {
	switch {
	case p.Innate && p.NormalAction:
		return errors.New("it cannot both be innate and take the Normal Action")
	case p.Needed != nil && *p.Needed > 1:
		return errors.New("a challenge that is won counts as one success, so it could never have more")
	case p.costsAbility() && p.paidAbility() == "":
		return errors.New("a cost in ability levels needs cost-ability, or ability, to say which")
	case p.Lasts.IsAlways() && slices.ContainsFunc(p.Modifiers, givesSpareLevels):
		return errors.New("spare levels are used up, so they need an effect with an end, and not always")
	}
	return cmp.Or(
		checkChallenge(&p.Roll, &p.Against), checkSteps(p.Do), checkSteps(p.Failure),
		d.checkTriggers(p.Triggers), d.checkTriggers(p.Reactions),
	)
}

func (d *data) checkCondition(c *effects.Condition) error {
	if hasAbilityCost(c.Ending.Cost, c.Triggers) {
		return errors.New("only a power can cost ability levels")
	}
	return cmp.Or(d.checkRetestName(c.Name), d.checkTriggers(c.Triggers))
}

func (p *power) costsAbility() bool {
	return hasAbilityCost(p.Cost, p.Reactions) || hasAbilityCost(p.Ending.Cost, p.Triggers)
}

func hasAbilityCost(cost effects.Cost, triggers []effects.Trigger) bool {
	return hasKey(cost, pools[poolAbility]) ||
		slices.ContainsFunc(triggers, func(each effects.Trigger) bool { return hasKey(each.Cost, pools[poolAbility]) })
}

func givesSpareLevels(m effects.Modifier) bool { return hasKey(m.Changes, qSpareLevels.Name) }

func hasKey(pairs datafile.Pairs, key string) bool {
	return slices.ContainsFunc(pairs, func(pair datafile.Pair) bool { return words.Means(pair.Key, key) })
}

func (d *data) checkTriggers(triggers []effects.Trigger) (err error) {
	for i := range triggers {
		trigger := &triggers[i]
		err = cmp.Or(err, trigger.Blame(d.checkRetestName(trigger.As)), checkSteps(trigger.Do))
	}
	return err
}

func checkSteps(steps []effects.Step) (err error) {
	for i := range steps {
		step := &steps[i]
		err = cmp.Or(err, checkChallenge(&step.Roll, &step.Against), checkSteps(step.Then), checkSteps(step.Else))
	}
	return err
}

// checkChallenge refuses a roll that is not a category and then, perhaps, an ability. What resists may be either.
func checkChallenge(roll, against *effects.Pool) error {
	errShape := errors.New("a challenge is a category, and then perhaps an ability, such as social+empathy")
	isCategory := func(word string) bool { return slices.Contains(categoryWords, word) }
	isWhole := func(traits []string) bool {
		return isCategory(traits[0]) && !slices.ContainsFunc(traits[1:], isCategory)
	}
	switch {
	case against.Given() && !roll.Given():
		return against.Blame(errors.New("against goes with a challenge"))
	case roll.Given() && !isWhole(roll.Traits):
		return roll.Blame(errShape)
	case len(against.Traits) > 1 && !isWhole(against.Traits):
		return against.Blame(errShape)
	}
	return nil
}
