package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"pgregory.net/rapid"
)

type thing struct {
	ID    int            `json:"id"`
	Name  string         `json:"name,omitempty"`
	Tags  []string       `json:"tags,omitempty"`
	Dots  map[string]int `json:"dots,omitempty"`
	Inner *thing         `json:"inner,omitempty"`
}

type world struct {
	Things []thing `json:"things,omitempty"`
}

var words3 = rapid.SampledFrom([]string{"", "a", "b/c", `"},[\`, "<é>"})

func drawWorld(t *rapid.T) []byte {
	var w world
	for id := 8; id <= 11; id++ {
		if rapid.Bool().Draw(t, "present") {
			one := thing{ID: id, Name: words3.Draw(t, "name"), Tags: rapid.SliceOfN(words3, 0, 2).Draw(t, "tags")}
			one.Dots = rapid.MapOfN(words3, rapid.IntRange(0, 2), 0, 2).Draw(t, "dots")
			if rapid.Bool().Draw(t, "nested") {
				one.Inner = &thing{Name: words3.Draw(t, "inner")}
			}
			w.Things = append(w.Things, one)
		}
	}
	state, _ := json.Marshal(w)
	return state
}

func applied(t *rapid.T, state []byte, changes []Change) []byte {
	var w world
	document, err := ParseDocument(state)
	if err == nil {
		err = document.Apply(changes)
	}
	text, _ := document.JSON()
	if err := errors.Join(err, json.Unmarshal(text, &w)); err != nil {
		t.Fatal(err)
	}
	state, _ = json.Marshal(w)
	return state
}

func TestChangesLeadThereAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, after := drawWorld(t), drawWorld(t)
		changes := Diff(before, after)
		if got := applied(t, before, changes); !bytes.Equal(got, after) {
			t.Fatalf("got %s, want %s", got, after)
		}
		document, _ := ParseDocument(after)
		for i, change := range changes {
			if !document.Holds(change) {
				t.Fatalf("%s does not hold %+v", after, change)
			}
			changes[i] = change.reversed()
		}
		if got := applied(t, after, changes); !bytes.Equal(got, before) {
			t.Fatalf("got back %s, want %s", got, before)
		}
	})
}
