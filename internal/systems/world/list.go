package world

import (
	"bytes"
	"slices"
	"unsafe"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// An Item is a pointer to something that has an id. A list of them is kept in the order of their ids.
type Item[T any] interface {
	*T
	Identity() rules.ID
}

// Find returns the place of an id in a list, or where it would go, and whether it is there.
func Find[T any, P Item[T]](list []*T, id rules.ID) (int, bool) {
	return slices.BinarySearchFunc(list, id, func(item *T, id rules.ID) int { return int(P(item).Identity() - id) })
}

// Copies makes a shallow copy of each thing in a list.
func Copies[T any](list []*T) []*T {
	values, copies := make([]T, len(list)), make([]*T, len(list))
	for i, item := range list {
		values[i] = *item
		copies[i] = &values[i]
	}
	return copies
}

// Refill makes copies equal to their originals again, and leaves them where they are in memory.
func Refill[T any](copies, originals []*T) []*T {
	if len(copies) != len(originals) {
		return Copies(originals)
	}
	for i, original := range originals {
		*copies[i] = *original
	}
	return copies
}

// Touched lists the ids of the things that are in only one of two lists, or were written to in one.
func Touched[T any, P Item[T]](a, b []*T) []rules.ID { return differing[T, P](a, b, identical) }

func differing[T any, P Item[T]](a, b []*T, same func(x, y *T) bool) (ids []rules.ID) {
	for len(a) > 0 && len(b) > 0 {
		if a[0] == b[0] || same(a[0], b[0]) {
			a, b = a[1:], b[1:]
			continue
		}
		first, second := P(a[0]).Identity(), P(b[0]).Identity()
		ids = append(ids, min(first, second))
		if first <= second {
			a = a[1:]
		}
		if second <= first {
			b = b[1:]
		}
	}
	for _, item := range slices.Concat(a, b) {
		ids = append(ids, P(item).Identity())
	}
	return ids
}

// identical reports whether two things are the same bit for bit, without following their pointers.
// That takes a few nanoseconds, and unlike a mark that rules set, it cannot be forgotten.
// Things that are equal may still differ in their bits, which costs only a closer look.
func identical[T any](x, y *T) bool {
	bits := func(p *T) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(p)), unsafe.Sizeof(*p)) }
	return bytes.Equal(bits(x), bits(y))
}

// Excerpt returns a new list of the things that are in a part. They are not copied.
func Excerpt[T any, P Item[T]](list []*T, part ruleset.Part) (kept []*T) {
	if part.All {
		return slices.Clone(list)
	}
	for _, id := range part.IDs {
		if i, found := Find[T, P](list, id); found {
			kept = append(kept, list[i])
		}
	}
	return kept
}

// Adopt replaces, adds and removes things in a list, so that its part is a copy of another's.
// It writes to no thing that was in the list, since an excerpt may share that.
func Adopt[T any, P Item[T]](list, from []*T, part ruleset.Part) []*T {
	if part.All {
		return Copies(from)
	}
	for _, id := range part.IDs {
		at, here := Find[T, P](list, id)
		source, there := Find[T, P](from, id)
		switch {
		case here && there:
			list[at] = new(*from[source])
		case here:
			list = slices.Delete(list, at, at+1)
		case there:
			list = slices.Insert(list, at, new(*from[source]))
		}
	}
	return list
}
