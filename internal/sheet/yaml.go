package sheet

import (
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// parseYAML returns the file's documents.
func parseYAML(text string) (documents []keyset.Field, err error) {
	marks := 0
	for _, mark := range []string{"\n", ",", "[", "{", "- ", "? "} {
		marks += strings.Count(text, mark)
	}
	if len(text) > maxYAML || marks > maxValues {
		return nil, errors.New("YAML is limited to 1 MiB and 150,000 values; split the file")
	}
	var b budget
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, datafile.SyntaxError(err)
		}
		for _, node := range document.Content {
			root, err := b.fromYAML(node, 0)
			if err != nil {
				return nil, err
			}
			documents = append(documents, root)
		}
	}
}

func (b *budget) fromYAML(node *yaml.Node, depth int) (keyset.Field, error) {
	f := keyset.Field{Place: linePlace(node.Line), Line: node.Line}
	if err := b.spend(f.Place, depth, node.Value); err != nil {
		return f, err
	}
	if node.Kind == yaml.AliasNode {
		return b.fromYAML(node.Alias, depth+1)
	}
	children := []keyset.Field{}
	for _, node := range node.Content {
		child, err := b.fromYAML(node, depth+1)
		if err != nil {
			return f, err
		}
		children = append(children, child)
	}
	switch {
	case node.Kind == yaml.SequenceNode:
		f.Items = children
	case node.Kind == yaml.MappingNode:
		f.Fields = mappingFields(children)
	case node.Tag == "!!float":
		f.Text = withoutZeroDecimals(node.Value)
	case node.Tag != "!!null":
		f.Text = clean(node.Value)
	}
	return f, nil
}

// mappingFields pairs up a mapping's keys and values. Its own keys override those that "<<" merges in.
func mappingFields(children []keyset.Field) []keyset.Field {
	fields := []keyset.Field{}
	var merged []keyset.Field
	given := map[string]bool{}
	for pair := range slices.Chunk(children, 2) {
		if key, value := pair[0], pair[1]; key.Text == "<<" {
			for _, source := range append(value.Items, value) {
				merged = append(merged, source.Fields...)
			}
		} else {
			value.Key = key.Flat()
			value.Place, value.Line = key.Place, key.Line
			given[words.Fold(value.Key)] = true
			fields = append(fields, value)
		}
	}
	for _, field := range merged {
		if key := words.Fold(field.Key); !given[key] {
			given[key] = true
			fields = append(fields, field)
		}
	}
	return fields
}
