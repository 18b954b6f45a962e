package effects

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync/atomic"

	"snarl.example/snarl/internal/words"
)

// This file finds the powers that a sheet's lists name.

// NameIn returns the name in an entry of a sheet's list, without any detail after a colon.
func NameIn(entry string) string {
	name, _, _ := strings.Cut(entry, ":")
	return name
}

// SameName reports whether an entry of a sheet's list names a power, with or without a detail after a colon.
func SameName(entry, name string) bool {
	return words.Bare(entry) == words.Bare(name) || words.Bare(NameIn(entry)) == words.Bare(name)
}

// A Known power is one on a sheet. After a colon, the sheet may give one of its choices or a number of dots.
type Known struct {
	*Power
	Choice string
	dots   int
}

// anyPower stands in for a mask, to ask for every power on a sheet.
const anyPower Mask = 0

// AppendKnown adds the powers that a sheet's list names, if they belong in that list, and if being on a sheet
// gives them a rule in the mask. None is added twice.
func (cat *Catalogue) AppendKnown(known []Known, entries []string, mask Mask, belongs func(*Power) bool) []Known {
	if len(entries) == 0 {
		return known
	}
	for _, k := range cat.readList(entries) {
		if mask != anyPower && k.maskOnSheet()&mask == 0 || !belongs(k.Power) {
			continue
		}
		if !slices.ContainsFunc(known, func(other Known) bool { return other.Power == k.Power }) {
			known = append(known, k)
		}
	}
	return known
}

// maskOnSheet marks what a power has rules for just by being on a sheet.
func (p *Power) maskOnSheet() Mask {
	if p.Lasts.IsAlways() {
		return p.onSheet.own | p.own | p.others
	}
	return p.onSheet.own
}

// A sheetList is a list of a sheet's, with the powers that it names.
type sheetList struct {
	entries []string
	known   []Known
}

// sheetLists remembers some lists that have been read, since odds ask about the same ones many thousand times.
// A sheet's list is never changed in place, so its address and its length identify it.
type sheetLists [512]atomic.Pointer[sheetList]

var listSeed = maphash.MakeSeed()

// readList is safe for many views to call at once.
func (cat *Catalogue) readList(entries []string) []Known {
	slot := &cat.lists[maphash.Comparable(listSeed, &entries[0])%uint64(len(cat.lists))]
	if last := slot.Load(); last != nil && &last.entries[0] == &entries[0] && len(last.entries) == len(entries) {
		return last.known
	}
	read := &sheetList{entries: entries}
	for _, entry := range entries {
		name, detail, _ := strings.Cut(entry, ":")
		if p := cat.Power(name); p != nil {
			k := Known{Power: p, Choice: p.usualChoice()}
			k.readDetail(detail)
			read.known = append(read.known, k)
		}
	}
	slot.Store(read)
	return read.known
}

// maxDots bounds the number that a sheet gives a power.
const maxDots = 10

// readDetail leaves alone a detail that is neither, since a sheet may note anything there.
func (k *Known) readDetail(detail string) {
	if detail == "" {
		return
	}
	if i := words.Index(k.Choices.Words, detail); i >= 0 {
		k.Choice = k.Choices.Words[i]
	}
	k.dots, _ = words.Number(detail, 1, maxDots)
}
