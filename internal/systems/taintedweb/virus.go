package taintedweb

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// Stats are a virus's five ratings.
type Stats struct {
	Encryption      int `key:"encryption!" data:"encryption" range:"1..5" json:"encryption" help:"How well it hides."`
	Potency         int `key:"potency!" data:"potency" range:"1..5" json:"potency" help:"How much harm it does."`
	Speed           int `key:"speed!" data:"speed" range:"1..5" json:"speed" help:"How fast it spreads."`
	Intelligence    int `key:"intelligence!" data:"intelligence" range:"1..5" json:"intelligence" help:"How well it adapts."`
	Countermeasures int `key:"countermeasures!" data:"countermeasures" range:"1..5" json:"countermeasures" help:"How well it fights back."`
}

func (s Stats) String() string {
	return fmt.Sprintf("%d/%d/%d/%d/%d", s.Encryption, s.Potency, s.Speed, s.Intelligence, s.Countermeasures)
}

func (s Stats) inWords() string {
	return fmt.Sprintf("Encryption %d, Potency %d, Speed %d, Intelligence %d and Countermeasures %d",
		s.Encryption, s.Potency, s.Speed, s.Intelligence, s.Countermeasures)
}

// A Virus is a finished one.
type Virus struct {
	datafile.Named
	Stats Stats `data:"ratings" json:"stats"`
}

// task is what it takes to write a virus, before the threshold.
func (s Stats) task() (difficulty, needed int) {
	ratings := []int{s.Encryption, s.Potency, s.Speed, s.Intelligence, s.Countermeasures}
	slices.Sort(ratings)
	difficulty, needed = ratings[4], ratings[4]
	for _, rating := range ratings[:4] {
		needed += rating
		if rating >= 3 {
			difficulty += rating - 2
		} else {
			difficulty--
		}
	}
	return difficulty, needed
}

// Aids make a virus easier. They are the GM's to grant.
type Aids struct {
	Friends    int  `key:"friends" for:"gm" range:"1..20" help:"For the GM: how many help."`
	Easier     int  `key:"easier" label:"Easier by" for:"gm" range:"-8..8" help:"For the GM: any more off the difficulty."`
	Fewer      int  `key:"fewer" label:"Fewer successes" for:"gm" range:"-50..50" help:"For the GM: any more off the successes needed."`
	TopMachine bool `flag:"top-machine" for:"gm" help:"For the GM: one success fewer."`
	TestLab    bool `flag:"test-lab" for:"gm" help:"For the GM: two successes fewer."`
}

// applyTo returns a project as the aids, and any aptitude for Computer, leave it.
func (a Aids) applyTo(p Project, isApt bool) Project {
	easier := a.Friends + a.Easier
	fewer := a.Fewer
	if isApt {
		easier += 2
	}
	if a.TopMachine {
		fewer++
	}
	if a.TestLab {
		fewer += 2
	}
	aided := max(2, p.Difficulty-easier)
	pastThreshold := pastHardest(aided) // The GM may have made it harder.
	p.Difficulty = aided - pastThreshold
	p.Needed = max(1, p.Needed+pastThreshold-fewer)
	return p
}

type virusArgs struct {
	Who *w20.Character `arg:"NAME" help:"Who writes it."`
	Stats
	Name string `key:"name" help:"What to call it."`
	Aids
}

func (ch *Chronicle) virus(t *rules.Table, g *w20.Game, a *virusArgs) {
	c := a.Who
	page := ch.page(c)
	name, err := words.Slug(cmp.Or(a.Name, fmt.Sprint("virus", len(page.Viruses)+1)))
	t.Stop(err)
	requireGroup(t, ch.House.Viruses, "viruses")
	t.Require(t.Author.GM || a.Aids == Aids{}, ruleAid, "aids are the GM's to grant")
	t.Require(words.IndexName(datafile.Names(page.Viruses), name) < 0, ruleVirus,
		"%s already has a virus called %s", c, words.Label(name))
	ch.requireCanStart(t, g, c, ruleVirus)
	difficulty, needed := a.task()
	pastThreshold := pastHardest(difficulty)
	unaided := Project{
		Name: name, Status: running, Virus: a.Stats,
		Difficulty: difficulty - pastThreshold, Needed: needed + pastThreshold,
	}
	p := a.applyTo(unaided, ch.aptitudeOf(g, c) == codingPool[1])
	p.foretell(t)
	allowed := g.AskLeave(t, c, codingPool)
	if !allowed {
		return
	}
	t.Whisper(c, ruleVirus, "%s starts to write %s, with %s. That comes to difficulty %d and %s.",
		c, p.title(), a.inWords(), max(2, difficulty), rules.Successes(needed))
	if pastThreshold > 0 {
		t.Whisper(c, ruleThreshold, "The difficulty stops at 9, so it takes %s.", rules.Successes(unaided.Needed))
	}
	if p.Difficulty != max(2, unaided.Difficulty) || p.Needed != unaided.Needed {
		t.Whisper(c, ruleAid, "In the end it is difficulty %d and %s.", p.Difficulty, rules.Successes(p.Needed))
	}
	page.Project = p
	ch.workIfForecast(t, g, c)
}

// codeOnce is an hour's work on a virus.
func (ch *Chronicle) codeOnce(t *rules.Table, g *w20.Game, c *w20.Character, effort w20.Effort) (h hourOfCode) {
	page := ch.page(c)
	p := &page.Project
	time := &page.Time
	t.Require(!ch.isBreakDue(g, c), ruleBreak, "%s has worked %d hours straight, and must rest", c, time.SinceBreak)
	time.spend(t, c, rules.Hour, ruleWork)
	if ch.isStretchOver(g, c) {
		time.SinceBreak = 0
	}
	k := g.Check(t, c, codingPool, p.Difficulty, false)
	k.Purpose, k.Rule, k.Effort = "coding", ruleWork, effort
	k.Secret = true
	if fatigue := ch.fatigue(c); fatigue > 0 {
		k.Against.Add("fatigue", fatigue)
		t.Whisper(c, ruleFatigue, "%s's head is foggy.", c)
	}
	g.EaseBySpecialty(&k)
	if k.Against.Total > hardest {
		k.Against.Add("threshold", hardest-k.Against.Total)
		h.isPastHardest = true
		t.Whisper(c, ruleThreshold, "The difficulty stops at 9, so it now takes %s.", rules.Successes(p.Needed+1))
	}
	ch.aptitudeCounted = true
	h.Outcome = g.Roll(t, &k)
	ch.aptitudeCounted = false
	h.isHardest = max(p.Difficulty, k.Against.Total) >= hardest
	p.Spent += rules.Hour
	time.SinceBreak++
	time.SinceSleep++
	time.Away = 0

	p.advance(h)
	switch {
	case p.Status == done:
		page.Viruses = append(slices.Clip(page.Viruses), Virus{datafile.Named{Name: p.Name}, p.Virus})
	case !t.Worded:
	case h.Botch():
		t.Whisper(c, ruleWork, "%s corrupts the work, and loses up to %s.", c, rules.Successes(2*h.Ones))
	case h.Value == 0 && !h.isHardest:
		t.Whisper(c, ruleWork, "The hour is wasted, and the difficulty is now %d.", p.Difficulty)
	case h.Value == 0:
		t.Whisper(c, ruleWork, "The hour is wasted, and it now takes %s.", rules.Successes(p.Needed))
	}
	return h
}

// An hourOfCode is how the roll for an hour's work on a virus went.
type hourOfCode struct {
	rules.Outcome
	// isHardest says that the difficulty could rise no further, and isPastHardest that it had to be cut back.
	isHardest, isPastHardest bool
}

// advance adds an hour's roll to a virus.
func (p *Project) advance(h hourOfCode) {
	if h.isPastHardest {
		p.Needed++
	}
	p.Progress = max(0, p.Progress+h.Value-2*h.Ones)
	switch {
	case h.Botch():
	case h.Value == 0 && !h.isHardest:
		p.Difficulty++
	case h.Value == 0:
		p.Needed++
	case p.Progress >= p.Needed:
		p.Status = done
	}
}
