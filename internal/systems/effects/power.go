package effects

import (
	"cmp"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// This file has the shapes that a data file writes.

// A Power is what every game's powers have. A game's own row embeds it, and adds keys such as its kind.
type Power struct {
	Lasting
	Target  Reach     `data:"target" label:"Used on" group:"use" help:"Whom it is used on."`
	Bearer  recipient `data:"bearer" help:"Who gets its modifiers and triggers."`
	Choices List      `data:"choices" help:"Ways to use it, the usual one first. Each is a word for its formulas."`
	Boost   Formula   `data:"boost" help:"The most that its user can give as boost=."`
	Needs   Formula   `data:"needs" label:"Only if" help:"What must hold for it to be used, for each target."`
	Only    string    `data:"only" label:"Only if, in words" help:"The same in words, for a refusal. It follows: it can be used only."`
	Cost    Cost      `data:"cost" group:"use" open:"pools" help:"What it costs, in points or in health. It is paid first."`
	Limit   Limit     `data:"limit" label:"How often" help:"How often it can be used, such as once a scene."`
	Roll    Pool      `data:"roll" label:"Rolls" group:"roll" help:"What its user rolls."`
	// The game makes that roll itself, and asks the use for these.
	Difficulty Formula `data:"difficulty" group:"roll" words:"rating" help:"The roll's difficulty."`
	NoRoll     Formula `data:"no-roll" label:"No roll if" help:"When it works with no roll."`
	Against    Pool    `data:"against" label:"Resisted by" group:"roll" help:"What each target rolls to resist."`
	Needed     *int    `data:"needed" label:"Successes needed" range:"0..20" help:"The successes that it needs, if not 1. A botch always fails."`

	Do        []Step    `data:"do" label:"Steps" group:"do" help:"What it does to each target when it works."`
	Failure   []Step    `data:"failure" label:"Steps if it fails" help:"What happens when it fails."`
	Reactions []Trigger `data:"reactions" help:"Triggers that its owner is asked about, with no need to use it first."`
	Tactic    Aim       `data:"tactic" help:"What it is for in a simulated fight, if Snarl guesses wrong."`

	// IsLent is set by a game that lends the power's modifiers and triggers for each use. See [Use.Lend].
	IsLent bool
	// Rule is set by a game whose rulebook has a rule for this very power.
	Rule *rules.Rule
	// Index is its place in the game's list.
	Index int
	// onSheet holds the reactions, as something that lasts while the power is on a sheet.
	onSheet Lasting
	price   []costPart
	aim     Aim
	reads   []string
	// startsItself is set if a reaction starts its effect, which is then the only way to.
	startsItself bool
}

// Lasting is what goes on working: a power's effect, or a condition.
type Lasting struct {
	datafile.Place
	Lasts     Duration   `data:"lasts" group:"lasts" help:"How long it lasts."`
	While     Formula    `data:"while" label:"Only while" help:"What must hold for it to go on."`
	Modifiers []Modifier `data:"modifiers" group:"lasts" help:"What it changes while it lasts."`
	Triggers  []Trigger  `data:"triggers" help:"What it does at certain moments while it lasts."`
	Ending    Stopping   `data:"ending" label:"Ending it early" help:"What it takes to end it early."`
	Title     string     `data:"title" label:"Written as" help:"Its name as people read it, if that needs an apostrophe or the like."`
	Also      []string   `data:"also" label:"Other names" help:"Other names that it goes by."`
	Text      string     `data:"text" label:"Reminder" group:"about" help:"A reminder, shown when it works."`

	name, title string
	// cause is a condition's title as it follows "because of" or "by".
	cause string
	// power is nil for a condition.
	power *Power
	// visible is set for a condition that is in plain sight.
	visible bool
	// counts is set if it has a step that changes its count.
	counts bool
	// remembersTarget is set if it tests for the one whom the power was used on.
	remembersTarget bool
	// own and others say which quantities and moments it has rules for, on the bearer's occasions and on others'.
	own, others Mask
	// kinds lists the kinds of roll that some of its modifiers are confined to. Unconfined marks what the rest change.
	kinds      []string
	unconfined Mask
	// listed has all that it can forbid or grant.
	listed []string
}

// ID returns the name of the power or the condition, as the data spells it.
func (l *Lasting) ID() string { return l.name }

func (l *Lasting) String() string { return l.title }

func (l *Lasting) asCause() string { return cmp.Or(l.cause, l.title) }

// Stopping is the price of ending something early. A condition, or a power that always works, can be
// ended by its bearer only if it has one.
type Stopping struct {
	datafile.Place
	Action bool `data:"action" label:"Takes an action" group:"use" help:"Whether it takes an action."`
	Cost   Cost `data:"cost" open:"pools" help:"What it costs."`

	price []costPart
}

func (s *Stopping) given() bool { return s.Line != 0 }

// A Condition is a named state that anyone can be in.
type Condition struct {
	datafile.Named
	Lasting
	Visible bool `data:"visible" label:"Everyone can see it" group:"about" help:"Whether everyone can see it."`
	Innate  bool `data:"innate" label:"It says what someone is" help:"Whether it says what someone is, so that a copy of them has it too."`
}

// A Modifier is a standing rule: on which occasions, on what condition, what changes.
type Modifier struct {
	datafile.Place
	On      List           `data:"on" label:"Which rolls" group:"use" words:"tag" help:"The kinds of roll, traits or other tags. Any one of them will do."`
	Whose   side           `data:"whose" label:"Whose rolls" help:"With others, it changes what others do against the bearer."`
	If      Formula        `data:"if" label:"Only if" help:"What must also hold."`
	Changes datafile.Pairs `data:"*" open:"quantities"`

	changes []change
}

type side uint8

const (
	ownSide side = iota
	othersSide
)

var sides = words.NewEnum[side]("side", "own", "others")

func (s *side) UnmarshalText(text []byte) error { return sides.Parse(s, text) }
func (side) Choices() []string                  { return sides.Names() }

// A Trigger is steps that are taken at a moment.
type Trigger struct {
	datafile.Place
	On    List    `data:"on" label:"When" group:"use" words:"moment" help:"The moments. Any one of them will do."`
	If    Formula `data:"if" label:"Only if" help:"What must also hold."`
	Ask   bool    `data:"ask" label:"Its bearer is asked" help:"Whether its bearer is asked first."`
	As    string  `data:"as" label:"The answer" help:"The answer that takes it, if not the power's name."`
	Cost  Cost    `data:"cost" open:"pools" help:"What it costs each time."`
	Limit Limit   `data:"limit" label:"How often" help:"How often it can fire."`
	Do    []Step  `data:"do" label:"Steps" group:"do" help:"What it does, to the bearer unless a step says otherwise."`

	// at lists its moments, and moments has a bit for each.
	at      []*Moment
	moments Mask
	price   []costPart
	// key tells its uses from those of the power and of its other triggers.
	key string
}

// A Step does some deeds. It first tests, then asks, then rolls, and goes on only if all of that passes.
type Step struct {
	datafile.Place
	If         Formula        `data:"if" label:"Only if" help:"What must hold."`
	To         role           `data:"to" label:"Done to" help:"Whom its deeds are done to, and who is asked."`
	Ask        List           `data:"ask" label:"A pick of" help:"Words to pick from, the most harmless first. Later steps can test them."`
	Roll       Pool           `data:"roll" help:"A roll that must succeed. Its successes are those of this step."`
	By         role           `data:"by" label:"Rolled by" help:"Who makes that roll."`
	Difficulty Formula        `data:"difficulty" help:"Its difficulty."`
	Against    Pool           `data:"against" label:"Resisted by" help:"What the other party rolls to resist."`
	ResistedAt Formula        `data:"resisted-at" help:"The difficulty of resisting. With it, they roll even against no successes."`
	Lasts      Duration       `data:"lasts" help:"How long a condition that it gives lasts."`
	Count      Formula        `data:"count" help:"The count of a condition that it gives, or else of this very effect."`
	Then       []Step         `data:"then" label:"Further steps" deep:"yes" help:"More steps, if this one passes."`
	Else       []Step         `data:"else" label:"Steps otherwise" deep:"yes" help:"Steps for when it does not."`
	Deeds      datafile.Pairs `data:"*" open:"deeds"`

	acts []act
}

// A Cost is an amount in each of some pools.
type Cost = datafile.Pairs

// A List is some words, with commas or spaces between them.
type List struct {
	datafile.Place
	Words []string
}

// UnmarshalText reads the words.
func (l *List) UnmarshalText(text []byte) error {
	l.Words = splitWords(string(text))
	return nil
}

func splitWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || r == ' ' })
}

// A Pool is the traits of a roll, with + between them.
type Pool struct {
	datafile.Place
	Traits []string
	// titles are the traits for reading. Compiling fills them in.
	titles []string
}

// UnmarshalText takes the traits as they were typed.
func (p *Pool) UnmarshalText(text []byte) error {
	p.Traits = nil
	for trait := range strings.SplitSeq(string(text), "+") {
		trait = strings.TrimSpace(trait)
		if trait != "" && !words.Same(trait, "none") {
			p.Traits = append(p.Traits, trait)
		}
	}
	return nil
}

// Given reports whether there is a roll.
func (p *Pool) Given() bool { return len(p.Traits) > 0 }

func (p *Pool) String() string { return strings.Join(p.titles, " + ") }

// A Reach says whom a power is used on.
type Reach uint8

// The first three have one target, and Several has those who are named. The rest are groups, which names can narrow.
const (
	Anyone Reach = iota
	Self
	Another
	Several
	Allies
	Pack
	Others
	Foes
)

var reaches = words.NewEnum[Reach]("target", "anyone", "self", "other", "several", "allies", "pack", "others", "foes")

func (r Reach) String() string                   { return reaches.Name(r) }
func (r *Reach) UnmarshalText(text []byte) error { return reaches.Parse(r, text) }
func (Reach) Choices() []string                  { return reaches.Names() }

// A recipient says who gets a power's effect.
type recipient uint8

const (
	targetBears recipient = iota
	userBears
	bothBear
)

var recipients = words.NewEnum[recipient]("bearer", "target", "user", "both")

func (b *recipient) UnmarshalText(text []byte) error { return recipients.Parse(b, text) }
func (recipient) Choices() []string                  { return recipients.Names() }

// An Aim is what a power or a deed is good for in a fight.
type Aim uint8

// A power helps its user's side, harms a foe, heals, or is of no use in a fight.
const (
	noAim Aim = iota
	Helps
	Harms
	Heals
	Never
)

var aims = words.NewEnum[Aim]("tactic", "guess", "help", "harm", "heal", "never")

func (a *Aim) UnmarshalText(text []byte) error { return aims.Parse(a, text) }
func (Aim) Choices() []string                  { return aims.Names() }
