package offers

import (
	"cmp"
	"time"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/lexicon"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/show/trial"
	"snarl.example/snarl/internal/words"
)

// A Menu makes one seat's offers at one moment. It is for one goroutine.
type Menu struct {
	lexicon.Lexicon
	// OddsWanted needs the next two, unless it is [NoOdds].
	OddsWanted OddsWanted
	// OddsOf gives the odds of a line for an offer that is opened, or nil if they are not quick to find.
	OddsOf func(line string) *odds.Report
	// OddsOfAnswers does the same for a waiting question, with a row for each answer. The line gives other answers.
	OddsOfAnswers func(q stored.Waiting, line string) *odds.Report

	// Midway, if set, gives the table as it stands inside an action when a question is put, or nil.
	Midway func(stored.Waiting) *seen.Moment

	now time.Time
	// tableBench tries lines on the table as it is.
	tableBench *trial.Bench
	// midwayBenches has one for each question that a command can answer, by the question's code.
	midwayBenches map[string]*trial.Bench
	// bench is the one for the verb being judged.
	bench   *trial.Bench
	guessed map[guessKey][][]string
}

// New returns a menu. Now is the real time.
func New(known lexicon.Lexicon, now time.Time) *Menu {
	return &Menu{
		Lexicon: known, now: now, tableBench: trial.NewBench(known.Filter, now),
		midwayBenches: map[string]*trial.Bench{}, guessed: map[guessKey][][]string{},
	}
}

// List lists the verbs about a character or, if that is nil, all verbs. It lists no choices, and so is cheap.
// A player is offered only what is not barred. The GM is offered the rest too, since the GM has the last word.
func (m *Menu) List(c rules.Character) []Offer {
	list := []Offer{}
	if c != nil && !m.Seat.Plays(c) {
		return list
	}
	for _, q := range m.Questions(m.Seat) {
		if c == nil && m.IsPutTo(m.Seat, q) || c != nil && q.Who == c.Who().ID {
			list = append(list, m.answerOffer(q))
		}
	}
	if len(list) == 0 && c == nil && m.Seat.GM {
		list = append(list, m.noAnswerOffer())
	}
	return append(list, m.Commands(c)...)
}

// Outlines lists every verb that the seat could ever give, and judges none.
func (m *Menu) Outlines() (list []Offer) {
	for _, verb := range m.Usable() {
		list = append(list, m.outline(verb))
	}
	return list
}

// Commands is [Menu.List] without the answers to questions.
func (m *Menu) Commands(c rules.Character) (list []Offer) {
	for _, verb := range m.Usable() {
		if verb.Name == answerVerb || c != nil && verb.Actor() == nil {
			continue
		}
		f, offer := blankForm(verb), m.outline(verb)
		if c != nil {
			f = f.with(0, c.Who().Name)
			offer.Params[0].Value = c.Who().Name
		}
		m.tryOut(f, func() { offer.Terms = m.termsOf(m.searchWidely(f)) })
		m.judgeCancel(f, &offer)
		if offer.Barred == nil || m.Seat.GM {
			list = append(list, offer)
		}
	}
	return list
}

func (m *Menu) outline(verb *grammar.Verb) Offer {
	offer := Offer{Verb: verb.Name, Label: verb.Label, Help: verb.Summary, Params: []Param{}}
	offer.Looks = verb.Use == grammar.Looks
	for i := range verb.Params {
		if p := &verb.Params[i]; m.Seat.GM || !p.ForGM {
			offer.Params = append(offer.Params, m.describe(p))
		}
	}
	return offer
}

// Open works out an offer's choices, and what each would cost or is barred by, given the values chosen so far.
// A bad value is the offer's problem, and no error.
func (m *Menu) Open(chosen seen.Selection) (Offer, error) {
	verb, err := m.verb(chosen.Verb)
	if err != nil {
		return Offer{}, err
	}
	f, unreadable := m.fill(verb, chosen.Values)
	if verb.Name == answerVerb {
		offer, err := m.openAnswer(f, chosen)
		offer.noteProblem(unreadable)
		return offer, err
	}
	f, badWord := f.withoutBadWords()
	offer := m.outline(f.verb)
	offer.Extras = m.openExtras(f.verb)
	offer.Ready = len(f.missing()) == 0
	places := make([]int, len(offer.Params))
	for n := range offer.Params {
		name := offer.Params[n].Name
		places[n] = f.placeOf(name)
		offer.Params[n] = m.openParam(f, places[n])
		if offer.Params[n].Kind != syntax.File {
			offer.Params[n].Value = chosen.Values[name]
		}
	}
	m.openSheet(f, &offer, chosen.Values)
	m.openDraft(f, &offer)
	m.openStanding(f, &offer)
	m.judgeFighters(f, &offer)
	m.judgeCancel(f, &offer)
	m.tryOut(f, func() { m.judge(f, &offer, places) })
	offer.noteProblem(cmp.Or(unreadable, badWord, m.checkExtraNumbers(offer.Extras, chosen.Values)))
	m.listEntries(f, &offer)
	if m.bench == m.tableBench { // Odds know nothing of the middle of an action.
		m.addOdds(f, &offer, places)
	}
	return offer, nil
}

// Line writes a selection as a line. The file, if there is one, is the one that the line names.
func (m *Menu) Line(chosen seen.Selection) (line string, file *rules.File, err error) {
	verb, err := m.verb(chosen.Verb)
	if err != nil {
		return "", nil, err
	}
	f, err := m.fill(verb, chosen.Values)
	if err != nil {
		return "", nil, err
	}
	if missing := f.missing(); len(missing) > 0 {
		return "", nil, missingValue(verb, &verb.Params[missing[0]])
	}
	return f.line(), f.file, f.checkPlaces()
}

// verb finds a verb that the seat may give.
func (m *Menu) verb(name string) (*grammar.Verb, error) {
	verb := grammar.Find(m.Verbs, name)
	if verb == nil {
		return nil, words.Unknown("verb", grammar.Names(m.Usable()), name)
	}
	return verb, verb.RefuseUnlessFor(m.Seat)
}
