package api

import (
	"cmp"
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/lexicon"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/sim"
)

// screenRoutes are what a screen needs besides commands. None changes anything.
func (s *server) screenRoutes() {
	get := func(path, id, summary string) huma.Operation {
		return operation(http.MethodGet, "/tables/{id}"+path, id, summary)
	}
	post := func(path, id, summary string) huma.Operation {
		return operation(http.MethodPost, "/tables/{id}"+path, id, summary)
	}
	route(s, tokenHolder, get("/character", "show-character",
		"Show a sheet, with the lines that are legal for it now."), s.character)
	route(s, tokenHolder, get("/fields", "list-fields",
		"List the keys that the caller can set on a sheet, or with no name on a new one."), s.fields)
	route(s, tokenHolder, get("/options", "list-options",
		"List the house rules."), s.options)
	route(s, tokenHolder, get("/completions", "complete",
		"List the ways to finish a line's last word."), s.complete)
	route(s, tokenHolder, post("/odds", "quick-odds",
		"Give the odds of several lines: null for one that is refused or slow."), s.quickOdds)
	route(s, tokenHolder, post("/simulations", "simulate",
		"Play the present fight out many times, for the GM."), s.simulate)
}

type named struct {
	At
	Name string `query:"name" maxLength:"240" doc:"A character's name or id."`
}

// A Character is a sheet, and what the caller may do for it now.
type Character struct {
	Sheet *display.Sheet `json:"sheet"`
	Moves []string       `json:"moves"`
}

func (s *server) character(ctx context.Context, in *named) (Character, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return Character{}, err
	}
	var shown Character
	err = table.Aside(ctx, func() error {
		sheet, moves, err := table.Character(ctx, seat, in.Name)
		shown = Character{sheet, append([]string{}, moves...)}
		return err
	})
	return shown, err
}

func (s *server) fields(ctx context.Context, in *named) ([]seen.Field, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return nil, err
	}
	return table.SheetFields(ctx, seat, in.Name)
}

func (s *server) options(ctx context.Context, in *At) ([]seen.Field, error) {
	table, seat, err := s.sit(ctx, *in)
	if err != nil {
		return nil, err
	}
	view, err := table.SeenBy(ctx, seat)
	return view.OptionFields(), err
}

// Completions are the words that could end a line.
type Completions struct {
	Stem  string               `json:"stem" doc:"The line without the word that each replaces."`
	Words []lexicon.Completion `json:"words"`
}

func (s *server) complete(ctx context.Context, in *struct {
	At
	Line string `query:"line" maxLength:"4000"`
}) (Completions, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return Completions{}, err
	}
	return Completions{
		Stem:  in.Line[:lexicon.WordStart(in.Line)],
		Words: append([]lexicon.Completion{}, table.Complete(seat, in.Line)...),
	}, nil
}

// Lines are commands to ask about.
type Lines struct {
	Lines []string `json:"lines" maxItems:"16"`
}

func (s *server) quickOdds(ctx context.Context, in *struct {
	At
	Body Lines
}) ([]*odds.Report, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return nil, err
	}
	reports := make([]*odds.Report, len(in.Body.Lines))
	return reports, s.compute(ctx, table.ID(), len(reports)/2, func() error {
		for i, line := range in.Body.Lines {
			reports[i], _ = table.QuickOdds(ctx, seat, line) // A line that is refused has no odds.
		}
		return nil
	})
}

// A Simulation is how to play a fight out.
type Simulation struct {
	Fights  int     `json:"fights,omitempty" minimum:"1" maximum:"20000" doc:"2,000 if not given."`
	Fighter string  `json:"fighter,omitempty" doc:"Someone in the fight, if several are on."`
	Seed    *uint64 `json:"seed,omitempty"`
}

const simulationWait = 10 * time.Second

func (s *server) simulate(ctx context.Context, in *struct {
	At
	Body Simulation
}) (report *sim.Report, err error) {
	table, _, err := s.sitAsGM(ctx, in.At)
	if err != nil {
		return nil, err
	}
	setup := sim.Setup{Seed: *cmp.Or(in.Body.Seed, new(rand.Uint64N(1_000_000))), Rounds: sim.UsualRounds}
	setup.Game, setup.Fight, err = table.Rehearsal(in.Body.Fighter)
	if err != nil {
		return nil, err
	}
	if !s.OneUser {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, simulationWait)
		defer cancel()
	}
	err = s.compute(ctx, table.ID(), heavy, func() error {
		// One worker leaves the other cores to the tables.
		report, err = sim.Play(ctx, setup, sim.Run{Fights: cmp.Or(in.Body.Fights, 2000), Workers: 1})
		if ctx.Err() != nil {
			return newProblem(http.StatusBadRequest,
				"that takes more than ten seconds; ask for fewer fights, or use snarl simulate").
				plainly("That takes more than ten seconds; ask for fewer fights.")
		}
		return err
	})
	return report, err
}
