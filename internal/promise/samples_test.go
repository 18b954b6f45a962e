package promise

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"regexp"
	"testing"
)

func input(name string) string { return filepath.Join("testdata", "inputs", name) }

// walkSample visits a JSON value and all inside it, with its path and the name of its type. It passes over nulls.
func walkSample(at string, value any, visit func(at, kind string, value any)) {
	switch value := value.(type) {
	case map[string]any:
		visit(at, "an object", value)
		for name, field := range value {
			walkSample(at+"."+name, field, visit)
		}
	case []any:
		visit(at, "an array", value)
		for _, item := range value {
			walkSample(at+"[]", item, visit)
		}
	case string:
		visit(at, "a string", value)
	case float64:
		visit(at, "a number", value)
	case bool:
		visit(at, "a boolean", value)
	}
}

func listSample(all facts, subject string, value any) {
	walkSample(subject, value, func(at, kind string, _ any) { all.addf("%s is seen as %s", at, kind) })
}

func samplePaths(subject string, values []any) map[string]bool {
	paths := map[string]bool{}
	for _, value := range values {
		walkSample(subject, value, func(at, _ string, _ any) { paths[at] = true })
	}
	return paths
}

// listOutput lists the JSON values that one run printed.
func listOutput(t *testing.T, all facts, subject string, out []byte) {
	t.Helper()
	for _, value := range decodeAll(t, subject, out) {
		listSample(all, subject+" $", value)
	}
}

// fixedWord matches the end of the path of a word that screens go by.
var fixedWord = regexp.MustCompile(
	`(statuses\[\]\.kind|(meters|facts|details|details\[\]\.items)\[\]\.key|requests\[\]\.stage|phase)$`)

// listFixedWords lists the values of those words in what one run printed.
func listFixedWords(t *testing.T, all facts, subject string, out []byte) {
	t.Helper()
	walkSample("", decodeAll(t, subject, out), func(at, _ string, value any) {
		if field := fixedWord.FindString(at); field != "" {
			all.addf("%s %s can be %v", subject, field, value)
		}
	})
}

func decodeAll(t *testing.T, subject string, out []byte) (values []any) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(out))
	for decoder.More() {
		var value any
		if err := decoder.Decode(&value); err != nil {
			t.Errorf("%s: %v", subject, err)
			break
		}
		values = append(values, value)
	}
	return values
}
