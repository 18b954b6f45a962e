package chronicle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

type awardArgs struct {
	Who  rules.Character `arg:"NAME" several:"yes" label:"Character" help:"Who gets it."`
	Keys []syntax.Token  `pairs:"award" help:"How much of what, and why."`
}

func award(g Game, t *rules.Table, a *awardArgs) {
	var given ruleset.Award
	for _, token := range a.Keys {
		t.Stop(readInto(g, &given, token))
	}
	if isEmpty(given) {
		t.RejectField("keys", "say what to give, as in xp=2", "choose something to give")
		return
	}
	give(g, t, a.Who, given)
	g.Awarded(t, a.Who)
}

func isEmpty(a ruleset.Award) bool {
	return !slices.ContainsFunc(a.Amounts, func(amount int) bool { return amount != 0 })
}

// readInto sets one key of an award.
func readInto(g Game, a *ruleset.Award, token syntax.Token) error {
	key, err := a.Keys(g).Find("key", token.Key)
	if err != nil {
		return words.InKey(token.Key, err)
	}
	return key.Apply(token, true)
}

// give posts an award, and tells what came of it. The rules may give less, or break a permanent point.
func give(g Game, t *rules.Table, c rules.Character, a ruleset.Award) {
	if isEmpty(a) {
		return
	}
	earlier := len(c.Who().Ledger)
	var given []string
	ruleset.Post(t, g, c, a.Reason, func() {
		for i, account := range g.Accounts(c) {
			if a.Amounts[i] != 0 {
				g.Award(c, account.Key, a.Amounts[i])
				given = append(given, fmt.Sprintf("%+d %s", a.Amounts[i], account.Label))
			}
		}
	})
	var changes []string
	for _, line := range c.Who().Ledger[earlier:] {
		changes = append(changes, fmt.Sprintf("%+d %s", line.Amount, line.Of))
	}
	text := words.And(given)
	if a.Reason != "" {
		text += " (" + a.Reason + ")"
	}
	if !slices.Equal(given, changes) {
		text += ", which comes to " + cmp.Or(words.And(changes), "nothing")
	}
	t.Whisper(c, rules.RuleLedger, "%s gets %s.", c, text)
}

// AddUpTo changes an account by an amount, and keeps it within its bounds.
func AddUpTo(account *int, amount int) { *account = max(0, min(*account+amount, ruleset.MaxBalance)) }

// party lists the characters who have a player.
func party(g ruleset.Game) []rules.Character {
	return slices.DeleteFunc(g.Cast(), func(c rules.Character) bool { return len(c.Who().Players) == 0 })
}

type sessionArgs struct {
	Who      []rules.Character `arg:"[NAME...]" label:"Who took part" help:"Who took part. With no names, all who have signed in, or else all the living who have a player."`
	Recovery string            `key:"recovery" words:"recovery" help:"What comes back to them. The first choice, if not given."`
	Keys     []syntax.Token    `pairs:"awards" label:"Awards" help:"What all of them get and why, and what each gets besides." typing:"Put a name or a group in front for the latter, as in Mara.xp=1."`
}

// An awardShare is an award for some of those at a session.
type awardShare struct {
	ruleset.Award
	// owner is the name or the group as it was typed, and is empty for all.
	owner string
	cast  []rules.Character
}

func endSession(g Game, t *rules.Table, a *sessionArgs) {
	cast := a.attendees(g)
	shares, err := readShares(g, cast, a.Keys)
	t.Stop(err)
	recovery, err := readRecovery(g, a.Recovery)
	t.Stop(err)
	if len(cast) == 0 {
		t.RejectField("who", "nobody has a player, so name those who took part", "pick those who took part")
	}
	if t.Stopped() {
		return
	}
	var awarded []rules.Character
	for _, s := range shares {
		for _, c := range s.cast {
			give(g, t, c, s.Award)
		}
		awarded = append(awarded, s.cast...)
	}
	g.Recover(t, cast, recovery)
	for _, c := range rules.Distinct(awarded) {
		g.Awarded(t, c)
	}
	t.Tell(rules.RuleLedger, "Session %d ends.", g.Shared().Session())
	t.Highlight(nil, rules.Highlight{Kind: rules.SessionEnded, For: rules.Everyone})
	g.Shared().SessionsEnded++
}

func (a *sessionArgs) attendees(g Game) []rules.Character {
	if len(a.Who) == 0 && slices.ContainsFunc(g.Cast(), rules.HasSignedIn) {
		return slices.DeleteFunc(g.Cast(), func(c rules.Character) bool { return !rules.HasSignedIn(c) })
	}
	if len(a.Who) == 0 {
		return slices.DeleteFunc(party(g), func(c rules.Character) bool { return isDead(g, c) })
	}
	return rules.Distinct(a.Who)
}

func isDead(g Game, c rules.Character) bool {
	return slices.ContainsFunc(g.Glance(c).Statuses, func(s display.Status) bool { return s.Kind == "dead" })
}

func readRecovery(g Game, typed string) (string, error) {
	known := display.Words(g.Vocabulary("recovery", nil))
	i, err := words.Find("recovery", known, cmp.Or(typed, known[0]))
	return known[i], words.InKey("recovery", err)
}

// readShares gathers the keys of a line by whom they are for. The first share is for all.
func readShares(g Game, all []rules.Character, tokens []syntax.Token) ([]awardShare, error) {
	shares := []awardShare{{cast: all}}
	for _, token := range tokens {
		owner := ""
		if dot := strings.LastIndex(token.Key, "."); dot >= 0 {
			owner, token.Key = token.Key[:dot], token.Key[dot+1:]
		}
		i := slices.IndexFunc(shares, func(s awardShare) bool { return words.Same(s.owner, owner) })
		if i < 0 {
			cast, err := ownersOf(g, owner)
			if err != nil {
				return nil, err
			}
			i, shares = len(shares), append(shares, awardShare{owner: owner, cast: cast})
		}
		if err := readInto(g, &shares[i].Award, token); err != nil {
			return nil, err
		}
	}
	return shares, nil
}

func ownersOf(g Game, typed string) ([]rules.Character, error) {
	c, err := rules.ByName(g.Cast(), typed)
	if err == nil {
		return []rules.Character{c}, nil
	}
	if members := rules.GM.Members(g.Cast(), typed); members != nil {
		return members, nil
	}
	return nil, err
}
