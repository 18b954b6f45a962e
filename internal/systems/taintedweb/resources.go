package taintedweb

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// livingStandards gives, for each dot of Resources, the square feet of storage and how their owner lives.
var livingStandards = [...]struct {
	feet int
	with string
}{
	{0, "nothing"},
	{15, "a locker, and a lean-to or a shared bunk"},
	{100, "a shed that locks, or half a container"},
	{300, "a barred container home, and a little fresh food"},
	{1000, "several homes, guards, a vehicle, and news and trade from the region"},
	{10_000, "a bunker with power, hot water and vehicles, which keeps eleven for good"},
}

const (
	home          = "home"
	dotsForCaches = 3
)

func resourceDots(c *w20.Character) int { return min(c.Dots.Of("resources"), len(livingStandards)-1) }

// Goods take up so many square feet.
type Goods struct {
	datafile.Named
	Size int `data:"size" range:"1..100000" json:"size"`
}

// A Store is the home or a cache. The home has whatever space the caches leave.
type Store struct {
	datafile.Named
	Size  int     `data:"size" range:"0..10000" json:"size,omitempty"`
	Goods []Goods `data:"goods" json:"goods,omitempty"`
	// Known may keep the id of one who has left the table. That shows nothing, since no id is used twice.
	Known []rules.ID `json:"known,omitempty"`
}

// Stores are one character's.
type Stores []Store

// editable returns a copy that can be changed, with the home first.
func (stores Stores) editable() Stores {
	if len(stores) == 0 {
		return Stores{{Named: datafile.Named{Name: home}}}
	}
	stores = slices.Clone(stores)
	for i := range stores {
		stores[i].Goods = slices.Clone(stores[i].Goods)
	}
	return stores
}

// String names the store in a sentence.
func (s *Store) String() string { return words.Spaced(s.Name) }

func (s *Store) used() (feet int) {
	for _, goods := range s.Goods {
		feet += goods.Size
	}
	return feet
}

func (stores Stores) used() (feet int) {
	for _, s := range stores {
		feet += s.used()
	}
	return feet
}

func (stores Stores) size(c *w20.Character, s *Store) int {
	if s.Name != home {
		return s.Size
	}
	feet := livingStandards[resourceDots(c)].feet
	for _, cache := range stores {
		feet -= cache.Size
	}
	return feet
}

// requireRoom refuses stores that hold more than fits.
func (stores Stores) requireRoom(t *rules.Table, c *w20.Character) {
	t.Require(len(stores) <= 1 || resourceDots(c) >= dotsForCaches, ruleResources,
		"caches take %d dots of Resources, and %s has %d", dotsForCaches, c, resourceDots(c))
	for i := range stores {
		s := &stores[i]
		t.Require(s.used() <= stores.size(c, s), ruleResources,
			"%s's %s would have %d square feet, and %d of goods", c, s, stores.size(c, s), s.used())
	}
}

// find returns the goods that a typed name means, or nil.
func (s *Store) find(typed string) *Goods { return datafile.Get(s.Goods, w20.Spelling(s.Goods, typed)) }

func (s *Store) put(goods Goods) {
	if there := s.find(goods.Name); there != nil {
		there.Size += goods.Size
	} else {
		s.Goods = append(s.Goods, goods)
	}
}

// take removes goods from wherever they are, the home first. A size of 0 is all of them. It returns what it found.
func (stores Stores) take(goods Goods) Goods {
	found := Goods{Named: goods.Named}
	for i := range stores {
		if there := stores[i].find(goods.Name); there != nil {
			some := there.Size
			if goods.Size > 0 {
				some = min(some, goods.Size-found.Size)
			}
			there.Size -= some
			found.Size += some
			stores[i].Goods = slices.DeleteFunc(stores[i].Goods, func(g Goods) bool { return g.Size == 0 })
		}
	}
	return found
}

// editStore returns c's stores to change, and the one named. That is nil if the table has stopped.
func (ch *Chronicle) editStore(t *rules.Table, g *w20.Game, c *w20.Character, name string) (Stores, *Store) {
	requireGroup(t, ch.House.Resources, "resources")
	requireAtHand(t, g, c)
	page := ch.page(c)
	page.Stores = page.Stores.editable()
	s, err := w20.FindRow("store", page.Stores, cmp.Or(name, home))
	t.Stop(err)
	return page.Stores, s
}

func goodsOf(t *rules.Table, typed string, size int) Goods {
	name, err := words.Slug(typed)
	t.Stop(err)
	return Goods{datafile.Named{Name: name}, size}
}

type storeArgs struct {
	Who  *w20.Character `arg:"NAME" help:"Whose store."`
	Item string         `arg:"ITEM..." label:"Goods" words:"goods" as:"text" help:"What it is, such as water."`
	Size int            `key:"size!" label:"Square feet" range:"1..100000" help:"The room that it takes."`
	In   string         `key:"in" label:"Store" words:"store" help:"A cache. The home, if not given."`
}

func (ch *Chronicle) store(t *rules.Table, g *w20.Game, a *storeArgs) {
	c := a.Who
	goods := goodsOf(t, a.Item, a.Size)
	before := ch.page(c).Stores
	stores, s := ch.editStore(t, g, c, a.In)
	if s == nil {
		return
	}
	s.put(goods)
	stores.requireRoom(t, c)
	if ch.House.ApprovesGoods && !t.Author.GM {
		ch.page(c).Stores = before // The goods were put in only to see that there is room.
		chronicle.Ask(g, t, c, ruleset.Wish{
			Verb: "store", Topic: goods.Name,
			Words: fmt.Sprintf("%s size=%d in=%s", syntax.Quote(goods.Name), goods.Size, syntax.Quote(s.Name)),
			Text:  fmt.Sprintf("store %d square feet of %s", goods.Size, words.Spaced(goods.Name)),
		})
		return
	}
	t.Whisper(c, ruleResources, "%s stores %s. The %s holds %d of %d square feet.",
		c, words.Spaced(goods.Name), s, s.used(), stores.size(c, s))
}

type discardArgs struct {
	Who  *w20.Character `arg:"NAME" help:"Whose store."`
	Item string         `arg:"ITEM..." label:"Goods" words:"goods" help:"What."`
	Size int            `key:"size" label:"Square feet" range:"1..100000" help:"How many square feet of it. All, if not given."`
	In   string         `key:"in" label:"Store" words:"store" help:"The one store to take it from. If not given, the home and then the caches."`
}

func (ch *Chronicle) discard(t *rules.Table, g *w20.Game, a *discardArgs) {
	stores, s := ch.editStore(t, g, a.Who, a.In)
	if s == nil {
		return
	}
	if a.In != "" {
		i := slices.IndexFunc(stores, func(each Store) bool { return each.Name == s.Name })
		stores = stores[i : i+1]
	}
	taken := stores.takeOrRefuse(t, a.Who, goodsOf(t, a.Item, a.Size), ruleResources)
	t.Whisper(a.Who, ruleResources, "%s takes out %d square feet of %s.",
		a.Who, taken.Size, words.Spaced(taken.Name))
}

func (stores Stores) takeOrRefuse(t *rules.Table, c *w20.Character, goods Goods, rule *rules.Rule) Goods {
	found := stores.take(goods)
	if found.Size < max(goods.Size, 1) {
		t.Refuse(rule, "%s has %d square feet of %s, which is not enough", c, found.Size, words.Spaced(goods.Name))
	}
	return found
}

type cacheArgs struct {
	Who  *w20.Character `arg:"NAME" help:"Whose it is."`
	Name string         `arg:"CACHE..." words:"cache" as:"text" label:"Name" help:"What to call it."`
	Size int            `key:"size!" label:"Square feet" range:"0..10000" help:"Its square feet, which come out of the home's. 0 gives it up."`
}

func (ch *Chronicle) cache(t *rules.Table, g *w20.Game, a *cacheArgs) {
	c := a.Who
	name := goodsOf(t, a.Name, 0).Named
	name.Name = w20.Spelling(ch.page(c).Stores.editable(), name.Name)
	if name.Name == home {
		t.Reject("the home has whatever the caches leave")
	}
	stores, _ := ch.editStore(t, g, c, home)
	if datafile.Get(stores, name.Name) == nil {
		stores = append(stores, Store{Named: name})
	}
	datafile.Get(stores, name.Name).Size = a.Size
	givenUp := func(s Store) bool { return s.Name != home && s.Size == 0 && len(s.Goods) == 0 }
	stores = slices.DeleteFunc(stores, givenUp)
	stores.requireRoom(t, c)
	ch.page(c).Stores = stores
	t.Whisper(c, ruleResources, "%s's %s has %d square feet, leaving %d at home.",
		c, words.Spaced(name.Name), a.Size, stores.size(c, &stores[0]))
}

type revealArgs struct {
	Who *w20.Character `arg:"NAME" help:"Whose store."`
	To  *w20.Character `arg:"TARGET" label:"To" help:"Who learns of it."`
	In  string         `key:"in" label:"Store" words:"store" help:"A cache. The home, if not given."`
}

func (ch *Chronicle) reveal(t *rules.Table, g *w20.Game, a *revealArgs) {
	_, s := ch.editStore(t, g, a.Who, a.In)
	if s == nil {
		return
	}
	if a.To == a.Who || slices.Contains(s.Known, a.To.ID) {
		t.Refuse(ruleResources, "%s knows of it already", a.To)
	}
	requireAtHand(t, g, a.To)
	s.Known = append(slices.Clip(s.Known), a.To.ID)
	t.Whisper(a.Who, ruleResources, "%s shows %s the %s.", a.Who, a.To, s)
	t.Whisper(a.To, ruleResources, "%s now knows of %s's %s.", a.To, a.Who, s)
}

// A knownStore is one that its owner has shown to someone.
type knownStore struct {
	owner *w20.Character
	// all is the owner's stores, on which the size of the home depends.
	all Stores
	*Store
}

// knownStores lists the stores that c has been shown. It allocates nothing for anyone else's.
func (ch *Chronicle) knownStores(g *w20.Game, c *w20.Character) (known []knownStore) {
	for _, page := range ch.Pages {
		for i := range page.Stores {
			if s := &page.Stores[i]; slices.Contains(s.Known, c.ID) {
				known = append(known, knownStore{rules.ByID(g.Characters, page.ID), page.Stores, s})
			}
		}
	}
	return known
}

func (stores Stores) describe(c *w20.Character, s *Store) string {
	var list []string
	for _, goods := range s.Goods {
		list = append(list, fmt.Sprintf("%s %d", goods.Name, goods.Size))
	}
	return fmt.Sprintf("%d/%d sq ft (%s)", s.used(), stores.size(c, s), cmp.Or(strings.Join(list, ", "), "empty"))
}
