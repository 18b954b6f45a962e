package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A question is one that waits, as it is stored.
type question struct {
	Code string   `json:"code"`
	Step string   `json:"step"`
	Who  rules.ID `json:"who,omitempty"`
	Key  string   `json:"key"`
	Rule string   `json:"rule"`
	Text string   `json:"text"`
	// Veiled is the text for players, if it differs.
	Veiled   string   `json:"veiled,omitempty"`
	Options  []string `json:"options"`
	Barred   []Barred `json:"barred,omitempty"`
	Optional bool     `json:"optional,omitempty"`
	Sealed   bool     `json:"sealed,omitempty"`
	// Roll is set if it asks for a roll made by hand, and Command if a command can answer it.
	Roll    bool      `json:"roll,omitempty"`
	Command bool      `json:"command,omitempty"`
	Since   time.Time `json:"since"`
}

// Barred is an answer that is not on offer, and why.
type Barred struct {
	Answer string `json:"answer"`
	Rule   string `json:"rule"`
	Text   string `json:"text"`
}

func storedQuestion(q *rules.Question, step string) question {
	stored := question{
		Step: step, Who: rules.IDOf(q.Who), Key: q.Prompt.Key, Rule: q.Prompt.Rule.ID, Text: q.Text,
		Optional: q.Prompt.Manner == rules.InPassing, Sealed: q.Prompt.Manner == rules.Sealed, Command: q.Verbs != nil,
	}
	if q.Veiled != q.Text {
		stored.Veiled = q.Veiled
	}
	for _, option := range q.Options {
		stored.Command = stored.Command || strings.Contains(option.Alias, " ")
		if option.Barred == nil {
			stored.Options = append(stored.Options, option.Word)
		} else {
			stored.Barred = append(stored.Barred, Barred{option.Word, option.Barred.ID, option.Why})
		}
	}
	return stored
}

func diceQuestion(r *rules.Roll, step string) question {
	card := r.Card()
	if r.Opponent != nil {
		card.Against = nil
	}
	text := fmt.Sprintf("%s: roll %s", card.Title(), card.Description)
	if working := card.Working(); working != "" {
		text += " (" + working + ")"
	}
	q := question{Step: step, Who: rules.IDOf(r.Who), Key: r.EntryKey(), Rule: r.Rule.ID, Options: []string{engineRolls}, Roll: true}
	switch reported, ok := r.Chance.(rules.Reported); {
	case !ok:
		q.Text = text + ". Give what the dice show."
	case reported.Results() == nil:
		q.Text = text + ". Give what the dice show, as in 7,8,1, or " + reported.ResultKey() + "=."
	default:
		q.Text, q.Options = fmt.Sprintf("%s: %s, by hand. How did it go for %s?", card.Title(), card.Description, card.Who), append(q.Options, reported.Results()...)
	}
	return q
}

// wait also keeps the one asked from slipping out of the action by starting another.
func (d *driver) wait(who rules.Character, q question) {
	d.occupy(who)
	d.Waiting = append(d.Waiting, q)
}

func (d *driver) waitedOn(step string) bool {
	return slices.ContainsFunc(d.before, func(q question) bool { return q.Step == step })
}

// How a question was settled.
type settled uint8

const (
	unsettled settled = iota
	byItself
	byAnswer
)

func (d *driver) Ask(t *rules.Table, card []*rules.Question) {
	if card[0].Foreseen {
		d.foresee(t, card[0])
		return
	}
	steps := make([]string, len(card))
	for i, q := range card {
		if steps[i] = d.step(q.Who, q.Prompt.Key); d.waitedOn(steps[i]) {
			d.passed(t)
		}
	}
	how := make([]settled, len(card))
	var answered []rules.Character
	for i, q := range card {
		if how[i] = d.settle(t, q, steps[i]); how[i] == byAnswer {
			answered = append(answered, q.Who)
		}
	}
	for i, q := range card {
		switch {
		case how[i] != unsettled:
		case d.defaults || q.Prompt.Manner == rules.InPassing && slices.Contains(answered, q.Who):
			d.keep(q, steps[i], false)
		default:
			d.wait(q.Who, storedQuestion(q, steps[i]))
		}
	}
	if len(d.Waiting) > 0 {
		t.Stop(rules.ErrWaiting)
	} else if slices.ContainsFunc(card, func(q *rules.Question) bool { return q.Prompt.Manner == rules.Sealed }) {
		t.Reveal()
	}
}

// settle looks for an answer: one from an earlier run, one given on a line, the only one, or a standing one.
func (d *driver) settle(t *rules.Table, q *rules.Question, step string) settled {
	if i := slices.IndexFunc(d.Answers, func(a journal.Answer) bool { return a.Step == step }); i >= 0 {
		kept := d.Answers[i]
		if d.passed(t); d.choose(t, q, given{Value: kept.Word, Forced: kept.Forced, By: rules.GM}) == nil {
			return byItself
		}
		d.Answers = slices.Delete(d.Answers, i, i+1) // the game has changed since
	}
	if g, ok := take(&d.Ahead, answers(q, step)); ok && d.takeAnswer(t, q, g) {
		d.occupy(q.Who)
		d.keep(q, step, g.Forced)
		return byAnswer
	}
	if d.takeStanding(t, q) || !q.Open() {
		d.keep(q, step, false)
		return byItself
	}
	return unsettled
}

func answers(q *rules.Question, step string) func(given) bool {
	return func(g given) bool {
		return g.Key == q.Prompt.Key && g.fits(step) && (g.For == 0 || g.For == rules.IDOf(q.Who)) && g.By.Plays(q.Who)
	}
}

func (d *driver) takeAnswer(t *rules.Table, q *rules.Question, g given) bool {
	refusal := d.choose(t, q, g)
	switch {
	case refusal == nil:
		if option := q.Options[q.Choice]; option.Barred != nil {
			t.Overrule(option.Barred.Refusal("%s", option.Why))
		}
		return true
	case mayRefuse(t, g):
		d.blame(t, refusal)
	default:
		setAside(t, g, refusal.Rule, refusal.Text)
	}
	return false
}

func (d *driver) takeStanding(t *rules.Table, q *rules.Question) bool {
	return q.Who != nil && slices.ContainsFunc(q.Who.Who().Always, func(s rules.Standing) bool {
		return s.Key == q.Prompt.Key && d.choose(t, q, given{Value: s.Answer, By: playerOf(q.Who)}) == nil
	})
}

func (d *driver) foresee(t *rules.Table, q *rules.Question) {
	if i := slices.IndexFunc(d.Ahead, answers(q, "")); i >= 0 && d.before == nil && mayRefuse(t, d.Ahead[i]) {
		if refusal := d.choose(t, q, d.Ahead[i]); refusal != nil {
			d.blame(t, refusal)
		}
	}
}

func (d *driver) keep(q *rules.Question, step string, forced bool) {
	d.Answers = append(d.Answers, journal.Answer{Step: step, Word: q.Answer(), Forced: forced})
}

// choose sets a question's choice, or says which rule bars the answer.
func (d *driver) choose(t *rules.Table, q *rules.Question, g given) *rules.Refusal {
	i := slices.IndexFunc(q.Options, func(o rules.Option) bool {
		return words.Means(g.Value, o.Word) || o.Alias != "" && words.Means(g.Value, o.Alias) || d.sameCommand(g, o.Alias)
	})
	switch {
	case i < 0 && !q.Prompt.Free && (q.Verbs == nil || !strings.Contains(g.Value, " ")):
		return q.Prompt.Rule.Refusal("%s is not on offer for %s, only %s", words.Quote(g.Value), q.Prompt.Key, words.Or(storedQuestion(q, "").Options))
	case i >= 0 && q.Options[i].Barred != nil && !g.Forced:
		return q.Options[i].Barred.Refusal("%s", q.Options[i].Why)
	case q.Verbs != nil && strings.Contains(g.Value, " "):
		if refusal := d.stepIn(t, q, g); refusal != nil {
			return refusal
		}
	}
	if i < 0 {
		i = len(q.Options)
		q.Offer(g.Value)
	}
	q.Choice = i
	return nil
}
