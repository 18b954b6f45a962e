package common

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Staged game can have several scenes at once. Its Pass and NewScene reach only those who are [rules.Table.IsHere].
type Staged interface {
	Game
	// Moved follows a change of scene for some characters. It refuses one that parts those who must stay together.
	Moved(t *rules.Table, cast []rules.Character)
	// BringForward makes all that lasts by the clock end a span sooner for c.
	BringForward(c rules.Character, span rules.Span)
}

// SceneCommands returns the commands of a [Staged] game.
func SceneCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define(openScene, grammar.Verb{
			Name: "open-scene", Label: "Open another scene", Example: "open-scene The old mill with=Ash,Bram",
			Summary: "Open a scene beside the others, with its own people, log and durations.",
		}),
		ruleset.Define(runScene, grammar.Verb{
			Name: "run-scene", Label: "Run a scene", Example: "run-scene main",
			Summary: "Go over to another scene, as its storyteller.",
		}),
		ruleset.Define(enter, grammar.Verb{
			Name: "enter", Label: "Go to another scene", Use: grammar.Anyone, Example: "enter Ash The old mill",
			Summary: "Move characters to another scene. What is in effect goes with them.",
		}),
		ruleset.Define(closeScene, grammar.Verb{
			Name: "close-scene", Label: "Close the scene", Example: "close-scene",
			Summary: "End a side scene, and bring its people back to the main one.",
		}),
	}
}

// maxSideScenes is more than any troupe has storytellers.
const maxSideScenes = 20

type openSceneArgs struct {
	Title  string            `arg:"TITLE..." label:"Title" help:"What to call it."`
	With   []rules.Character `key:"with" label:"Who is in it" help:"Those who move to it now."`
	Teller string            `key:"storyteller" label:"Storyteller" help:"The GM's seat that runs it, if not your own."`
}

func openScene(g Staged, t *rules.Table, a *openSceneArgs) {
	shared := g.Shared()
	scene := ruleset.SideScene{ID: shared.NewID(), Title: words.Tidy(a.Title)}
	teller := cmp.Or(words.Tidy(a.Teller), t.Author.Name)
	if a.Teller != "" && !words.Same(teller, rules.GM.Name) {
		t.Stop(words.InKey("storyteller", rules.CheckName(teller)))
	}
	requireFreeTitle(shared, t, scene)
	if len(shared.SideScenes) >= maxSideScenes {
		t.Refuse(rules.RuleScenes, "at most %d side scenes can be open", maxSideScenes)
	}
	shared.SideScenes = append(slices.Clip(shared.SideScenes), scene)
	seatTeller(shared, teller, scene.ID)
	t.Tell(rules.RuleScenes, "%s runs a new scene, %s.", tellerTitle(teller), scene)
	bring(g, t, a.With, scene)
}

// tellerTitle starts a sentence with a GM's seat.
func tellerTitle(name string) string {
	if words.Same(name, rules.GM.Name) {
		return "The GM"
	}
	return words.Capital(name)
}

const longestTitle = 60

// requireFreeTitle rejects a title by which a line could not tell the scene from the others.
func requireFreeTitle(shared *ruleset.Common, t *rules.Table, scene ruleset.SideScene) {
	isNamesake := func(s ruleset.SideScene) bool { return s.ID != scene.ID && words.Same(s.Title, scene.Title) }
	var problem string
	switch {
	case words.Fold(scene.Title) == "" || len([]rune(scene.Title)) > longestTitle:
		problem = fmt.Sprintf("a scene needs a title of at most %d letters", longestTitle)
	case words.Same(scene.Title, ruleset.MainScene) || slices.ContainsFunc(shared.SideScenes, isNamesake):
		problem = "a scene called " + words.Quote(scene.Title) + " is open already"
	default:
		return
	}
	t.RejectField("title", problem, problem)
}

// seatTeller makes a GM's seat run one scene, and no other.
func seatTeller(shared *ruleset.Common, teller string, id rules.ID) {
	isTeller := func(name string) bool { return words.Same(name, teller) }
	scenes := slices.Clone(shared.SideScenes)
	for i := range scenes {
		s := &scenes[i]
		s.Tellers = slices.DeleteFunc(slices.Clone(s.Tellers), isTeller)
		if s.ID == id {
			s.Tellers = append(s.Tellers, teller)
		}
	}
	shared.SideScenes = scenes
}

// bring moves characters to a scene. Those who are there already stay.
func bring(g Staged, t *rules.Table, cast []rules.Character, scene ruleset.SideScene) {
	var moved []rules.Character
	for _, c := range cast {
		if p := c.Who(); p.In != scene.ID {
			t.Engage(c)
			p.In = scene.ID
			moved = append(moved, c)
		}
	}
	g.Moved(t, moved)
	tellOfArrivals(t, moved, scene)
}

// tellOfArrivals names in one note all who are in sight, and each hidden one apart.
func tellOfArrivals(t *rules.Table, moved []rules.Character, scene ruleset.SideScene) {
	var names []string
	for _, c := range moved {
		if c.Who().Hidden {
			t.Tell(rules.RuleScenes, "%s goes to %s.", c, scene)
		} else {
			names = append(names, c.Who().Name)
		}
	}
	switch len(names) {
	case 0:
	case 1:
		t.Tell(rules.RuleScenes, "%s goes to %s.", names[0], scene)
	default:
		t.Tell(rules.RuleScenes, "%s go to %s.", words.And(names), scene)
	}
}

// findScene stops the table unless a title is an open scene's.
func findScene(g Game, t *rules.Table, title string) (scene ruleset.SideScene, found bool) {
	if len(g.Shared().SideScenes) == 0 {
		t.Refuse(rules.RuleScenes, "there is only one scene")
		return scene, false
	}
	scene, err := g.Shared().FindScene(title)
	t.Stop(words.InKey("scene", err))
	return scene, err == nil
}

type runSceneArgs struct {
	Scene string `arg:"SCENE..." words:"scene" help:"Which one."`
}

func runScene(g Staged, t *rules.Table, a *runSceneArgs) {
	scene, found := findScene(g, t, a.Scene)
	switch {
	case !found:
	case scene.ID == t.Scene:
		t.Refuse(rules.RuleScenes, "you already run %s", scene)
	default:
		seatTeller(g.Shared(), t.Author.Name, scene.ID)
		t.Tell(rules.RuleScenes, "%s now runs %s.", tellerTitle(t.Author.Name), scene)
	}
}

type enterArgs struct {
	Who   []rules.Character `arg:"NAMES" help:"Who goes." typing:"Put commas between them."`
	Scene string            `arg:"SCENE..." words:"scene" help:"Where to."`
}

func enter(g Staged, t *rules.Table, a *enterArgs) {
	for _, c := range a.Who {
		t.RequireSeat(c)
	}
	scene, found := findScene(g, t, a.Scene)
	isElsewhere := func(c rules.Character) bool { return c.Who().In != scene.ID }
	switch {
	case !found:
	case !slices.ContainsFunc(a.Who, isElsewhere):
		t.Refuse(rules.RuleScenes, "%s is already in %s", a.Who[0], scene)
	default:
		bring(g, t, a.Who, scene)
	}
}

type closeSceneArgs struct {
	Scene string `arg:"[SCENE...]" words:"scene" help:"Which one, if not your own."`
}

func closeScene(g Staged, t *rules.Table, a *closeSceneArgs) {
	shared := g.Shared()
	scene, found := findScene(g, t, cmp.Or(a.Scene, shared.SideScene(t.Scene).Title, ruleset.MainScene))
	if !found {
		return
	}
	if scene.ID == 0 {
		t.Refuse(rules.RuleScenes, "the main scene is always open")
		return
	}
	for _, fight := range g.Fights() {
		if ruleset.SceneOfFight(g, fight) == scene.ID {
			t.Require(false, rules.RuleScenes, "a fight is still on in %s; end it first", scene)
		}
	}
	t.Tell(rules.RuleScenes, "The scene %s ends.", scene)
	own := t.Scene
	t.Scene = scene.ID // What lasts a scene ends for those who are in this one, whoever closes it.
	g.NewScene(t)
	people := slices.DeleteFunc(g.Cast(), func(c rules.Character) bool { return !t.IsHere(c) })
	t.Scene = own
	bring(g, t, people, ruleset.SideScene{})
	isIt := func(s ruleset.SideScene) bool { return s.ID == scene.ID }
	shared.SideScenes = slices.DeleteFunc(slices.Clone(shared.SideScenes), isIt)
}

// restartSideScene is the verb scene, for one who runs a side scene. It returns what that is now called.
func restartSideScene(shared *ruleset.Common, t *rules.Table, title string) string {
	scenes := slices.Clone(shared.SideScenes)
	scene := &scenes[slices.IndexFunc(scenes, func(s ruleset.SideScene) bool { return s.ID == t.Scene })]
	scene.Title = cmp.Or(words.Tidy(title), scene.Title)
	requireFreeTitle(shared, t, *scene)
	shared.SideScenes = scenes
	return scene.Title
}

// passInOwnScene is the verb wait, while several scenes are open. They share one clock, so that is put back,
// and what lasts by it is brought forward in its place.
func passInOwnScene(g Staged, t *rules.Table, span rules.Span) {
	shared := g.Shared()
	now := shared.Clock
	t.Tell(rules.RuleScenes, "%s in %s.", describePassing(span), shared.SideScene(t.Scene))
	shared.Clock = now.Add(span)
	g.Pass(t, span)
	shared.Clock = now
	for _, c := range g.Cast() {
		if t.IsHere(c) {
			g.BringForward(c, span)
		}
	}
}
