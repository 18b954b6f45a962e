package web_test

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/systems"
)

// needNoButton lists the verbs that have none, with the reason.
var needNoButton = map[string]string{
	"show":    "the sheets and the order are on the screen",
	"moves":   "the buttons are the moves",
	"pending": "questions come up by themselves",
	"why":     "a question's card lists its barred answers",
	"odds":    "buttons carry their odds",
	"log":     "the log is on the screen",
	"options": "the house rules are a dialog",
	"help":    "it explains the command bar",
	"expect":  "it is for scene files",
	"answer":  "TestEveryQuestionCanBeAnsweredByTouch has its controls",

	"submit":    onlyWithARequest,
	"withdraw":  onlyWithARequest,
	"approve":   onlyWithARequest,
	"send-back": onlyWithARequest,

	"run-scene":   onlyWithScenes,
	"close-scene": onlyWithScenes,
}

const onlyWithScenes = "its button comes with a second scene, and troupe_test.go taps it"

const onlyWithARequest = "its button comes with a draft or a request, and builder_test.go taps it"

// openEveryVerb opens the dialog of each verb in a menu, and lists the verbs whose dialogs offer nothing to tap.
const openEveryVerb = `(async () => {
	const top = () => [...document.querySelectorAll('dialog:modal')].at(-1);
	const settle = async () => { do await new Promise(setTimeout); while (thumb.isBusy()) };
	const menu = async () => { thumb.find(%s); thumb.aim.click(); await settle() };
	const asking = (button) => button.querySelector('b')?.textContent.endsWith('…');
	await menu();
	const buttons = [...top().querySelectorAll('[data-verb]')];
	const working = buttons.filter((button) => !asking(button)).map((button) => button.dataset.verb);
	for (const verb of buttons.filter(asking).map((button) => button.dataset.verb)) {
		top().querySelector('[data-verb="' + verb + '"]').click();
		await settle();
		if (top()?.querySelector(':is(.dialog-body, footer) :is(button, input)')) working.push(verb);
		while (top()) { top().querySelector('[aria-label=Close]').click(); await settle() }
		await menu();
	}
	top().querySelector('[aria-label=Close]').click();
	return working;
})()`

// castFor gives the first character something for each verb to choose from.
func castFor(system *ruleset.System) string {
	if system.Command("reload") != nil {
		return `define bow weapon pool=dexterity damage=4 clip=1
			define acid kind=hazard do="{damage: 1}"
			add Mara weapons=bow
			add Kesh
			define crow kind=totem lasts=always choices=sly,swift
			pack Rust members=Mara totem=crow
			attack Mara Kesh successes=0`
	}
	return "add Mara\nadd Kesh"
}

func TestEveryVerbHasAControl(t *testing.T) {
	skipUnlessWanted(t)
	for _, system := range systems.All() {
		t.Run(system.Name, func(t *testing.T) {
			t.Parallel()
			gm := sit(t, lay(t, system.Name, castFor(system)).table, desk)
			gm.find("All actions")
			found := gm.eval("[...document.querySelectorAll('[data-verb]')].map((button) => button.dataset.verb)")
			for _, menu := range []string{"All actions", "GM’s desk"} {
				found += "," + gm.eval(strings.Replace(openEveryVerb, "%s", playtest.JSON(menu), 1))
			}
			for _, verb := range play.Verbs(system) {
				if needNoButton[verb.Name] == "" && !slices.Contains(strings.Split(found, ","), verb.Name) {
					t.Errorf("%s has no control", verb.Name)
				}
			}
		})
	}
}

// questionScenes are those of a game in testdata. Each is named for the questions that wait at its end, when every
// die shows 8. A line that starts with "Ann: " is that player's.
func questionScenes(t *testing.T, system string) []playtest.Scene {
	t.Helper()
	return playtest.Scenes(t, "testdata/"+system+".snarl")
}

func TestEveryQuestionHasAScene(t *testing.T) {
	// Games share some prompts, and one scene is enough for each.
	covered := map[*rules.Prompt]bool{}
	for _, system := range systems.All() {
		var keys []string
		for _, each := range questionScenes(t, system.Name) {
			keys = append(keys, strings.Fields(each.Name)...)
		}
		for _, prompt := range system.Prompts {
			covered[prompt] = covered[prompt] || slices.Contains(keys, prompt.Key)
			if !covered[prompt] {
				t.Errorf("testdata/%s.snarl has no scene for the question %s", system.Name, prompt.Key)
			}
		}
	}
}

func TestEveryQuestionCanBeAnsweredByTouch(t *testing.T) {
	skipUnlessWanted(t)
	for _, system := range systems.All() {
		t.Run(system.Name, func(t *testing.T) {
			t.Parallel()
			server := apitest.Serve(t, "", apitest.Generous)
			server.Dice.Load(8)
			scenes := questionScenes(t, system.Name)
			var tables []apitest.Client
			for _, each := range scenes {
				tables = append(tables, playScene(server, system.Name, each))
			}
			gm := sit(t, tables[0], phone)
			for i, each := range scenes {
				gm.goTo(tables[i])
				gm.answerFirst(tables[i], strings.Fields(each.Name))
			}
		})
	}
}

func playScene(server *apitest.Server, system string, played playtest.Scene) apitest.Client {
	table := server.NewTable(played.Name, system, "")
	for line := range strings.Lines(played.Text) {
		if anns, isAnns := strings.CutPrefix(line, "Ann: "); isAnns {
			table.Seat("Ann").Do(strings.TrimSpace(anns))
		} else if scene.IsCommand(line) {
			table.Do(strings.TrimSpace(line))
		}
	}
	return table
}

// answerFirst checks that the first waiting question has controls for some keys and for all its answers.
// It then taps the default.
func (s *screen) answerFirst(table apitest.Client, keys []string) {
	s.t.Helper()
	waiting := func() []seen.Question { return apitest.Must[seen.View](table, "GET", table.Table, nil).Pending }
	question := waiting()[0]
	s.settle()
	if s.eval("!document.querySelector('.ask')") == "true" {
		s.press("Answer for")
	}
	s.until("!!document.querySelector('.ask')")
	s.eval("document.querySelectorAll('.ask details').forEach((fold) => { fold.open = true })")
	for _, key := range keys {
		s.until(`!!document.querySelector('.dock [data-question="` + key + `"]')`)
	}
	for _, choice := range question.Choices {
		s.find(choice.Label)
	}
	s.checkFit("question " + strings.Join(keys, " "))
	s.tap(question.Choices[0].Label)
	if slices.ContainsFunc(waiting(), func(q seen.Question) bool { return q.ID == question.ID }) {
		s.t.Errorf("%s still waits", question.Key)
	}
}
