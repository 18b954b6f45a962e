// Package manual writes each system's reference from its definitions, so that the two cannot drift apart.
package manual

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/expect"
	"snarl.example/snarl/internal/rules/ruleset"
)

//go:generate go test . -update

// Reference returns a system's reference page, in Markdown.
func Reference(system *ruleset.System) string {
	var p page
	g := system.New()
	p.printf("# %s (`%s`): reference\n\n", system.Title, system.Name)
	p.printf("<!-- Written by `go generate ./internal/manual` from the definitions in the code. -->\n\n")
	p.printf("[Verbs](#verbs) · [With any command](#with-any-command) · [Questions](#questions) · ")
	p.printf("[Keys](#keys-of-a-sheet) · [Options](#options) · [Tactics](#tactics) · [Rules](#rules)\n")
	p.printf("\n## Verbs\n")
	for _, verb := range play.Verbs(system) {
		p.verb(verb)
	}

	var extras, prompts, options, book []display.Item
	for _, extra := range grammar.Extras(system.ResultKeys) {
		extras = append(extras, display.Item{Name: extra.Usage, Value: extra.Help})
	}
	for _, prompt := range system.Prompts {
		name := strings.TrimSuffix(prompt.Key+"="+strings.Join(prompt.Choices, "|"), "=")
		meaning := fmt.Sprintf("%s (`%s`)", prompt.Help, prompt.Rule.ID)
		if prompt.Unanswered != nil {
			meaning += " If time runs out: " + strings.Join(prompt.Unanswered, ", or else ") + "."
		}
		prompts = append(prompts, display.Item{Name: name, Value: meaning})
	}
	for _, option := range ruleset.Options(g) {
		meaning := fmt.Sprintf("%s Takes %s. (`%s`)", option.Help, option.Takes, option.Rule.ID)
		options = append(options, display.Item{Name: option.Name + "=" + option.Get(), Value: meaning})
	}
	for _, rule := range slices.Concat(system.Rules, rules.TableRules) {
		book = append(book, display.Item{Name: rule.ID, Value: rule.Text})
	}
	p.section("With any command", "Write", extras)
	p.section("Questions", "Key and answers", prompts)
	p.section("Keys of a sheet", "Key", ruleset.SheetKeys(g, g.Blank()).Items())
	p.section("Keys of the table", "Key", ruleset.TableKeys(g).Items())
	p.section("Keys of `expect last`", "Key", (expect.Last{}).Keys().Items())
	p.section("Options", "Default", options)
	var tactics []display.Item
	for _, tactic := range g.Tactics() {
		meaning := tactic.Help
		if tactic.Usual {
			meaning += " (usual)"
		}
		tactics = append(tactics, display.Item{Name: tactic.Name, Value: meaning})
	}
	p.section("Tactics", "Name", tactics)
	p.section("Rules", "Id", book)
	return p.String()
}

type page struct{ strings.Builder }

func (p *page) printf(format string, args ...any) { fmt.Fprintf(p, format, args...) }

func (p *page) verb(verb *grammar.Verb) {
	p.printf("\n### %s\n\n%s", verb.Name, verb.Summary)
	if verb.Use == grammar.GMOnly {
		p.printf(" GM only.")
	}
	p.printf("\n\n    %s\n", verb.Usage())
	if verb.Example != verb.Usage() {
		p.printf("    %s\n", verb.Example)
	}
	if len(verb.Params) > 0 {
		p.printf("\n")
	}
	for _, param := range verb.Params {
		p.printf("- `%s`: %s\n", strings.Trim(param.String(), "[]"), param.Explanation())
	}
}

func (p *page) section(title, heading string, items []display.Item) {
	p.printf("\n## %s\n\n| %s | Meaning |\n|---|---|\n", title, heading)
	cell := strings.NewReplacer("|", `\|`).Replace
	for _, item := range items {
		p.printf("| `%s` | %s |\n", cell(item.Name), cell(item.Value))
	}
}
