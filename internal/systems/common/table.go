package common

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

type optionArgs struct {
	Options []syntax.Token `pairs:"option" help:"The options to change."`
}

func option(g Game, t *rules.Table, a *optionArgs) {
	if len(a.Options) == 0 {
		t.RejectField("keys", "say what to change, as key=value; options lists them", "choose a house rule to change")
	}
	_, changes := apply(t, ruleset.Options(g), a.Options, false)
	t.Tell(rules.RuleOption, "House rule: %s %s.", authorOf(t), describeChanges(changes, nil))
}

type loadArgs struct {
	File rules.File `arg:"FILE" label:"Data file" help:"A YAML file. Loading a file of the same name again replaces it."`
}

func load(g Game, t *rules.Table, a *loadArgs) {
	g.Load(t, a.File)
	if mistake, isInData := errors.AsType[*datafile.Error](t.Err()); isInData {
		place := fmt.Sprintf("on line %d of %s, ", mistake.Line, cmp.Or(mistake.File, a.File.Name))
		t.Restate(words.Reword(t.Err(), place+mistake.Cause()))
	}
	t.Restate(words.InKey("file", t.Err()))
	t.Advise(rules.RuleOption, "Loaded %s.", a.File.Name)
}

type sceneArgs struct {
	Title grammar.Text `arg:"[TITLE...]" label:"Title" help:"What to call it in the log."`
}

func scene(g Game, t *rules.Table, a *sceneArgs) {
	shared := g.Shared()
	var title string
	if t.Scene == 0 {
		shared.Scene++
		title = strings.TrimSuffix(fmt.Sprintf("Scene %d: %s", shared.Scene, a.Title), ": ")
		t.Tell(rules.RuleClock, "%s (%s).", title, shared.Clock)
	} else {
		title = restartSideScene(shared, t, string(a.Title))
		t.Tell(rules.RuleClock, "A new scene begins: %s.", title)
	}
	t.Highlight(nil, rules.Highlight{Kind: rules.SceneBegan, Text: title, For: rules.Everyone})
	g.NewScene(t)
	mentionOpenFight(g, t)
}

// mentionOpenFight reminds the GM of a fight that may have been forgotten, since only end ends one.
func mentionOpenFight(g Game, t *rules.Table) {
	if !t.Worded {
		return
	}
	for _, fight := range g.Fights() {
		if len(fight.Order) == 0 || ruleset.SceneOfFight(g, fight) != t.Scene {
			continue
		}
		name := g.Character(fight.Order[0].ID).Who().Name
		reason := fmt.Sprintf("%s's fight is still open, in round %d, and may be over", name, fight.Round)
		t.Suggest(nil, rules.RuleClock, reason, "end "+syntax.Typed(name))
	}
}

type waitArgs struct {
	Span rules.Span `arg:"TIME..." label:"How long" sample:"5m" help:"How long." typing:"Write it as 30s, 5m, 1h30m, 2d or 1w."`
}

func wait(g Game, t *rules.Table, a *waitArgs) {
	shared := g.Shared()
	if len(shared.SideScenes) > 0 {
		passInOwnScene(g.(Staged), t, a.Span)
	} else {
		shared.Clock = shared.Clock.Add(a.Span)
		t.Tell(rules.RuleClock, "%s. It is %s.", describePassing(a.Span), shared.Clock)
		g.Pass(t, a.Span)
	}
	mentionOpenFight(g, t)
}

func describePassing(span rules.Span) string {
	length := words.Capital(words.Time(span))
	if slices.Contains([]rules.Span{0, rules.Second, rules.Minute, rules.Hour, rules.Day}, span) {
		return length + " passes"
	}
	return length + " pass"
}

// Ticks counts the turns of some length that ended in the span that the clock has just moved. They end at fixed
// times on the clock, so that several short waits come to as many as one long one.
func Ticks(clock rules.Clock, span, length rules.Span) int {
	now := rules.Span(clock)
	return int(now/length - (now-span)/length)
}
