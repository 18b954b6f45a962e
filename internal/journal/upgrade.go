package journal

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// upgraded reads a whole state, and returns it with the upgrades that it needed. The document is not changed.
func (r Reader) upgraded(document *Document, system *ruleset.System) (stored.State, []ruleset.Upgrade, error) {
	version, latest := document.version(), stored.LatestVersion(system)
	if version > latest {
		return stored.State{}, nil, &StoreError{r.store, fmt.Errorf(
			"a newer Snarl has upgraded the table %s; upgrade Snarl to open it", r.Name)}
	}
	due := slices.DeleteFunc(ruleset.MergeUpgrades(system.Upgrades), func(u ruleset.Upgrade) bool {
		return u.Number <= version
	})
	var err error
	for _, upgrade := range due {
		document, err = document.upgraded(upgrade)
		if err != nil {
			return stored.State{}, nil, r.cannotUpgrade(fmt.Errorf("upgrade %d: %w", upgrade.Number, err))
		}
	}
	state, err := decodeState(document, system, func(whole stored.State) stored.State { return whole })
	if err == nil && len(due) > 0 {
		err = document.checkNames(system)
	}
	switch {
	case err != nil && len(due) > 0:
		return state, nil, r.cannotUpgrade(err)
	case err != nil:
		return state, nil, r.Damaged("%v", err)
	}
	state.Version = latest
	return state, due, nil
}

// checkNames refuses a state with a name that the game does not know. An upgrade has then missed
// or misspelt it, and its value would be dropped without a word.
func (d *Document) checkNames(system *ruleset.System) error {
	text, err := d.JSON()
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(&stored.State{Game: system.Empty()})
}

func (r Reader) cannotUpgrade(cause error) error {
	return &StoreError{r.store, fmt.Errorf("the table %s cannot be upgraded, and is as it was: %w", r.Name, cause)}
}

func (d *Document) version() int {
	number, _ := child(d.root, "version").(json.Number)
	version, _ := strconv.Atoi(string(number)) // A state that has had no upgrade has no version.
	return version
}

// upgraded returns an upgraded copy of a state.
func (d *Document) upgraded(upgrade ruleset.Upgrade) (next *Document, err error) {
	defer func() {
		if cause := recover(); cause != nil { // An upgrade may take the shape of the state for granted.
			err = fmt.Errorf("the state is not what it expects: %v", cause)
		}
	}()
	text, err := d.JSON()
	if err != nil {
		return nil, err
	}
	next, err = ParseDocument(text)
	if err != nil {
		return nil, err
	}
	if upgrade.File != nil {
		if err := next.rewriteFiles(upgrade.File); err != nil {
			return nil, err
		}
	}
	if upgrade.State != nil {
		return next, upgrade.State(next.root.(map[string]any))
	}
	return next, nil
}

func (d *Document) rewriteFiles(rewrite func(rules.File) (string, error)) error {
	files, _ := child(child(d.root, "game"), "files").([]any)
	for _, each := range files {
		fields := each.(map[string]any)
		file := rules.File{Name: fields["name"].(string), Text: fields["text"].(string)}
		text, err := rewrite(file)
		if err != nil {
			return fmt.Errorf("%s: %w", file.Name, err)
		}
		fields["text"] = text
	}
	return nil
}

// appendUpgrade stores all the upgrades as one entry with its snapshot, so a table has had them all or none.
// Like any other entry it holds old and new values, and so the journal can still be verified back to its start.
func (j *Journal) appendUpgrade(ctx context.Context, from replay, to stored.State, upgrades []ruleset.Upgrade) error {
	before, errBefore := from.JSON()
	after, errAfter := json.Marshal(to)
	if err := cmp.Or(errBefore, errAfter); err != nil {
		return err
	}
	seq := from.head + 1
	e := &Entry{
		Seq: seq, Action: seq, Status: Upgraded, At: time.Now().UTC(),
		Author: rules.GM, Owner: rules.GM, Line: "# upgrade", Changes: Diff(before, after),
	}
	tell := func(text string) {
		e.Notes = append(e.Notes, rules.Note{Rule: rules.RuleUndo.ID, Text: text, For: rules.Everyone})
	}
	tell("Snarl has upgraded this table. What came before can no longer be undone.")
	for _, upgrade := range upgrades {
		tell(upgrade.Note)
	}
	return j.write(ctx, e, after)
}
