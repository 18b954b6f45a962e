package journal

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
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
func Diff(before, after []byte) []Change {
	return diff(nil, nil, before, after)
}

func diff(changes []Change, path []string, before, after json.RawMessage) []Change {
	if bytes.Equal(before, after) {
		return changes
	}
	old, oldOK := members(before, after)
	now, nowOK := members(after, before)
	if !oldOK || !nowOK {
		return append(changes, Change{Path: slices.Clone(path), Old: before, New: after})
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(old)), maps.Keys(now))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		changes = diff(changes, append(path, key), old[key], now[key])
	}
	return changes
}

// members splits an object, or a list by its ids. A list that is missing is an empty one.
func members(value, other json.RawMessage) (map[string]json.RawMessage, bool) {
	switch {
	case len(value) == 0:
		return nil, other[0] == '['
	case value[0] == '{':
		var fields map[string]json.RawMessage
		err := json.Unmarshal(value, &fields)
		return fields, err == nil && bytes.HasPrefix(other, []byte("{"))
	}
	var list []json.RawMessage
	if value[0] != '[' || json.Unmarshal(value, &list) != nil {
		return nil, false
	}
	byID := make(map[string]json.RawMessage, len(list))
	for _, element := range list {
		id, ok := leadingID(element)
		if !ok {
			return nil, false
		}
		byID["#"+id] = element
	}
	return byID, len(list) > 0
}

// leadingID reads the number from an object that starts {"id":7.
func leadingID(element []byte) (string, bool) {
	rest, ok := bytes.CutPrefix(element, []byte(`{"id":`))
	if !ok {
		return "", false
	}
	id := string(rest[:bytes.IndexAny(rest, ",}")])
	_, err := strconv.Atoi(id)
	return id, err == nil
}
