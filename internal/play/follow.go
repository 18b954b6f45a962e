package play

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

const (
	maxRecent = 8
	// newsPage bounds what one who is far behind is handed at a time.
	newsPage = 200
	// searchReach is how many entries one page of a search looks through.
	searchReach = 5000
)

func (t *Table) remember(entries ...journal.Entry) {
	for _, e := range entries[max(0, len(entries)-maxRecent):] {
		if len(t.recent) > 0 && t.recent[len(t.recent)-1].Seq != e.Seq-1 {
			t.recent = nil
		}
		e.Changes = nil
		t.recent = append(slices.Delete(t.recent, 0, max(0, len(t.recent)+1-maxRecent)), e)
	}
}

// A Cursor is how far someone has followed a table. It counts secret entries too, so players never see one.
type Cursor int64

// After returns the cursor at an entry's id. With none, or one that the table does not have, it is at the newest.
func (t *Table) After(ctx context.Context, seat rules.Seat, id string) (Cursor, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	err := t.catchUp(ctx)
	if seq := t.seqOf(seat, id); seq > 0 && seq < t.head || id == "0" {
		return Cursor(seq), err
	}
	return Cursor(t.head), err
}

// News is what a seat may read after a cursor, and how the table stands now.
type News struct {
	Entries []Entry
	View    *View
	Next    Cursor
	// More is set if there are entries after Next already.
	More bool
}

// News reads on from a cursor. Latest is the newest entry that the caller has heard of, or 0 if it cannot tell.
func (t *Table) News(ctx context.Context, seat rules.Seat, from Cursor, latest int64) (news News, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if latest == 0 || latest > t.head || int64(from) > t.head {
		err = t.catchUp(ctx)
	}
	missed := int(t.head - int64(from))
	entries := t.recent[len(t.recent)-min(max(missed, 0), len(t.recent)):]
	if missed > len(t.recent) && err == nil {
		entries, err = t.log.Page(ctx, int64(from), min(missed, newsPage))
	}
	if err != nil {
		return News{Next: from}, err
	}
	news = News{View: t.viewFor(seat), Next: from + Cursor(len(entries)), More: missed > len(entries)}
	for i := range entries {
		if entry, seen := t.entryFor(seat, &entries[i]); seen {
			news.Entries = append(news.Entries, entry)
		}
	}
	return news, nil
}

// A LogQuery asks for a page of the log.
type LogQuery struct {
	// Before is the id of an entry. Without it the page starts at the newest.
	Before string
	Count  int
	// Search keeps the entries that hold all its words, in what the seat may read.
	Search string
}

// A LogPage is some of the log, newest first.
type LogPage struct {
	Entries []Entry `json:"entries"`
	// Next is the id to go on before, if there may be more.
	Next string `json:"next,omitempty"`
}

// Log reads a page of the log, as a seat may read it.
func (t *Table) Log(ctx context.Context, seat rules.Seat, query LogQuery) (LogPage, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.catchUp(ctx); err != nil {
		return LogPage{}, err
	}
	return t.page(ctx, seat, query)
}

func (t *Table) page(ctx context.Context, seat rules.Seat, query LogQuery) (LogPage, error) {
	page, from, read := LogPage{Entries: []Entry{}}, t.head, 0
	if query.Before != "" {
		if from = t.seqOf(seat, query.Before) - 1; from < 0 || from >= t.head {
			return page, fmt.Errorf("the log has no entry %s", words.Quote(query.Before))
		}
	}
	wanted, last := strings.Fields(strings.ToLower(query.Search)), ""
	for e, err := range t.log.Backward(ctx, from) {
		if err != nil {
			return page, err
		}
		entry, seen := t.entryFor(seat, &e)
		if !seen {
			continue
		}
		if read++; len(page.Entries) == query.Count || read > max(searchReach, query.Count) {
			page.Next = last
			break
		}
		if last = entry.ID; entry.holds(wanted) {
			page.Entries = append(page.Entries, entry)
		}
	}
	return page, nil
}

func (e Entry) holds(wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool {
		has := func(text string) bool { return strings.Contains(strings.ToLower(text), word) }
		return !has(e.Line) && !slices.ContainsFunc(e.Notes, func(n Note) bool { return has(n.Text) || has(n.Rule) })
	})
}

// Expire gives their defaults to the questions that have waited too long, and reports whether any other still may.
func (t *Table) Expire(ctx context.Context) (timing bool, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	_, err = t.expire(ctx, rules.GM)
	return len(t.Open) > 0 && t.Game.Shared().PromptTimeout > 0, err
}
