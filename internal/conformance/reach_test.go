package conformance

import (
	"cmp"
	"maps"
	"slices"
	"testing"
	"time"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/lexicon"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/systems"
)

func menuOf(view seen.Filter) *offers.Menu {
	return offers.New(lexicon.Lexicon{Filter: view, Verbs: play.Verbs(view.System)}, time.Time{})
}

// valueFor makes up a value from nothing but what an offer says of a parameter, as a screen would.
// It is nil if the offer does not say enough. Pick chooses among so many.
func valueFor(p offers.Param, pick func(n int) int) any {
	value := oneValueFor(p, pick)
	if p.Many && value != nil {
		return []any{value}
	}
	return value
}

func oneValueFor(p offers.Param, pick func(n int) int) any {
	var choice any
	if len(p.Choices) > 0 {
		choice = p.Choices[pick(len(p.Choices))].Value
	}
	switch p.Kind {
	case syntax.Flag:
		return true
	case syntax.Number:
		return max(*p.Min, min(1, *p.Max))
	case syntax.Text:
		return cmp.Or(choice, any(`the "old" mill #2`))
	case syntax.Traits:
		return []any{choice}
	case syntax.Amounts:
		return []any{map[string]any{"value": cmp.Or(choice, any("rope")), "amount": 1}}
	case syntax.Numbers:
		numbers := map[string]any{}
		for _, field := range p.Fields {
			numbers[field.Name] = valueFor(field, pick)
		}
		return numbers
	case syntax.Keys:
		if len(p.Fields) == 0 {
			return nil
		}
		field := p.Fields[pick(len(p.Fields))]
		return map[string]any{field.Name: valueFor(field, pick)}
	case syntax.Faces:
		return [][]int{{7, 8}, {1}}
	case syntax.File:
		return rules.File{Name: "house rules.yaml", Text: "{}"}
	}
	return choice
}

func first(int) int { return 0 }

func paramNamed(params []offers.Param, name string) *offers.Param {
	if i := slices.IndexFunc(params, func(p offers.Param) bool { return p.Name == name }); i >= 0 {
		return &params[i]
	}
	return nil
}

// A reach tries to get at one verb's arguments through its offer.
type reach struct {
	*testing.T
	menu  *offers.Menu
	verb  *grammar.Verb
	offer offers.Offer
	// needed holds a value for each parameter that must have one.
	needed map[string]any
}

// Each verb is opened for the first character of the system's script, who has something of everything.
func TestEveryVerbAndArgumentCanBeReachedThroughAnOffer(t *testing.T) {
	t.Parallel()
	for _, system := range systems.All() {
		script := readScript(t, system.Name)
		table := playtest.New(t, system.Name, 1, script.setup+"\n"+script.stocked)
		view, err := table.SeenBy(t.Context(), rules.GM)
		if err != nil {
			t.Fatal(err)
		}
		listed := menuOf(view).List(nil)
		for _, verb := range play.Verbs(system) {
			t.Run(system.Name+"/"+verb.Name, func(t *testing.T) {
				i := slices.IndexFunc(listed, func(o offers.Offer) bool { return o.Verb == verb.Name })
				if i < 0 || listed[i].Label == "" || listed[i].Help == "" {
					t.Fatal("it is not offered to the GM, with a label and a line on what it does")
				}
				r := &reach{T: t, menu: menuOf(view), verb: verb, needed: map[string]any{}}
				r.open()
				for i := range verb.Params {
					r.checkParam(&verb.Params[i])
				}
				r.checkExtras()
			})
		}
	}
}

func (r *reach) open() {
	if r.verb.Actor() != nil {
		r.needed[r.verb.Actor().Key] = r.menu.Cast()[0].Who().Name
	}
	var err error
	r.offer, err = r.menu.Open(seen.Selection{Verb: r.verb.Name, Values: r.needed})
	if err != nil {
		r.Fatal(err)
	}
	named := map[string]bool{}
	for _, p := range slices.Concat(r.offer.Params, r.offer.Extras) {
		if named[p.Name] || p.Label == "" || p.Help == "" {
			r.Errorf("%s needs a name of its own, a label and help", p.Name)
		}
		named[p.Name] = true
		if p.Required && r.needed[p.Name] == nil {
			r.needed[p.Name] = valueFor(p, first)
		}
	}
}

// lineWith writes the verb with one more value.
func (r *reach) lineWith(name string, value any) syntax.Line {
	values := maps.Clone(r.needed)
	values[name] = value
	text, _, err := r.menu.Line(seen.Selection{Verb: r.verb.Name, Values: values})
	line, parseErr := syntax.ParseLine(text)
	if err := cmp.Or(err, parseErr); err != nil {
		r.Fatalf("%s=%v: %v", name, value, err)
	}
	return line
}

func (r *reach) checkParam(p *grammar.Param) {
	offered := paramNamed(r.offer.Params, p.Key)
	if offered == nil || valueFor(*offered, first) == nil {
		r.Fatalf("%s is not offered with enough to give it a value: %+v", p, offered)
	}
	if p.Kind == grammar.Pairs {
		r.checkKeys(*offered)
		return
	}
	for i := range max(1, len(offered.Choices)) {
		line := r.lineWith(p.Key, valueFor(*offered, func(n int) int { return i % n }))
		scope := ruleset.ScopeOf(r.menu.Game, rules.GM)
		scope.File = func(string) (string, error) { return "", nil }
		bound, err := r.verb.Read(line, scope)
		if _, reached := bound.Values()[p.Key]; err != nil || !reached {
			r.Errorf("%s does not give %s: %v", line.Text, p, err)
		}
	}
}

// checkKeys sets every key of a sheet, the table or its options to what its field allows.
func (r *reach) checkKeys(offered offers.Param) {
	for _, subject := range r.subjects() {
		r.needed[grammar.ActorKey] = subject
		if r.verb.Actor() == nil {
			delete(r.needed, grammar.ActorKey)
		}
		opened, err := r.menu.Open(seen.Selection{Verb: r.verb.Name, Values: without(r.needed, offered.Name)})
		if err != nil {
			r.Fatal(err)
		}
		fields := paramNamed(opened.Params, offered.Name).Fields
		copied := r.menu.Game.Clone()
		for _, key := range keysFor(r.verb, copied, r.menu.System, subject) {
			field := paramNamed(fields, key.Name)
			if field == nil || valueFor(*field, first) == nil {
				r.Errorf("the key %s is not offered with enough to give it a value", key.Name)
				continue
			}
			line := r.lineWith(offered.Name, map[string]any{key.Name: valueFor(*field, first)})
			token := line.Tokens[len(line.Tokens)-1]
			if token.Key != key.Name {
				r.Errorf("%s does not give %s", line.Text, key.Name)
			}
			// Text may have to be a name, or follow rules of its own.
			if key.Set != nil && field.Kind != syntax.Text {
				if err := key.Apply(token, false); err != nil {
					r.Errorf("%s: %v", line.Text, err)
				}
			}
		}
	}
}

func without(values map[string]any, name string) map[string]any {
	values = maps.Clone(values)
	delete(values, name)
	return values
}

func (r *reach) subjects() []string {
	subjects := []string{r.menu.Cast()[0].Who().Name}
	if r.verb.Name == "set" {
		return append(subjects, "table")
	}
	return subjects
}

// keysFor lists the keys that a verb can set, straight from the game.
func keysFor(verb *grammar.Verb, g ruleset.Game, system *ruleset.System, subject string) (keys keyset.Keys) {
	switch {
	case verb.Name == "always":
		for _, prompt := range system.Prompts {
			if prompt.Manner != rules.Sealed {
				keys = append(keys, keyset.Key{Name: prompt.Key})
			}
		}
		return keys
	case verb.Name == "define":
		return system.PowerKeys
	case verb.Name == "award" || verb.Name == "end-session":
		return new(ruleset.Award).Keys(g)
	case verb.Name == "build":
		// A key that does not apply to the draft so far is on no page.
		sketch := ruleset.SketchOf(g, nil)
		isOnNoPage := func(k keyset.Key) bool { return sketch.Layout.Caption(k.Name).Key == "" }
		return slices.DeleteFunc(sketch.Keys, isOnNoPage)
	case verb.Name == "option":
		keys = ruleset.Options(g)
	case subject == "table":
		keys = ruleset.TableKeys(g)
	default:
		keys = ruleset.SheetKeys(g, g.Cast()[0])
	}
	return slices.DeleteFunc(keys, func(k keyset.Key) bool { return k.Set == nil })
}

// checkExtras makes sure that an act is offered all that can go with it on a line.
func (r *reach) checkExtras() {
	if r.verb.Use != grammar.Acts {
		return
	}
	var given []string
	for _, p := range slices.Concat(r.offer.Params, r.offer.Extras) {
		values := []any{valueFor(p, first)}
		if p.Kind == syntax.Keys {
			values = nil
			for _, field := range p.Fields[1:] {
				values = append(values, map[string]any{field.Name: valueFor(field, first)})
			}
		}
		for _, value := range values {
			line := r.lineWith(p.Name, value)
			for _, token := range line.Tokens {
				given = append(given, token.Key)
			}
			if line.Comment != "" {
				given = append(given, "#")
			}
		}
	}
	var wanted []string
	for _, extra := range grammar.Extras(r.menu.System.ResultKeys) {
		if extra.Name != rules.DiceKey || r.menu.System.MayRollDice(r.verb.Name) {
			wanted = append(wanted, extra.Name)
		}
	}
	for _, prompt := range r.menu.System.Prompts {
		wanted = append(wanted, prompt.Key)
	}
	if r.verb.TakesComment() {
		wanted = append(wanted, "#")
	}
	for _, key := range wanted {
		if !slices.Contains(given, key) {
			r.Errorf("no value of the offer gives %s", key)
		}
	}
}
