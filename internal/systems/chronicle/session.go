package chronicle

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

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
