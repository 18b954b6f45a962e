package offers

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/trial"
)

// tryOut runs work, which tries lines of a form, unless trials can say nothing of that form.
func (m *Menu) tryOut(f form, work func()) {
	m.bench = m.benchFor(f)
	if m.bench != nil {
		m.bench.File = f.file
		m.bench.Batch(work)
	}
}

func (m *Menu) benchFor(f form) *trial.Bench {
	actor := f.verb.Actor()
	switch {
	case m.System.Command(f.verb.Name) == nil:
		return nil
	case actor != nil && actor.Needed && f.given[0] == nil:
		return nil
	case f.file == nil && slices.ContainsFunc(f.verb.Params, takesFile):
		return nil
	}
	who := rules.IDOf(m.subjectOf(f).Character)
	for _, q := range m.Questions(m.Seat) {
		if q.Who == who && q.TakesVerb(f.verb.Name) {
			return m.benchMidway(q)
		}
	}
	return m.tableBench
}

func takesFile(p grammar.Param) bool { return p.Takes == syntax.File }

// benchMidway is for a command that answers a question, and so is played in the middle of another action.
func (m *Menu) benchMidway(q stored.Waiting) *trial.Bench {
	if m.midwayBenches[q.Code] == nil && m.Midway != nil {
		if moment := m.Midway(q); moment != nil {
			m.midwayBenches[q.Code] = trial.NewBench(moment.For(m.Seat), m.now)
		}
	}
	return m.midwayBenches[q.Code]
}

// termsOf says what a search has shown. One that was cut short shows nothing, since an untried value may pass.
func (m *Menu) termsOf(s *search) (terms Terms) {
	if s.lacking != nil {
		return Terms{Barred: &Bar{Rule: rules.RuleSheet.ID, Text: m.describeLack(s.lacking, s.subject)}}
	}
	best := s.best
	if best == nil || best.Mistake != nil || s.cutShort && !s.passed() {
		return terms
	}
	if best.Refusal != nil {
		refusal := cmp.Or(m.bench.Explain(best.line()).Refusal, best.Refusal)
		terms.Barred = &Bar{Rule: refusal.Rule, Text: refusal.Wording().Plain, Forceable: best.Forceable && m.Seat.GM}
	}
	// A trial goes on past a refusal as if it were forced, so its cost is shown only to one who can force it.
	if !best.costIsGuessed && (terms.Barred == nil || terms.Barred.Forceable) {
		terms.Cost = best.CostTo(best.Actor)
		terms.Figures = best.Figures
	}
	return terms
}

// judgeCancel bars the verb cancel while nothing waits. No trial shows that, since it is no command of the game.
func (m *Menu) judgeCancel(f form, offer *Offer) {
	if f.verb.Name == "cancel" && len(m.Cancellable(m.Seat, rules.IDOf(m.subjectOf(f).Character))) == 0 {
		offer.Barred = &Bar{Rule: rules.RuleAnswer.ID, Text: "there is nothing to cancel"}
	}
}

// describeLack says that there is nothing to choose for a parameter that a form needs.
func (m *Menu) describeLack(p *grammar.Param, subject rules.Character) string {
	lack := "no " + strings.ToLower(p.Label) + " to choose from"
	if purpose, isWhat := strings.CutPrefix(p.Label, "What "); isWhat {
		lack = "nothing " + purpose
	}
	if subject == nil {
		return "there is " + lack
	}
	return rules.NameFor(m.Seat, subject) + " has " + lack
}

// isJudged reports whether each choice of a form's ith parameter is tried. None is for an entry of the data,
// since each trial would read all of the table's data again.
func isJudged(f form, i int) bool {
	isActor := i == 0 && f.verb.Actor() != nil
	kinds := []syntax.Kind{syntax.Character, syntax.Choice, syntax.Flag, syntax.Number, syntax.Text}
	return !isActor && !f.definesEntry() && slices.Contains(kinds, f.verb.Params[i].Takes)
}

// judge gives an opened offer, and each of its choices, its cost or its bar.
func (m *Menu) judge(f form, offer *Offer, places []int) {
	isComplete := len(f.missing()) == 0
	offer.Ready, offer.Problem, offer.ProblemField = isComplete, "", "" // A batch may judge an offer twice.
	if isComplete {
		s := &search{Menu: m, left: 1}
		s.try(attempt{form: f})
		offer.Terms = m.termsOf(s)
		offer.Preview = s.best.Preview
		offer.noteProblem(s.best.Mistake)
	} else {
		s := m.searchWidely(f)
		offer.Terms = m.termsOf(s)
		offer.noteProblem(s.givenMistake(f))
	}
	for n, p := range offer.Params {
		i := places[n]
		if !isJudged(f, i) {
			continue
		}
		// If nothing completes the form, no choice that is still open will, and a few trials show why.
		hopeless := !isComplete && offer.Barred != nil && f.given[i] == nil
		trials := trialsForEach(f.verb.Params[i], len(p.Choices))
		for c := range p.Choices {
			p.Choices[c].Terms = m.judgeChoice(f.with(i, p.Choices[c].Value), hopeless, trials)
		}
	}
}

// trialsForEach divides the trials among a parameter's choices. In a crowd, trying every pair would take seconds.
// A choice whose search is cut short by that is shown with no cost and no bar.
func trialsForEach(p grammar.Param, choices int) int {
	const trialsForAll = 2 * mostTrials
	if !p.Characters || choices == 0 {
		return mostTrials
	}
	return min(mostTrials, max(2, trialsForAll/choices))
}

func (m *Menu) judgeChoice(f form, hopeless bool, trials int) Terms {
	if !hopeless {
		return m.termsOf(m.searchNarrowly(f, trials, math.MaxInt))
	}
	s := m.searchNarrowly(f, fewTrials, fewTrials)
	s.cutShort = false
	return m.termsOf(s)
}
