package api

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

func (s *server) tableRoutes() {
	create := operation(http.MethodPost, "/tables", "create-table", "Make a table. It takes the host's token.")
	create.DefaultStatus = http.StatusCreated
	route(s, tokenHolder, create, s.createTable)
	route(s, tokenHolder, operation(http.MethodGet, "/tables", "list-tables", "List the tables that the token has a seat at."), s.listTables)
	route(s, tokenHolder, operation(http.MethodGet, "/tables/{id}", "view-table", "Show the table as the caller sees it."), s.viewTable)
	route(s, tokenHolder, operation(http.MethodPost, "/tables/{id}/commands", "give-command", "Give one line of the command language."), s.giveCommand)
	route(s, tokenHolder, operation(http.MethodGet, "/tables/{id}/log", "read-log", "Read or search the log, newest first."), s.readLog)
}

// A Table is one in a list.
type Table struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	System string `json:"system"`
}

func tableOf(record journal.Table) Table {
	return Table{strconv.FormatInt(record.ID, 10), record.Name, record.System}
}

// A NewTable is a table to make.
type NewTable struct {
	Name   string `json:"name"`
	System string `json:"system" example:"w20"`
}

func (s *server) createTable(ctx context.Context, in *struct{ Body NewTable }) (Table, error) {
	if !guestOf(ctx).IsHost() {
		return Table{}, hostOnly
	}
	table, err := s.hall.Create(ctx, in.Body.Name, in.Body.System)
	if err != nil {
		return Table{}, err
	}
	return tableOf(journal.Table{ID: table.ID(), Name: table.Name(), System: table.System().Name}), nil
}

func (s *server) listTables(ctx context.Context, _ *struct{}) (tables []Table, err error) {
	records := make([]journal.Table, 1)
	if guest := guestOf(ctx); guest.IsHost() {
		records, err = s.hall.Store.Tables(ctx)
	} else {
		records[0], err = s.hall.Store.ByID(ctx, guest.Table)
	}
	tables = []Table{}
	for _, record := range records {
		tables = append(tables, tableOf(record))
	}
	return tables, err
}

func (s *server) viewTable(ctx context.Context, in *struct {
	At
	Odds bool `query:"odds" doc:"Add the odds of each waiting question's options."`
}) (*play.View, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return nil, err
	}
	result, err := table.Do(ctx, play.Request{Seat: seat, Line: "show", Odds: in.Odds})
	return result.Table, err
}

// A Command is one line.
type Command struct {
	Line      string      `json:"line" example:"attack Mara Thug"`
	RequestID string      `json:"request_id,omitempty" maxLength:"200" doc:"A seat's repeated id returns the first result, and does nothing."`
	File      *rules.File `json:"file,omitempty" doc:"The data file that a load names."`
}

// commandWait bounds a command, which goes on if its caller hangs up.
const commandWait = 20 * time.Second

func (s *server) giveCommand(ctx context.Context, in *struct {
	At
	Body Command
}) (result play.Result, err error) {
	table, seat, err := s.sit(ctx, in.At)
	line, _ := syntax.ParseLine(in.Body.Line)
	switch {
	case err != nil:
		return result, err
	case strings.ContainsFunc(in.Body.RequestID, words.Unprintable):
		return result, errors.New("request_id cannot hold a control character")
	case !play.IsCommand(in.Body.Line):
		return result, errors.New("the line is empty")
	}
	request := play.Request{Seat: seat, Line: in.Body.Line, ID: in.Body.RequestID, Brief: true}
	if file := in.Body.File; file != nil {
		request.File = func(name string) (string, error) {
			if name != file.Name {
				return "", fmt.Errorf("%s was not sent with the command", words.Quote(name))
			}
			return file.Text, nil
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commandWait)
	defer cancel()
	do := func() error {
		result, err = table.Do(ctx, request)
		return err
	}
	if words.Same(line.Verb, "odds") {
		err = s.compute(ctx, heavy, do)
	} else {
		err = do()
	}
	result.Notes = append([]play.Note{}, result.Notes...)
	return result, err
}

func (s *server) readLog(ctx context.Context, in *struct {
	At
	Before string `query:"before" doc:"The next of the page before."`
	Limit  int    `query:"limit" default:"50" minimum:"1" maximum:"200"`
	Search string `query:"search" maxLength:"200" doc:"Words that each entry must hold."`
}) (play.LogPage, error) {
	table, seat, err := s.sit(ctx, in.At)
	if err != nil {
		return play.LogPage{}, err
	}
	return table.Log(ctx, seat, play.LogQuery{Before: in.Before, Count: in.Limit, Search: in.Search})
}
