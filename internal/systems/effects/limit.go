package effects

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// tallyOf starts the tally that a use falls under.
func (l *Limit) tallyOf(key string, target Character) Tally {
	tally := Tally{Of: key}
	if l.eachTarget && target != nil {
		tally.Target = rules.IDOf(target)
	}
	return tally
}

func (b *Bearer) tallyAt(tally Tally) int {
	return slices.IndexFunc(b.Uses, func(u Tally) bool { return u.Of == tally.Of && u.Target == tally.Target })
}

// allows reports whether c has a use left.
func (l *Limit) allows(c Character, key string, target Character) bool {
	b := c.Bearing()
	i := b.tallyAt(l.tallyOf(key, target))
	return l.times == 0 || i < 0 || b.Uses[i].Count < l.times
}

// countUse notes a use of something that has a limit. A day's limit starts afresh at midnight.
func (s *situation) countUse(l *Limit, key string, target Character) {
	if l.times == 0 {
		return
	}
	b, tally := s.self.Bearing(), l.tallyOf(key, target)
	list := append(s.Scratch.tallyList(len(b.Uses)+1), b.Uses...)
	i := b.tallyAt(tally)
	if i < 0 {
		midnight := rules.Clock(rules.Span(s.Host.Clock().Day()-1) * rules.Day)
		tally.End, _ = s.endOf(&l.per, midnight)
		i, list = len(list), append(list, tally)
	}
	list[i].Count++
	b.Uses = list
}

func (r Referee) resetTallies(c Character, gone Elapsed) {
	b, now := c.Bearing(), r.Host.Clock()
	isOver := func(u Tally) bool {
		_, over := u.after(gone, now)
		return over
	}
	if slices.ContainsFunc(b.Uses, isOver) {
		list := append(r.Scratch.tallyList(len(b.Uses)), b.Uses...)
		b.Uses = orNil(slices.DeleteFunc(list, isOver))
	}
}

// A Limit is how often something can be used, such as "once a scene for each target".
type Limit struct {
	datafile.Place
	text       string
	times      int
	per        Duration
	eachTarget bool
}

var limitForm = regexp.MustCompile(
	`^(once|twice|[1-9]\d?)(?: times?)? ?(?:a |per |/ ?)(turn|round|scene|fight|day)( (?:for each|per|a) target)?$`)

// UnmarshalText reads a limit.
func (l *Limit) UnmarshalText(text []byte) (err error) {
	typed := strings.ToLower(string(text))
	if typed == "none" {
		*l = Limit{}
		return nil
	}
	parts := limitForm.FindStringSubmatch(typed)
	if parts == nil {
		return errors.New("a limit is written as once a scene, 3 a day, or once a turn for each target; " +
			"it counts a turn, round, fight, scene or day")
	}
	*l = Limit{text: typed, eachTarget: parts[3] != ""}
	l.times, _ = words.Number(strings.NewReplacer("once", "1", "twice", "2").Replace(parts[1]), 1, 99) // It matched.
	return l.per.UnmarshalText([]byte(parts[2]))
}

func (l *Limit) String() string { return l.text }
