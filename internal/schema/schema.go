// Package schema writes as much of JSON Schema as Snarl's files need.
package schema

import "encoding/json"

// A Node describes one value.
type Node struct {
	Version     string           `json:"$schema,omitempty"`
	Ref         string           `json:"$ref,omitempty"`
	Title       string           `json:"title,omitempty"`
	Description string           `json:"description,omitempty"`
	Type        []string         `json:"type,omitempty"`
	Enum        []any            `json:"enum,omitempty"`
	Examples    []string         `json:"examples,omitempty"`
	Minimum     *int             `json:"minimum,omitempty"`
	Maximum     *int             `json:"maximum,omitempty"`
	Pattern     string           `json:"pattern,omitempty"`
	Required    []string         `json:"required,omitempty"`
	Properties  map[string]*Node `json:"properties,omitempty"`
	// Names describes the keys of a mapping, and Others the value of any key that is not in Properties.
	Names  *Node            `json:"propertyNames,omitempty"`
	Others *Node            `json:"additionalProperties,omitempty"`
	Items  *Node            `json:"items,omitempty"`
	AnyOf  []*Node          `json:"anyOf,omitempty"`
	Not    *Node            `json:"not,omitempty"`
	Defs   map[string]*Node `json:"$defs,omitempty"`
}

// OfType describes a value that has one of some JSON types.
func OfType(types ...string) *Node { return &Node{Type: types} }

// Nothing describes a value that must not be there.
func Nothing() *Node { return &Node{Not: &Node{}} }

// OneOf describes a value that is one of some words. YAML readers differ on whether yes is a word or true,
// so where it is one of them, both are allowed.
func OneOf(choices []string) *Node {
	n := &Node{}
	for _, choice := range choices {
		n.Enum = append(n.Enum, choice)
		if choice == "yes" {
			n.Enum = append(n.Enum, true, false)
		}
	}
	return n
}

// Between bounds the value wherever it is a number.
func (n *Node) Between(low, high int) *Node {
	n.Minimum, n.Maximum = &low, &high
	return n
}

// Meaning gives the value its description.
func (n *Node) Meaning(help string) *Node {
	n.Description = help
	return n
}

// Document returns the text of a file that has the node as its root.
func (n Node) Document(title string) []byte {
	n.Version, n.Title = "https://json-schema.org/draft/2020-12/schema", title
	text, _ := json.MarshalIndent(n, "", " ") // A node holds nothing that can fail to marshal.
	return append(text, '\n')
}
