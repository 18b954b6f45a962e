package chronicle

import (
	"fmt"
	"strconv"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// Standing is what a Garou has earned. Its JSON names are the file format.
type Standing struct {
	Rank int `json:"rank,omitempty"`
	XP   int `json:"xp,omitempty"`
	// Renown is the temporary points.
	Renown
	Permanent Renown `json:"permanent_renown,omitzero"`
}

const (
	xpKey   = "xp"
	rankKey = "rank"
)

// rankNames has the name of each rank, from 0.
var rankNames = []string{"cub", "cliath", "fostern", "adren", "athro", "elder", "legend"}

// RankTitle names a rank for a sentence.
func RankTitle(rank int) string { return words.Capital(rankNames[rank]) }

// Accounts lists the numbers that a ledger follows.
func (s *Standing) Accounts() []ruleset.Account {
	accounts := []ruleset.Account{{Key: xpKey, Label: "XP", Amount: &s.XP}}
	for _, v := range Virtues {
		account := ruleset.Account{Key: v.key(), Label: v.String(), Amount: s.Of(v), Reserve: s.Permanent.Of(v)}
		accounts = append(accounts, account)
	}
	for _, v := range Virtues {
		accounts = append(accounts, ruleset.Account{Label: "permanent " + v.String(), Amount: s.Permanent.Of(v)})
	}
	return append(accounts, ruleset.Account{Label: rankKey, Amount: &s.Rank, IsPublic: true})
}

// Award changes the account of a key.
func (s *Standing) Award(l *Ladder, key string, amount int) {
	if v, isRenown := FindVirtue(key); isRenown {
		s.AddRenown(l, v, amount)
	} else {
		AddUpTo(&s.XP, amount)
	}
}

// RankKey takes a rank's number or its name.
func (s *Standing) RankKey(help string) keyset.Key {
	key := keyset.Number(rankKey, help+" Its name will do, from cub to legend.", &s.Rank, 0, len(rankNames)-1)
	key.Levels = rankNames
	set := key.Set
	key.Set = func(op syntax.Op, value string, fresh bool) error {
		if i := words.Index(rankNames, value); i >= 0 {
			value = strconv.Itoa(i)
		}
		return set(op, value, fresh)
	}
	key.Is = func(want string) bool { return words.Same(want, rankNames[s.Rank]) }
	return key
}

// XPKey is the key of unspent experience.
func (s *Standing) XPKey() keyset.Key {
	return keyset.Number(xpKey, "Unspent experience.", &s.XP, 0, ruleset.MaxBalance)
}

// Check says what is impossible about a character's standing, if anything.
func (s *Standing) Check(c rules.Character) error {
	p := s.Permanent
	switch {
	case min(s.Rank, s.XP, s.Glory, s.Honor, s.Wisdom, p.Glory, p.Honor, p.Wisdom) < 0:
		return fmt.Errorf("%s has less than none of something", c)
	case s.Rank >= len(rankNames):
		return fmt.Errorf("%s has a rank above the highest", c)
	}
	return nil
}

// addRenown puts the Renown on a sheet.
func (s *Standing) addRenown(sheet *display.Sheet, l *Ladder) {
	var items []display.Item
	for _, v := range Virtues {
		temporary, permanent := *s.Of(v), *s.Permanent.Of(v)
		if temporary+permanent > 0 {
			items = append(items, display.Text(v.String(), fmt.Sprintf("%d (%d temporary)", permanent, temporary)))
		}
		toward := display.Points("temporary", rules.Points{Current: temporary, Permanent: l.Temporary})
		sheet.AddDetails("renown", v.String(),
			display.Word("virtue", v.key()), toward, display.Number("permanent", permanent))
	}
	sheet.Add("Renown", items...)
}
