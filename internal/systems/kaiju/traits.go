package kaiju

import (
	"cmp"
	"maps"
	"strings"

	"snarl.example/snarl/internal/words"
)

// A Trait is a trait, a skill or a specialization. The last two are data, so it is a name.
type Trait string

// The ratings that rules name.
const (
	str Trait = "str"
	pro Trait = "pro"
	ath Trait = "ath"
	wil Trait = "wil"
	awa Trait = "awa"
	rog Trait = "rog"

	unarmed   Trait = "unarmed"
	parry     Trait = "parry"
	dodge     Trait = "dodge"
	toughness Trait = "toughness"
)

var (
	traits     = []Trait{str, pro, ath, wil, awa, rog}
	traitNames = []string{"str", "pro", "ath", "wil", "awa", "rog"}
)

const (
	usualRating       = 10
	usualCelestialCap = 10
	maxRating         = 60
	maxEnergy         = 999
)

func (t Trait) title() string {
	if len(t) == len(str) {
		return strings.ToUpper(string(t))
	}
	return words.Title(string(t))
}

var fullNames = map[Trait]string{
	str: "Strength", pro: "Prowess", ath: "Athletics", wil: "Willpower", awa: "Awareness", rog: "Roguery",
}

// fullName is what a button calls the rating, where its title would be only three letters.
func (t Trait) fullName() string { return cmp.Or(fullNames[t], t.title()) }

// Ratings are replaced, never changed in place.
type Ratings map[Trait]int

func (r *Ratings) set(trait Trait, n int) {
	if old, given := (*r)[trait]; given && old == n {
		return
	}
	next := Ratings{}
	maps.Copy(next, *r)
	next[trait] = n
	*r = next
}
