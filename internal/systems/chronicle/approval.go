package chronicle

import (
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// maxWishes bounds one character's requests, so that no player can bury the GM's list.
const maxWishes = 20

// Ask puts a player's command on the GM's list. Its rule has checked it, and must now change nothing.
func Ask(g ruleset.Game, t *rules.Table, c rules.Character, wish ruleset.Wish) {
	wish.Who = c.Who().ID
	request := ruleset.Request{Player: t.Author.Name, Stage: ruleset.Waiting, Wish: wish}
	waiting := 0
	for _, other := range g.Shared().Requests {
		if other.Who != wish.Who {
			continue
		}
		waiting++
		if words.Same(other.Topic, wish.Topic) {
			t.Refuse(rules.RuleApproval, "%s has already asked to %s", c, other.Text)
		}
	}
	if waiting >= maxWishes {
		t.Refuse(rules.RuleApproval, "%s already has %d requests waiting", c, maxWishes)
	}
	t.Foretell("needs-approval", 1)
	g.Shared().PutRequest(request)
	t.Whisper(c, rules.RuleApproval, "%s asks to %s. That waits for the GM.", c, wish.Text)
	suggestApproval(g, t, request)
}

func suggestApproval(g ruleset.Game, t *rules.Table, r ruleset.Request) {
	reason := r.Title(g)
	if r.IsDraft() {
		reason += ", waits for approval"
	}
	t.Suggest(nil, rules.RuleApproval, reason, "approve "+syntax.Quote(r.Key(g)))
}

type requestArgs struct {
	Request string `arg:"[REQUEST...]" label:"Which" as:"text" words:"request" help:"Which one, if there are several." typing:"A character's or a player's name will do."`
}

// find returns the request that the line names, or stops the table.
func (a *requestArgs) find(g Game, t *rules.Table) (r ruleset.Request, found bool) {
	if len(ruleset.RequestsOf(g, t.Author)) == 0 {
		t.Refuse(rules.RuleApproval, "there is no draft or request")
		return r, false
	}
	r, err := ruleset.FindRequest(g, t.Author, a.Request)
	t.Stop(words.InKey("request", err))
	return r, err == nil
}

// A commandList holds the commands of one game, which a request can ask for.
type commandList []*ruleset.Command

func (commands commandList) approve(g Game, t *rules.Table, a *requestArgs) {
	r, found := a.find(g, t)
	if !found {
		return
	}
	// It stays on the list while it is granted, so that its rule can compare the step with what was asked.
	defer g.Shared().DropRequest(r)
	if r.IsDraft() {
		admit(g, t, r)
		return
	}
	t.Whisper(g.Character(r.Who), rules.RuleApproval, "The GM lets %s %s.", r.Name(g), r.Text)
	commands.grant(g, t, r)
}

// grant gives a wish as the GM's own command, so its rule checks it afresh.
func (commands commandList) grant(g Game, t *rules.Table, r ruleset.Request) {
	line, err := syntax.ParseLine(r.Verb + " " + syntax.Quote(r.Name(g)) + " " + r.Words)
	if err != nil {
		t.Stop(err)
		return
	}
	command := commands[slices.IndexFunc(commands, func(c *ruleset.Command) bool { return c.Name == r.Verb })]
	call, err := command.Bind(line, ruleset.ScopeOf(g, t.Author))
	if err != nil {
		t.Stop(err)
		return
	}
	command.Perform(g, t, call)
}

type sendBackArgs struct {
	requestArgs
	Reason string `key:"reason" help:"What the player should know."`
}

func sendBack(g Game, t *rules.Table, a *sendBackArgs) {
	r, found := a.find(g, t)
	if !found {
		return
	}
	text := "The GM sends back " + r.Title(g) + "."
	if r.IsDraft() {
		r.Stage, r.Reason = ruleset.SentBack, a.Reason
		g.Shared().PutRequest(r)
	} else {
		text = "The GM does not let " + r.Name(g) + " " + r.Text + "."
		g.Shared().DropRequest(r)
	}
	if a.Reason != "" {
		text += " “" + a.Reason + "”"
	}
	tellPlayer(t, r, rules.RuleApproval.ID, text)
}

func withdraw(g Game, t *rules.Table, a *requestArgs) {
	r, found := a.find(g, t)
	if found {
		g.Shared().DropRequest(r)
		tellPlayer(t, r, rules.RuleApproval.ID, "Withdrawn: "+r.Title(g)+".")
	}
}
