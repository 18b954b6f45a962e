package chronicle

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/words"
)

type buildArgs struct {
	Player string         `key:"player" for:"gm" label:"For the player" help:"For the GM: whose draft it is."`
	Keys   []syntax.Token `pairs:"draft" help:"What to choose or change." typing:"A rating is the whole of it, as it will stand on the sheet."`
}

func build(g Game, t *rules.Table, a *buildArgs) {
	if a.Player != "" {
		t.Stop(words.InKey("player", rules.CheckName(a.Player)))
		if !t.Author.GM {
			t.Refuse(rules.RuleSeat, "only the GM can work on another's draft")
		}
	}
	draft := g.Shared().DraftOf(cmp.Or(a.Player, t.Author.Name))
	settings, err := ruleset.Revise(g, draft.Settings, a.Keys)
	t.Stop(err)
	if t.Stopped() {
		return
	}
	// The GM must not approve what has changed since it was sent in.
	if !t.Author.GM && draft.Stage == ruleset.Waiting {
		draft.Stage = ruleset.Drafting
	}
	draft.Settings = settings
	requireFreeName(g, t, draft)
	g.Shared().PutRequest(draft)
	if t.Worded {
		tellPlayer(t, draft, rules.RuleApproval.ID, "The draft is saved: "+draft.Title(g)+".")
		tellReview(t, draft, ruleset.SketchOf(g, settings).Review)
	}
}

// requireFreeName looks only at those whom the author can see, since a refusal must not give a hidden one away.
func requireFreeName(g Game, t *rules.Table, draft ruleset.Request) {
	name := draft.Name(g)
	isNamesake := func(c rules.Character) bool { return t.Author.Sees(c) && words.Same(c.Who().Name, name) }
	if slices.ContainsFunc(g.Cast(), isNamesake) {
		t.RejectField("name", "there is already a character called "+name, "there is already a character called "+name)
	}
}

// tellPlayer tells whoever made a request, and the GM.
func tellPlayer(t *rules.Table, r ruleset.Request, rule, text string) {
	t.Add(rules.Note{Rule: rule, Text: text, For: rules.Audience{Seat: r.Player, Character: r.Who}})
}

// tellReview tells a draft's author what is left to do. The GM reads that when the draft is sent in.
func tellReview(t *rules.Table, draft ruleset.Request, review display.Review) {
	if text := describeReview(review); text != "" {
		to := rules.Audience{Seat: draft.Player}
		t.Add(rules.Note{Rule: review.Rule, Text: text, For: to, PlayersOnly: !t.Author.GM})
	}
}

func describeReview(review display.Review) string {
	var sentences []string
	if unspent := review.Unspent(); unspent != nil {
		sentences = append(sentences, "Not spent: "+strings.Join(unspent, ", ")+".")
	}
	for _, problem := range review.Problems {
		sentences = append(sentences, problem.Text)
	}
	return strings.Join(sentences, " ")
}

type submitArgs struct {
	Player string `key:"player" for:"gm" label:"For the player" help:"For the GM: whose draft it is."`
}

func submit(g Game, t *rules.Table, a *submitArgs) {
	draft := g.Shared().DraftOf(cmp.Or(a.Player, t.Author.Name))
	switch {
	case a.Player != "" && !t.Author.GM:
		t.Refuse(rules.RuleSeat, "only the GM can send in another's draft")
	case draft.ID == 0:
		t.Refuse(rules.RuleApproval, "%s has no draft of a character", draft.Player)
	case draft.Stage == ruleset.Waiting:
		t.Refuse(rules.RuleApproval, "the draft already waits for the GM")
	case draft.Name(g) == "":
		t.Refuse(rules.RuleApproval, "the character needs a name first")
	}
	if t.Stopped() {
		return
	}
	draft.Stage, draft.Reason = ruleset.Waiting, ""
	g.Shared().PutRequest(draft)
	review := ruleset.SketchOf(g, draft.Settings).Review
	text := draft.Player + " sends " + draft.Name(g) + " to the GM. " + describeReview(review)
	tellPlayer(t, draft, review.Rule, strings.TrimSpace(text))
	suggestApproval(g, t, draft)
}

// admit makes a draft a character. The GM has the last word, so no budget stands in the way.
func admit(g Game, t *rules.Table, draft ruleset.Request) {
	isOwn := words.Same(draft.Player, rules.GM.Name)
	t.Require(isOwn || draft.Stage == ruleset.Waiting, rules.RuleApproval, "%s has not sent this draft in", draft.Player)
	if draft.Name(g) == "" {
		t.Refuse(rules.RuleApproval, "the character needs a name first")
	}
	if len(g.Cast()) >= ruleset.MaxCast {
		t.Reject("a table holds at most %d characters", ruleset.MaxCast)
	}
	if t.Stopped() {
		return
	}
	persona := rules.Persona{ID: g.Shared().NewID(), Side: sideOfPlayers(g)}
	if !isOwn {
		persona.Players = []string{draft.Player}
	}
	c := g.Add(persona, nil)
	sketch := ruleset.FillIn(g, c, draft.Settings)
	t.Stop(ruleset.Rename(g, c, c.Who().Name))
	text := "The GM approves " + c.Who().Name + ". " + describeReview(sketch.Review)
	tellPlayer(t, draft, rules.RuleApproval.ID, strings.TrimSpace(text))
	g.Edited(t, c, common.EditOf(sketch.Keys.Names()...))
	t.Tell(rules.RuleSheet, "%s joins the table.", c)
}

// sideOfPlayers returns the side that all the players' characters are on, or "" if they have none in common.
func sideOfPlayers(g Game) string {
	sides := ruleset.InUse(party(g), func(c rules.Character) []string { return []string{c.Who().Side} })
	if len(sides) != 1 {
		return ""
	}
	return sides[0].Word
}
