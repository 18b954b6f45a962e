package w20

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// This file checks the kinds and the Fera once all files are read, since they name weapons and powers.

func (d *data) layOutNatures() error {
	for i := range d.Forms {
		d.Forms[i].title = words.Title(d.Forms[i].Name)
	}
	for i := range d.Kinds {
		kind := &d.Kinds[i]
		if len(kind.Forms)+len(kind.Breeds) > 0 {
			return kind.Blame(errors.New("only an entry under fera has forms and breeds of its own"))
		}
		copy(kind.forms[:], d.Forms)
		copy(kind.breeds[:], d.Breeds)
		if err := d.checkNature(kind); err != nil {
			return kind.Blame(err)
		}
	}
	for i := range d.Fera {
		people := &d.Fera[i]
		if words.Same(people.Name, "none") {
			return people.Blame(errors.New("none already means no people at all"))
		}
		people.inherit(&d.Kinds[kindFera])
		if err := cmp.Or(d.placeForms(people), people.placeBreeds(), d.checkNature(people)); err != nil {
			return people.Blame(err)
		}
	}
	return nil
}

// inherit gives a people what all Fera have, where its entry says nothing.
func (n *nature) inherit(all *nature) {
	if n.Soaks == nil {
		n.Soaks = all.Soaks
	}
	n.Scars = n.Scars || all.Scars
	n.Bane = cmp.Or(n.Bane, all.Bane)
	n.Powers = slices.Concat(all.Powers, n.Powers)
	n.forms, n.breeds = all.forms, all.breeds
}

func (d *data) placeForms(n *nature) error {
	if len(n.Forms) == 0 {
		return nil
	}
	clear(n.forms[:])
	for _, form := range n.Forms {
		place, err := placeOf(form.Name, form.Like)
		if err != nil {
			return form.Blame(err)
		}
		if n.hasForm(place) {
			return form.Blame(fmt.Errorf("%s and %s are both like %s", n.forms[place].Name, form.Name, place))
		}
		n.forms[place] = formRow{Named: form.Named, physique: form.physique, title: words.Title(form.Name)}
		n.forms[place].Leave = cmp.Or(form.Leave, d.Forms[place].Leave)
	}
	if !n.hasForm(garou.Homid) {
		return errors.New("it needs the form homid, or one like it")
	}
	return nil
}

func (n *nature) placeBreeds() error {
	if len(n.Breeds) > 0 {
		clear(n.breeds[:])
	}
	for _, breed := range n.Breeds {
		place, err := placeOf(breed.Name, breed.Like)
		switch {
		case err != nil:
			return breed.Blame(err)
		case n.breeds[place].Name != "":
			return breed.Blame(fmt.Errorf("%s and %s are both like %s", n.breeds[place].Name, breed.Name, place))
		case !n.hasForm(place.Form()):
			return breed.Blame(fmt.Errorf("the breed %s needs a form like %s", breed.Name, place.Form()))
		}
		n.breeds[place] = breedRow{Named: breed.Named, Gnosis: breed.Gnosis, rage: breed.Rage}
	}
	for place := range n.breeds {
		if !n.hasForm(garou.Breed(place).Form()) {
			n.breeds[place] = breedRow{}
		}
	}
	return nil
}

// A garouWord is a pointer to a form or a breed.
type garouWord[T any] interface {
	*T
	UnmarshalText(text []byte) error
	Choices() []string
}

// placeOf gives the Garou's form or breed that one of the Fera's stands for: the one it is like, or its namesake.
func placeOf[T any, P garouWord[T]](name string, like *T) (place T, err error) {
	if like != nil {
		return *like, nil
	}
	err = P(&place).UnmarshalText([]byte(name))
	if err != nil {
		err = fmt.Errorf("%s needs like: with %s", name, words.Or(P(&place).Choices()))
	}
	return place, err
}

// checkNature spells all that a nature names as the data does.
func (d *data) checkNature(n *nature) error {
	n.rule = ruleNamed(n.Name, ruleShift)
	errs := []error{d.checkStandIns(&n.Rolls), d.respellPower(&n.CrossesWith)}
	if n.Bane != tagSilver && n.Bane != "none" {
		if err := d.respellCircumstance(&n.Bane); err != nil {
			return fmt.Errorf("its bane must be silver, none, or a word under circumstances: %w", err)
		}
	}
	for i := range n.Powers {
		errs = append(errs, d.respellPower(&n.Powers[i]))
	}
	for i := range n.Weapons {
		n.Weapons[i] = Spelling(d.Weapons, n.Weapons[i])
		_, err := datafile.Find("weapon", d.Weapons, n.Weapons[i])
		errs = append(errs, err)
	}
	return cmp.Or(errs...)
}

func (d *data) checkStandIns(rolls *standIns) error {
	isGiven := *rolls != standIns{}
	isWhole := rolls.Physical.innate() && rolls.Damage.innate() && rolls.Other.innate()
	if isGiven && !isWhole {
		return errors.New("rolls needs physical, damage and other, each as rage, gnosis or willpower")
	}
	return nil
}

func (d *data) respellPower(name *string) error {
	if *name == "" {
		return nil
	}
	p := d.catalogue.Power(*name)
	if p == nil {
		return words.Unknown("power", d.catalogue.PowerNames(), *name)
	}
	*name = p.ID()
	return nil
}
