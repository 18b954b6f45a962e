package play

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
)

// The verbs in this file look at what a chronicle keeps between sessions.

type ledgerArgs struct {
	Who rules.Character `arg:"NAME" help:"Whose ledger."`
}

func (t *turn) ledger(a *ledgerArgs) error {
	if err := t.requirePlays(a.Who); err != nil {
		return err
	}
	p := a.Who.Who()
	if len(p.Ledger) == 0 {
		t.say(rules.RuleLedger, "%s has gained and spent nothing yet.", p)
		return nil
	}
	lines := seen.LedgerItems(p.Ledger, len(p.Ledger))
	t.result.Lists = []display.Group{{Key: "ledger", Title: p.Name + "'s ledger", Items: lines}}
	return nil
}

type requestsArgs struct {
	Request string `arg:"[REQUEST...]" label:"Which" as:"text" words:"request" help:"A draft to show in full."`
}

func (t *turn) requests(a *requestsArgs) error {
	wanted := ""
	if a.Request != "" {
		r, err := ruleset.FindRequest(t.Game, t.Seat, a.Request)
		if err != nil {
			return err
		}
		wanted = r.Key(t.Game)
		if r.IsDraft() {
			t.result.Sheet = t.DraftSheet(r)
		}
	}
	for _, r := range t.Requests() {
		if wanted == "" || r.Key == wanted {
			t.say(rules.RuleApproval, "%s. %s", r.Title, r.StageInWords())
		}
	}
	if len(t.result.Notes) == 0 {
		t.say(rules.RuleApproval, "Nothing waits for approval.")
	}
	return nil
}
