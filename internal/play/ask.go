package play

import (
	"fmt"
	"reflect"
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
	Veiled   string    `json:"veiled,omitempty"`
	Options  []string  `json:"options"`
	Barred   []Barred  `json:"barred,omitempty"`
	Optional bool      `json:"optional,omitempty"`
	Sealed   bool      `json:"sealed,omitempty"`
	Since    time.Time `json:"since"`
}

// Barred is an answer that is not on offer, and why.
type Barred struct {
	Answer string `json:"answer"`
	Rule   string `json:"rule"`
	Text   string `json:"text"`
}

func storedQuestion(q *rules.Question, step string) question {
	stored := question{
		Step: step, Who: idOf(q.Who), Key: q.Prompt.Key, Rule: q.Prompt.Rule.ID, Text: q.Text,
		Optional: q.Prompt.Manner == rules.InPassing, Sealed: q.Prompt.Manner == rules.Sealed,
	}
	if q.Veiled != q.Text {
		stored.Veiled = q.Veiled
	}
	for _, option := range q.Options {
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
	text := fmt.Sprintf("%s: roll %s", card.Title(), card.Description)
	if working := card.Working(); working != "" {
		text += " (" + working + ")"
	}
	text += ". Give what the dice show"
	if reported, ok := r.Chance.(rules.Reported); ok {
		text += ", as in 7,8,1, or " + reported.ResultKey() + "="
	}
	return question{Step: step, Who: idOf(r.Who), Key: rules.DiceKey, Rule: r.Rule.ID, Text: text + ".", Options: []string{engineRolls}}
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
		d.revealed = true
	}
}

// settle looks for an answer: one from an earlier run, one given on a line, the only one, or a standing one.
func (d *driver) settle(t *rules.Table, q *rules.Question, step string) settled {
	if i := slices.IndexFunc(d.Answers, func(a journal.Answer) bool { return a.Step == step }); i >= 0 {
		kept := d.Answers[i]
		if d.passed(t); d.choose(q, kept.Word, kept.Forced) == nil {
			return byItself
		}
		d.Answers = slices.Delete(d.Answers, i, i+1) // the game has changed since
	}
	if g, ok := take(&d.Ahead, answers(q, step)); ok && d.takeAnswer(t, q, g) {
		d.occupy(q.Who)
		d.keep(q, step, g.Forced)
		return byAnswer
	}
	if q.Offered() == 1 || d.takeStanding(q) || q.Prompt.Manner == rules.Never {
		d.keep(q, step, false)
		return byItself
	}
	return unsettled
}

func answers(q *rules.Question, step string) func(given) bool {
	return func(g given) bool {
		return g.Key == q.Prompt.Key && g.fits(step) && (g.For == 0 || g.For == idOf(q.Who)) && g.By.Plays(q.Who)
	}
}

func (d *driver) takeAnswer(t *rules.Table, q *rules.Question, g given) bool {
	refusal := d.choose(q, g.Value, g.Forced)
	switch {
	case refusal == nil:
		if option := q.Options[q.Choice]; option.Barred != nil {
			t.Overrule(option.Barred.Refusal("%s", option.Why))
		}
		return true
	case d.mayRefuse(g):
		d.blame(t, refusal)
	default:
		setAside(t, g, refusal.Rule, refusal.Text)
	}
	return false
}

func (d *driver) takeStanding(q *rules.Question) bool {
	return q.Who != nil && slices.ContainsFunc(q.Who.Who().Always, func(s rules.Standing) bool {
		return s.Key == q.Prompt.Key && d.choose(q, s.Answer, false) == nil
	})
}

func (d *driver) foresee(t *rules.Table, q *rules.Question) {
	if i := slices.IndexFunc(d.Ahead, answers(q, "")); i >= 0 && d.before == nil && d.mayRefuse(d.Ahead[i]) {
		if refusal := d.choose(q, d.Ahead[i].Value, d.Ahead[i].Forced); refusal != nil {
			d.blame(t, refusal)
		}
	}
}

func (d *driver) keep(q *rules.Question, step string, forced bool) {
	d.Answers = append(d.Answers, journal.Answer{Step: step, Word: q.Options[q.Choice].Word, Forced: forced})
}

// choose sets a question's choice, or says which rule bars the answer.
func (d *driver) choose(q *rules.Question, typed string, forced bool) *rules.Refusal {
	i := slices.IndexFunc(q.Options, func(o rules.Option) bool {
		return words.Means(typed, o.Word) || o.Alias != "" && words.Means(typed, o.Alias) || d.sameCommand(typed, o.Alias)
	})
	switch {
	case i < 0:
		return q.Prompt.Rule.Refusal("%s is not on offer for %s, only %s", words.Quote(typed), q.Prompt.Key, words.Or(storedQuestion(q, "").Options))
	case q.Options[i].Barred != nil && !forced:
		return q.Options[i].Barred.Refusal("%s", q.Options[i].Why)
	}
	q.Choice = i
	return nil
}

// sameCommand matches an answer that is a command, however it is abbreviated.
func (d *driver) sameCommand(typed, offered string) bool {
	if !strings.Contains(typed, " ") || !strings.Contains(offered, " ") {
		return false
	}
	a, b := bindLine(d.system, d.game, typed), bindLine(d.system, d.game, offered)
	return a != nil && b != nil && a.command == b.command && reflect.DeepEqual(a.Args, b.Args)
}

type boundLine struct {
	command *rules.Command
	*rules.Call
}

// bindLine reads a line as the GM, or returns nil.
func bindLine(system *rules.System, g rules.Game, text string) *boundLine {
	line, err := rules.ParseLine(text)
	command := findCommand(system, line.Verb)
	if err != nil || command == nil {
		return nil
	}
	call, err := command.Bind(line, scope(g, rules.GM))
	if err != nil {
		return nil
	}
	return &boundLine{command, call}
}
