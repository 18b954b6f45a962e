package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Talk says when one speaker can next talk to a Kaiju, outside a fight.
type Talk struct {
	By   rules.ID    `json:"by"`
	Next rules.Clock `json:"next"`
}

type talkDownArgs struct {
	Who     *Character `arg:"NAME" help:"Who talks."`
	Target  *Character `arg:"TARGET" help:"To whom."`
	Penalty int        `key:"penalty" range:"1..20" help:"For a speaker who is angry or afraid."`
	Help
}

func (g *Game) talkDown(t *rules.Table, a *talkDownArgs) {
	c, target := a.Who, a.Target
	g.requireTarget(t, c, target)
	if !target.erupted() {
		t.Refuse(ruleTalkDown, "%s has not erupted", target)
		return
	}
	if target.State == steering {
		g.requireAbleToComeDown(t, target)
	}
	g.requireArrived(t, target)
	g.takeGrappleAction(t, c, target)
	if g.fightOf(c) == nil {
		g.takeTurnToTalk(t, c, target)
	}
	k := check{
		who: c, opponent: target, unopposed: true, purpose: "talking down", rule: ruleTalkDown,
		mine:   g.actionSide(t, c, setting{use: forTalkingDown, trait: wil, other: target}),
		theirs: fixedSide(t, "Primal", target.Primal),
	}
	k.mine.Modify("upset", -a.Penalty)
	if target.HeldBy == c.ID {
		k.mine.Add("holding", -3)
	}
	g.addHelp(t, c, wil, a.Help, &k.mine.Sum)
	talked := g.roll(t, &k)
	switch {
	case talked < success || !target.erupted():
		t.Tell(ruleTalkDown, "%s does not get through to %s.", c, target)
	case target.State == rampaging:
		g.steer(t, target, talked)
	default:
		g.comeDown(t, target, talked)
	}
}

// takeTurnToTalk refuses a player whose character has talked to the target within five minutes.
func (g *Game) takeTurnToTalk(t *rules.Table, c, target *Character) {
	e := &target.Eruption
	next := e.TalkDown
	for _, talk := range e.Talks {
		if talk.By == c.ID {
			next = talk.Next
		}
	}
	t.Require(g.Clock >= next || t.Author.GM, ruleTalkDown,
		"%s will listen again in %s", target, words.Time(next.Since(g.Clock)))
	e.forgetTalk(c.ID)
	e.Talks = append(slices.Clip(e.Talks), Talk{By: c.ID, Next: g.Clock.Add(fiveMinutes)})
}

func (e *Eruption) forgetTalk(speaker rules.ID) {
	e.Talks = without(e.Talks, func(talk Talk) bool { return talk.By == speaker })
}
