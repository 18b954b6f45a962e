package journal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A Document is a state that changes can be applied to, whatever its system.
type Document struct {
	root any
}

// ParseDocument reads a state.
func ParseDocument(state []byte) (*Document, error) {
	root, err := decode(state)
	return &Document{root}, err
}

// JSON writes the state.
func (d *Document) JSON() ([]byte, error) { return json.Marshal(d.root) }

func decode(value []byte) (tree any, err error) {
	if len(value) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(value))
		decoder.UseNumber()
		err = decoder.Decode(&tree)
	}
	if bytes.Contains(value, []byte("null")) {
		dropNulls(tree)
	}
	return tree, err
}

// dropNulls makes a null the same as a value that is left out, since a change cannot tell them apart.
func dropNulls(node any) {
	switch node := node.(type) {
	case map[string]any:
		for key, value := range node {
			if value == nil {
				delete(node, key)
			}
			dropNulls(value)
		}
	case []any:
		for _, element := range node {
			dropNulls(element)
		}
	}
}

// Apply makes changes.
func (d *Document) Apply(changes []Change) error {
	for _, change := range changes {
		value, err := decode(change.New)
		if err == nil {
			d.root, err = put(d.root, change.Path, value)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", strings.Join(change.Path, "/"), err)
		}
	}
	return nil
}

// Holds reports whether the value that a change left is still there.
func (d *Document) Holds(change Change) bool {
	want, err := decode(change.New)
	node := d.root
	for i, key := range change.Path {
		if node == nil && i > 0 && !strings.HasPrefix(key, "#") {
			return false // The object that held the value is gone.
		}
		node = child(node, key)
	}
	return err == nil && reflect.DeepEqual(node, want)
}

// reversed is the change that takes this one back.
func (c Change) reversed() Change { return Change{Path: c.Path, Old: c.New, New: c.Old} }

func child(node any, key string) any {
	switch node := node.(type) {
	case map[string]any:
		return node[key]
	case []any:
		if i, found := findID(node, key); found {
			return node[i]
		}
	}
	return nil
}

func findID(list []any, key string) (int, bool) {
	id, _ := strconv.Atoi(strings.TrimPrefix(key, "#"))
	return slices.BinarySearchFunc(list, id, func(element any, id int) int {
		number, _ := child(element, "id").(json.Number)
		has, _ := strconv.Atoi(string(number))
		return has - id
	})
}

// put returns node with value at path. A nil value removes what is there.
func put(node any, path []string, value any) (any, error) {
	if len(path) == 0 {
		return value, nil
	}
	key := path[0]
	inner, err := put(child(node, key), path[1:], value)
	if err != nil {
		return nil, err
	}
	if list, ok := node.([]any); (ok || node == nil) && strings.HasPrefix(key, "#") {
		return putElement(list, key, inner), nil
	}
	object, ok := node.(map[string]any)
	switch {
	case node == nil:
		object = map[string]any{}
	case !ok:
		return nil, fmt.Errorf("%s has no place in the state", key)
	}
	object[key] = inner
	if inner == nil {
		delete(object, key)
	}
	return object, nil
}

func putElement(list []any, key string, element any) any {
	i, found := findID(list, key)
	if found {
		list = slices.Delete(list, i, i+1)
	}
	if element != nil {
		list = slices.Insert(list, i, element)
	}
	if len(list) == 0 {
		return nil
	}
	return list
}
