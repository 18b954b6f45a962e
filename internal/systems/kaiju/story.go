package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// The key story is a list, whose items a comma would part. This verb takes each change as a whole sentence.
type storyArgs struct {
	Who  *Character `arg:"NAME" help:"Whose story."`
	Add  string     `key:"add" label:"What has changed" help:"A lasting change to put on the sheet."`
	Drop string     `key:"drop" label:"What no longer holds" words:"story" as:"text" help:"A change to take off the sheet."`
}

func (g *Game) story(t *rules.Table, a *storyArgs) {
	c := a.Who
	if a.Add == "" && a.Drop == "" {
		t.RejectField("add", "give add= or drop=", "say what has changed")
	}
	if a.Drop != "" {
		c.dropFromStory(t, a.Drop)
	}
	if a.Add != "" {
		c.addToStory(t, a.Add)
		t.Whisper(c, rules.RuleSheet, "%s's story changes: %s", c, words.Sentence(a.Add))
	}
}

func (c *Character) addToStory(t *rules.Table, change string) {
	t.Stop(keyset.ListRoom(len(c.Story)))
	c.Story = append(slices.Clip(c.Story), change)
}

func (c *Character) dropFromStory(t *rules.Table, change string) {
	i := words.Index(c.Story, change)
	if i < 0 {
		t.Reject("that is not a part of %s's story", c)
		return
	}
	t.Whisper(c, rules.RuleSheet, "This is no longer a part of %s's story: %s", c, words.Sentence(c.Story[i]))
	c.Story = slices.Delete(slices.Clone(c.Story), i, i+1)
}
