package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// Only the part of a state that an entry is about is turned into JSON and back. A list whose
// things have ids is changed one thing at a time, so the rest of it can be left out on both sides.

// partOf returns the part of a game that changes are about.
func partOf(changes []Change) ruleset.Part {
	var part ruleset.Part
	var ids []rules.ID
	for _, change := range changes {
		at := slices.IndexFunc(change.Path, func(key string) bool { return strings.HasPrefix(key, "#") })
		switch {
		case len(change.Path) > 0 && change.Path[0] != "game":
		case at >= 0:
			id, _ := strconv.Atoi(change.Path[at][1:]) // A key that is not a number gives 0, which is nobody's id.
			ids = append(ids, rules.ID(id))
		case len(change.Path) > 1 && change.Path[1] == "files":
			part.Files = true
		case len(change.Path) < 2 || holdsIDs(change.Old) || holdsIDs(change.New):
			return ruleset.Whole
		}
	}
	return part.With(ids...)
}

func holdsIDs(value []byte) bool { return bytes.Contains(value, []byte(`"id":`)) }

func marshal(state stored.State, part ruleset.Part) ([]byte, error) {
	state.Game = state.Game.Excerpt(part)
	return json.Marshal(state)
}

func excerpt(state stored.State, part ruleset.Part) (*Document, error) {
	text, err := marshal(state, part)
	if err != nil {
		return nil, err
	}
	return ParseDocument(text)
}

// stateWith returns a state whose game shares all but a part with the present one.
func (j *Journal) stateWith(from stored.State, part ruleset.Part) stored.State {
	if from.Game != j.state.Game {
		game := j.state.Game.Excerpt(ruleset.Whole)
		game.Adopt(from.Game, part)
		from.Game = game
	}
	return from
}

// merge returns the present state with a part read from a document, if the result makes sense.
func (j *Journal) merge(document *Document, part ruleset.Part) (stored.State, error) {
	return decodeState(document, j.system, func(read stored.State) stored.State { return j.stateWith(read, part) })
}

// decodeState reads a state, lets complete fill in what the document left out, and checks the whole.
func decodeState(
	document *Document, system *ruleset.System, complete func(stored.State) stored.State,
) (state stored.State, err error) {
	defer func() {
		if recover() != nil { // There may be a null where a character should be.
			err = fmt.Errorf("its state is not a game of %s", system.Name)
		}
	}()
	text, err := document.JSON()
	if err != nil {
		return state, err
	}
	state.Game = system.Empty()
	if err := json.Unmarshal(text, &state); err != nil {
		return state, err
	}
	if err := state.Game.ReadFiles(); err != nil {
		return state, err
	}
	state = complete(state)
	err = state.Game.Validate()
	_, isOnlyFlawed := errors.AsType[*ruleset.Flaw](err)
	if err != nil && !isOnlyFlawed {
		return state, err
	}
	return state, state.CheckOpen()
}
