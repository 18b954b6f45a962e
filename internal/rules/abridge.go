package rules

import (
	"fmt"
	"slices"
)

const (
	// maxDetails is how many detailed steps an entry may have. With more, it keeps detailsKept at each end.
	maxDetails  = 400
	detailsKept = 150
	// facesOfEntry is how many faces an entry keeps. Its later rolls keep only their results.
	facesOfEntry = 4000
)

// Abridge bounds the notes of one entry. Those of ordinary play, and those that it has abridged before,
// come back as they are. It does not change the notes that it is given.
//
// Each audience has its own allowance, so that what a player misses says nothing of secret notes.
func Abridge(notes []Note) []Note {
	details, faces := 0, 0
	for _, note := range notes {
		if note.Detail {
			details++
		}
		if note.Roll != nil {
			faces += len(note.Roll.Faces)
		}
	}
	if details > maxDetails {
		notes = skipMiddleSteps(notes)
	}
	if faces > maxFaces {
		notes = limitFaces(notes)
	}
	return notes
}

// widestAudience returns everyone who reads any of the note, in full or as its gist.
func (n Note) widestAudience() Audience {
	if n.For.Everyone || n.GistFor == (Audience{}) {
		return n.For
	}
	return n.GistFor
}

func skipMiddleSteps(notes []Note) (kept []Note) {
	steps := map[Audience]int{}
	for _, note := range notes {
		if note.Detail {
			steps[note.widestAudience()]++
		}
	}
	passed := map[Audience]int{}
	for _, note := range notes {
		audience := note.widestAudience()
		if !note.Detail || steps[audience] <= maxDetails {
			kept = append(kept, note)
			continue
		}
		place := passed[audience]
		passed[audience]++
		switch {
		case place < detailsKept || place >= steps[audience]-detailsKept:
			kept = append(kept, note)
		case place == detailsKept:
			text := fmt.Sprintf("The log leaves out %d steps here.", steps[audience]-2*detailsKept)
			kept = append(kept, Note{Rule: note.Rule, Text: text, For: audience, Detail: true})
		}
	}
	return kept
}

func limitFaces(notes []Note) []Note {
	notes = slices.Clone(notes)
	faces := map[Audience]int{}
	for i, note := range notes {
		if note.Roll == nil || len(note.Roll.Faces) == 0 {
			continue
		}
		card := note.Roll.SummedUp()
		faces[note.widestAudience()] += len(card.Faces)
		if faces[note.widestAudience()] > facesOfEntry {
			card = card.withoutFaces()
		}
		if card != note.Roll {
			notes[i].Roll, notes[i].Text = card, card.String()
		}
	}
	return notes
}
