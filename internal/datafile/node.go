package datafile

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// This file reads and makes the nodes of the YAML library.

var errNotSingle = words.Must("must be a single value")

// textOf returns a single value in one line. It takes a list of single values, too, as the words of that line.
func textOf(node *yaml.Node) (string, error) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	parts := strings.Fields(node.Value)
	for _, item := range node.Content {
		if node.Kind != yaml.SequenceNode || item.Kind != yaml.ScalarNode {
			return "", errNotSingle
		}
		parts = append(parts, strings.Fields(item.Value)...)
	}
	text := strings.Join(parts, " ")
	if strings.ContainsFunc(text, words.Unprintable) {
		return "", words.Must("must not hold control characters")
	}
	return text, nil
}

func isEmptyText(node *yaml.Node) bool { return node.Tag == "!!str" && node.Value == "" }

// visitPairs visits a mapping, and refuses a key that comes twice.
func visitPairs(node *yaml.Node, path string, visit func(key, value *yaml.Node) error) error {
	if node.Kind != yaml.MappingNode {
		return errorAt(node, path, words.Must(`must be "key: value" lines`))
	}
	seen := map[string]int{}
	for i := 0; i < len(node.Content); i += 2 {
		key := node.Content[i]
		folded := words.Fold(key.Value)
		if line, twice := seen[folded]; twice {
			return errorAt(key, path, fmt.Errorf("%s is already given on line %d", words.Quote(key.Value), line))
		}
		seen[folded] = key.Line
		if err := visit(key, node.Content[i+1]); err != nil {
			return err
		}
	}
	return nil
}

func scalar(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

// putAt adds a value at a path of keys, and makes the mappings on the way.
func putAt(mapping *yaml.Node, path []string, value *yaml.Node) {
	if len(path) == 1 {
		mapping.Content = append(mapping.Content, scalar(path[0]), value)
		return
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if inner := mapping.Content[i+1]; mapping.Content[i].Value == path[0] && inner.Kind == yaml.MappingNode {
			putAt(inner, path[1:], value)
			return
		}
	}
	inner := &yaml.Node{Kind: yaml.MappingNode}
	mapping.Content = append(mapping.Content, scalar(path[0]), inner)
	putAt(inner, path[1:], value)
}

func nodeOf(f keyset.Field) *yaml.Node {
	if f.Fields == nil {
		return scalar(f.Flat())
	}
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, field := range f.Fields {
		node.Content = append(node.Content, nodeOf(keyset.Field{Text: field.Key}), nodeOf(field))
	}
	return node
}
