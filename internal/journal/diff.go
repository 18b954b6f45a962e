package journal

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

// A Change is one value of the state, before and after. A missing value is nil.
type Change struct {
	// Path holds object keys, and "#7" for the element of a list whose id is 7.
	Path []string        `json:"path"`
	Old  json.RawMessage `json:"old,omitempty"`
	New  json.RawMessage `json:"new,omitempty"`
}

// Diff lists the changes between two documents that json.Marshal wrote. It goes
// into objects, and into lists of objects that have ids; any other list is one value.
//
// It cuts the text up itself, since it runs for every command, and decoding would be a large part of one.
func Diff(before, after []byte) []Change {
	return diff(nil, make([]string, 0, 8), before, after)
}

func diff(changes []Change, path []string, before, after []byte) []Change {
	if bytes.Equal(before, after) {
		return changes
	}
	old, oldOK := members(before, after)
	now, nowOK := members(after, before)
	if !oldOK || !nowOK {
		// The values are cloned, so that an entry does not keep two whole states in memory.
		return append(changes, Change{Path: slices.Clone(path), Old: bytes.Clone(before), New: bytes.Clone(after)})
	}
	for len(old)+len(now) > 0 {
		var was, is member
		switch {
		case len(now) == 0 || len(old) > 0 && old[0].key < now[0].key:
			was, old = old[0], old[1:]
		case len(old) == 0 || now[0].key < old[0].key:
			is, now = now[0], now[1:]
		default:
			was, old = old[0], old[1:]
			is, now = now[0], now[1:]
		}
		key := max(was.key, is.key) // One of the two may be missing, and its key is then empty.
		changes = diff(changes, append(path, key), was.value, is.value)
	}
	return changes
}

type member struct {
	key   string
	value []byte
}

// members splits an object, or a list by its ids, in the order of their keys.
// A list that is missing is an empty one.
func members(value, other []byte) (list []member, ok bool) {
	switch {
	case len(value) == 0:
		return nil, other[0] == '['
	case value[0] == '{' && bytes.HasPrefix(other, []byte("{")):
		list, ok = make([]member, 0, 24), true
	case value[0] != '[':
		return nil, false
	}
	rest := value[1 : len(value)-1]
	for len(rest) > 0 {
		var m member
		if value[0] == '{' {
			m.key, rest = keyOf(rest)
		} else {
			m.key = leadingID(rest)
			if m.key == "" {
				return nil, false
			}
		}
		end := valueEnd(rest)
		m.value, rest = rest[:end], rest[min(end+1, len(rest)):]
		list = append(list, m)
		ok = true
	}
	slices.SortFunc(list, func(a, b member) int { return strings.Compare(a.key, b.key) })
	return list, ok
}

// keyOf takes "key": off the start of a member.
func keyOf(text []byte) (key string, rest []byte) {
	end := stringEnd(text, 0)
	if bytes.IndexByte(text[:end], '\\') < 0 {
		return string(text[1:end]), text[end+2:]
	}
	var unescaped string
	_ = json.Unmarshal(text[:end+1], &unescaped) // It cannot fail, since json.Marshal wrote the text.
	return unescaped, text[end+2:]
}

// stringEnd finds the quote that closes the one at start.
func stringEnd(text []byte, start int) int {
	i := start + 1
	for ; text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}

// valueEnd finds the comma after the first value, or the end.
func valueEnd(text []byte) int {
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i = stringEnd(text, i)
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		case ',':
			if depth == 0 {
				return i
			}
		}
	}
	return len(text)
}

// leadingID gives "#7" for an object that starts {"id":7, and else "".
func leadingID(element []byte) string {
	rest, ok := bytes.CutPrefix(element, []byte(`{"id":`))
	digits := len(rest) - len(bytes.TrimLeft(rest, "0123456789"))
	if !ok || digits == 0 {
		return ""
	}
	return "#" + string(rest[:digits])
}
