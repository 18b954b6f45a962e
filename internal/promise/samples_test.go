package promise

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"testing"
)

func input(name string) string { return filepath.Join("testdata", "inputs", name) }

// walkSample visits a JSON value and all inside it, with its path and the name of its type. It passes over nulls.
func walkSample(at string, value any, visit func(at, kind string)) {
	switch value := value.(type) {
	case map[string]any:
		visit(at, "an object")
		for name, field := range value {
			walkSample(at+"."+name, field, visit)
		}
	case []any:
		visit(at, "an array")
		for _, item := range value {
			walkSample(at+"[]", item, visit)
		}
	case string:
		visit(at, "a string")
	case float64:
		visit(at, "a number")
	case bool:
		visit(at, "a boolean")
	}
}

func listSample(all facts, subject string, value any) {
	walkSample(subject, value, func(at, kind string) { all.addf("%s is seen as %s", at, kind) })
}

func samplePaths(subject string, values []any) map[string]bool {
	paths := map[string]bool{}
	for _, value := range values {
		walkSample(subject, value, func(at, _ string) { paths[at] = true })
	}
	return paths
}

// listOutput lists the JSON values that one run printed.
func listOutput(t *testing.T, all facts, subject string, out []byte) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(out))
	for decoder.More() {
		var value any
		if err := decoder.Decode(&value); err != nil {
			t.Errorf("%s: %v", subject, err)
			return
		}
		listSample(all, subject+" $", value)
	}
}
