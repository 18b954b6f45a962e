package manual

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// validator returns what checks a data file's text against a system's schema.
func validator(t *testing.T, system *ruleset.System) func(text string) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(DataSchema(system)))
	compiler := jsonschema.NewCompiler()
	if err := cmp.Or(err, compiler.AddResource("data.json", document)); err != nil {
		t.Fatal(err)
	}
	compiled := compiler.MustCompile("data.json")
	return func(text string) error {
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(value)
	}
}

func TestTheSchemaTakesTheGamesOwnFiles(t *testing.T) {
	folders := map[string]string{"w20": "w20", "tainted-web": "taintedweb", "larp": "larp", "kaiju": "kaiju"}
	for _, system := range systems.All() {
		paths, _ := filepath.Glob(filepath.Join("..", "systems", folders[system.Name], "*.yaml"))
		if len(paths) == 0 {
			t.Errorf("%s has no data file", system.Name)
		}
		validate := validator(t, system)
		for _, path := range paths {
			if err := validate(read(t, path)); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestTheSchemaAndTheLoaderAgree(t *testing.T) {
	validate := validator(t, systems.All()[0])
	table := playtest.New(t, "w20", 1, "")
	for text, isValid := range map[string]bool{
		"powers: {p: {cost: {rage: 10}}}":                           true,
		"powers: {p: {cost: {rage: 11}}}":                           false,
		"powers: {p: {cost: {mana: 1}}}":                            false,
		"powers: {p: {roll: wits, difficulty: 2}}":                  true,
		"powers: {p: {roll: wits, difficulty: 1}}":                  false,
		"powers: {p: {roll: wits, difficulty: target.wits}}":        true,
		"powers: {p: {lasts: 1, modifiers: {difficulty: -8}}}":      true,
		"powers: {p: {lasts: 1, modifiers: [{difficulty: -9}]}}":    false,
		"powers: {p: {lasts: 1, modifiers: {dice: 10, wits: 1}}}":   true,
		"powers: {p: {lasts: 1, modifiers: {dice: 11}}}":            false,
		"powers: {p: {do: {if: prone, then: [{heal: 1}]}}}":         true,
		"powers: {p: {do: {if: prone, then: [{heel: 1}]}}}":         false,
		"powers: {p: {target: everyone}}":                           false,
		"powers: {p: {action: true, anew: yes, for: [metis, rat]}}": true,
		"forms: {crinos: {strength: 5}}":                            true,
		"forms: {krinos: {strength: 5}}":                            false,
		"wepons: {}":                                                false,
	} {
		bySchema, byLoader := validate(text), table.Load(text)
		if (bySchema == nil) != isValid || (byLoader == nil) != isValid {
			t.Errorf("%s: the schema says %v, and the loader %v", text, bySchema, byLoader)
		}
	}
}

// An example is for w20, unless its fence names another system after its language.
var example = regexp.MustCompile("(?s)```(yaml|snarl) ?(\\S*)\n(.*?)```")

func TestTheManualsExamplesOfDataWork(t *testing.T) {
	for _, name := range []string{"powers.md", "data-files.md", "w20-fights.md", "chronicle.md", "troupe.md"} {
		examples := example.FindAllStringSubmatch(read(t, filepath.Join("..", "..", "docs", "guide", name)), -1)
		if len(examples) == 0 {
			t.Errorf("%s has no examples", name)
		}
		for _, parts := range examples {
			language, system, text := parts[1], cmp.Or(parts[2], "w20"), parts[3]
			if language == "snarl" {
				playtest.New(t, system, 1, text)
			} else if err := playtest.New(t, system, 1, "include starter").Load(text); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
