package chronicle

import (
	"encoding"
	"fmt"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// This file has the choices of who a new character is, which the Garou games share.

// A Kind is a game's own sort of creature.
type Kind interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

// KindKey is a draft's key for its kind. It takes only those that are open to players.
func KindKey(kind Kind, open []string) keyset.Key {
	set := func(typed string) error {
		i, err := words.Find("kind", open, typed)
		if err != nil {
			return err
		}
		return kind.UnmarshalText([]byte(open[i]))
	}
	key := keyset.Plain("kind", "What the character is.", words.Or(open), kind.String, set)
	key.Choices = open
	return key
}

// TribeMeanings offers the tribes of a data file, spelled as a sheet keeps them.
func TribeMeanings(names []string) (list []display.Meaning) {
	for _, name := range names {
		list = append(list, display.Meaning{Word: words.Title(name), Label: words.Title(name)})
	}
	return list
}

// IdentityKeys are a draft's keys for its breed, its auspice and its tribe, which is one of the data's.
func IdentityKeys(breed *garou.Breed, auspice *garou.Auspice, tribe *string, tribes []display.Meaning) keyset.Keys {
	tribeKey := keyset.Words("tribe", "It sets Willpower, and gives a list of Gifts.", tribe)
	tribeKey.Kind, tribeKey.Meanings = syntax.Choice, tribes
	return keyset.Keys{
		keyset.Choice("breed", "It sets Gnosis, and gives a list of Gifts.", breed),
		keyset.Choice("auspice", "It sets Rage and Renown, and gives a list of Gifts.", auspice),
		tribeKey,
	}
}

// ReviewIdentity asks for the choices that every new Garou must make on the first step.
func (r *Reckoning) ReviewIdentity(l *Ladder, auspice garou.Auspice, tribe string, renown Renown) {
	r.Require(auspice != garou.NoAuspice, "auspice", "Choose an auspice.")
	r.Require(tribe != "", "tribe", "Choose a tribe.")
	r.spendOnRenown(ruleset.FirstStep, l, auspice, renown)
}
