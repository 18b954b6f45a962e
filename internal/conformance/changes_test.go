package conformance

import (
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/show/watch"
)

var gaps = flag.Bool("gaps", false, "with -v, log how often offers and moves change with no stale mark")

// A follower is a screen that is sent one view, and then only changes.
type follower struct {
	*game
	seat    rules.Seat
	cursor  play.Cursor
	watcher *watch.Watcher
	view    seen.View
	// own holds what a player could fetch of each of their characters at the last read, by id.
	own map[string]fetched
}

// fetched is what a phone fetches of one character, as JSON. Offers and moves are there only with -gaps.
type fetched struct{ sheet, offers, moves string }

func (g *game) follow(seat rules.Seat) *follower {
	f := &follower{game: g, seat: seat}
	now, err := g.table.SeenBy(g.Context(), seat)
	f.check(err)
	f.cursor = play.Cursor(now.Head)
	f.watcher = watch.Start(now)
	f.check(json.Unmarshal([]byte(playtest.JSON(now.View())), &f.view))
	f.own = f.fetchOwn(now)
	return f
}

func (f *follower) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *follower) fetchOwn(now seen.Filter) map[string]fetched {
	own := map[string]fetched{}
	if f.seat.GM {
		return own
	}
	for _, c := range now.Played() {
		sheet := now.Sheet(c)
		got := fetched{sheet: playtest.JSON(sheet)}
		if *gaps {
			_, moves, err := f.table.Character(f.Context(), f.seat, sheet.Name)
			f.check(err)
			offers, err := f.table.Offers(f.Context(), f.seat, sheet.Name)
			f.check(err)
			got.moves = playtest.JSON(moves)
			got.offers = playtest.JSON(offers)
		}
		own[sheet.Code] = got
	}
	return own
}

// read catches up with the table, checks the change that this brings, and returns it.
func (f *follower) read() seen.Change {
	news, err := f.table.News(f.Context(), f.seat, f.cursor, 0)
	f.check(err)
	passed := news.Next - f.cursor
	f.cursor = news.Next
	sent := playtest.JSON(f.watcher.Next(news.Now, len(news.Entries)))
	var change seen.Change
	f.check(json.Unmarshal([]byte(sent), &change))

	f.view = apitest.Apply(f.view, change)
	if got, want := playtest.JSON(f.view), playtest.JSON(news.Now.View()); got != want {
		f.Errorf("%s was sent %s\nand has %s\nwant    %s", f.seat.Name, sent, got, want)
	}
	if change.AllStale != (f.seat.GM && passed > 0) {
		f.Errorf("after %d entries, %s was sent %s", passed, f.seat.Name, sent)
	}
	f.checkStale(change.Stale, f.fetchOwn(news.Now))
	f.count("glances", change.Characters != nil)
	f.count("fights", change.Fights != nil)
	f.count("others", change.Others != nil)
	f.count("plays", change.Plays != nil)
	f.count("facts", change.Facts != nil)
	f.count("pending", change.Pending != nil)
	f.count("several entries at once", passed > 1 && change.Characters != nil)
	return change
}

func (f *follower) checkStale(stale []string, own map[string]fetched) {
	for _, id := range stale {
		if _, isOwn := own[id]; !isOwn {
			f.Errorf("%s is told that another's character is stale", f.seat.Name)
		}
	}
	for id, now := range own {
		before := f.own[id]
		marked := slices.Contains(stale, id)
		if before.sheet != now.sheet && !marked {
			f.Errorf("%s is not told that\n%s\nbecame\n%s", f.seat.Name, before.sheet, now.sheet)
		}
		f.count("a stale sheet", before.sheet != now.sheet)
		f.count("stale with the same sheet", before.sheet == now.sheet && marked)
		f.count("not stale", !marked)
		f.count("offers changed", before.offers != now.offers)
		f.count("offers changed unmarked", before.offers != now.offers && !marked)
		f.count("moves changed", before.moves != now.moves)
		f.count("moves changed unmarked", before.moves != now.moves && !marked)
	}
	f.own = own
}

// An audience is two followers for each seat. A prompt one reads after every line, and a slow one now and then.
type audience struct {
	*game
	prompt, slow []*follower
}

// give gives a line, and returns the changes that the prompt players are sent for it.
func (a *audience) give(seat rules.Seat, line string) (sent []seen.Change, err error) {
	_, err = a.table.Try(seat, line)
	for _, f := range a.prompt {
		change := f.read()
		if !f.seat.GM && !change.Empty() {
			sent = append(sent, change)
		}
	}
	if a.IntN(5) == 0 {
		for _, f := range a.slow {
			f.read()
		}
	}
	return sent, err
}

func (a *audience) giveSecret(line string) {
	sent, err := a.give(rules.GM, line)
	a.count("a secret", err == nil)
	if len(sent) > 0 {
		a.Errorf("for the secret %q, players are sent %s", line, playtest.JSON(sent))
	}
}

// upheavals change who is in a view, which the scripts seldom do. The lines of each are given a step apart.
var upheavals = [][]string{
	{"set NAME hidden=yes", "set NAME hidden=no"},
	{"add Guest player=Ann", "set Guest player=Ben", "remove Guest"},
	{"set NAME name=Renamed", "set Renamed name=NAME"},
	{"wait 1h", "undo", "redo"},
}

func TestChangesKeepAScreenUpToDateAndTellNoSecret(t *testing.T) {
	const betweenUpheavals, betweenSecrets = 20, 8
	everyGame(t, func(g *game) func(move) {
		a := &audience{game: g}
		for _, seat := range []rules.Seat{rules.GM, ann, ben} {
			a.prompt = append(a.prompt, g.follow(seat))
			a.slow = append(a.slow, g.follow(seat))
		}
		g.needs = []string{
			"glances", "fights", "others", "plays", "facts", "pending", "several entries at once",
			"a stale sheet", "stale with the same sheet", "not stale", "a secret",
		}
		// Random play does not always come to a fight.
		_, err := a.give(rules.GM, "fight")
		if err != nil {
			g.Fatal(err)
		}
		step := 0
		var upheaval []string
		return func(m move) {
			_, _ = a.give(m.seat, m.line) // Refusals are part of the game.
			step++
			if step%betweenUpheavals == 0 {
				name := pick(g.player, g.names...)
				for _, line := range upheavals[step/betweenUpheavals%len(upheavals)] {
					upheaval = append(upheaval, strings.ReplaceAll(line, "NAME", name))
				}
			}
			if len(upheaval) > 0 {
				_, _ = a.give(rules.GM, upheaval[0]) // It may be refused while someone is busy.
				upheaval = upheaval[1:]
			}
			if step%betweenSecrets == 0 {
				a.giveSecret(g.secrets[(step/betweenSecrets-1)%len(g.secrets)])
			}
		}
	})
}
