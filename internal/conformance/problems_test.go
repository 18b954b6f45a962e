package conformance

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/systems"
)

// commandSyntax matches what gives a line away: a key with its sign, an example, a placeholder, or a verb in front.
var commandSyntax = regexp.MustCompile(`=|example:|as in:|\b(NAME|TARGET)\b|^[\w-]+: |^[^A-Z"\d]|[^.?]$`)

// badValues lists values that a field cannot take. It is empty for one that takes anything.
func badValues(p offers.Param) []any {
	switch p.Kind {
	case syntax.Number:
		return []any{*p.Max + 1, "zzz"}
	case syntax.Character, syntax.Choice, syntax.Flag, syntax.Numbers:
		return []any{"zzz", []int{1, 2}}
	}
	return nil
}

// Every field of every verb is given bad values, while the rest of its form is as complete as it can easily be.
func TestABadValueGivesAPlainProblemThatNamesItsField(t *testing.T) {
	t.Parallel()
	for _, system := range systems.All() {
		script := readScript(t, system.Name)
		table := playtest.New(t, system.Name, 1, script.setup+"\n"+script.stocked)
		view, err := table.SeenBy(t.Context(), rules.GM)
		if err != nil {
			t.Fatal(err)
		}
		for _, verb := range play.Verbs(system) {
			t.Run(system.Name+"/"+verb.Name, func(t *testing.T) {
				r := &reach{T: t, menu: menuOf(view), verb: verb, needed: map[string]any{}}
				r.open()
				if verb.Name == "add" {
					r.needed = map[string]any{} // A sheet's keys are checked before it has a name.
				}
				for _, p := range slices.Concat(r.offer.Params, r.offer.Extras) {
					r.checkProblems(p)
				}
			})
		}
	}
}

func (r *reach) checkProblems(p offers.Param) {
	for _, value := range badValues(p) {
		r.checkProblem(p, p.Name, value)
	}
	if p.Kind != syntax.Keys || p.Many {
		return
	}
	for _, key := range p.Fields {
		for _, value := range badValues(key) {
			r.checkProblem(key, p.Name, map[string]any{key.Name: value})
		}
	}
}

// checkProblem allows an offer with no problem, since a rule may bar it first, or take a word of the GM's own.
func (r *reach) checkProblem(field offers.Param, param string, value any) {
	values := without(r.needed, param)
	values[param] = value
	offer, err := r.menu.Open(seen.Selection{Verb: r.verb.Name, Values: values})
	isAboutIt := offer.ProblemField == field.Name
	switch {
	case err != nil:
		r.Errorf("%v gives no offer: %v", values, err)
	case field.Kind == syntax.Number && offer.Barred == nil && !isAboutIt && r.verb.Name != "expect":
		r.Errorf("%v blames %q: %s", values, offer.ProblemField, offer.Problem)
	case offer.Problem == "":
	case offer.Ready || commandSyntax.MatchString(offer.Problem):
		r.Errorf("%v is ready, or its problem is not plain: %s", values, offer.Problem)
	case !isAboutIt && strings.Contains(offer.Problem, "zzz"):
		r.Errorf("%v blames %q: %s", values, offer.ProblemField, offer.Problem)
	}
}
