package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// This file writes characters as Snarl's own YAML or JSON, or as a roster.

func (file File) tree() keyset.Field {
	characters := []keyset.Field{}
	for _, d := range file.Drafts {
		characters = append(characters, keyset.Field{Fields: fieldsWithName(d)})
	}
	return keyset.Field{Fields: []keyset.Field{
		{Key: "snarl", Text: version},
		{Key: "system", Text: file.System},
		{Key: "characters", Items: characters},
	}}
}

func fieldsWithName(d ruleset.Draft) []keyset.Field {
	return append([]keyset.Field{{Key: "name", Text: d.Name}}, d.Fields...)
}

var wholeNumber = regexp.MustCompile(`^(0|[1-9]\d{0,8})$`)

// WriteYAML writes Snarl's own format.
func (file File) WriteYAML(w io.Writer) error {
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	return cmp.Or(encoder.Encode(yamlOf(file.tree())), encoder.Close())
}

func yamlOf(f keyset.Field) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: f.Text}
	switch {
	case f.Items != nil:
		node = &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	case f.Text == "":
		node = &yaml.Node{Kind: yaml.MappingNode}
	case wholeNumber.MatchString(f.Text):
		node.Tag = "!!int"
	}
	for _, item := range f.Items {
		node.Content = append(node.Content, yamlOf(item))
		if item.Fields != nil {
			node.Style = 0
		}
	}
	for _, field := range f.Fields {
		node.Content = append(node.Content, yamlOf(keyset.Field{Text: field.Key}), yamlOf(field))
	}
	return node
}

// WriteJSON writes the same in JSON.
func (file File) WriteJSON(w io.Writer) error {
	var text bytes.Buffer
	err := json.Indent(&text, jsonOf(nil, file.tree()), "", "  ")
	if err == nil {
		_, err = fmt.Fprintln(w, text.String())
	}
	return err
}

// jsonOf keeps the keys in the sheet's order, as a map would not.
func jsonOf(out []byte, f keyset.Field) []byte {
	brackets, children := "{}", f.Fields
	switch {
	case wholeNumber.MatchString(f.Text):
		return append(out, f.Text...)
	case f.Text != "":
		quoted, _ := json.Marshal(f.Text) // A string cannot fail to marshal.
		return append(out, quoted...)
	case f.Items != nil:
		brackets, children = "[]", f.Items
	}
	out = append(out, brackets[0])
	for i, child := range children {
		if i > 0 {
			out = append(out, ',')
		}
		if f.Items == nil {
			out = append(jsonOf(out, keyset.Field{Text: child.Key}), ':')
		}
		out = jsonOf(out, child)
	}
	return append(out, brackets[1])
}

// WriteCSV writes a roster. It starts with a byte order mark, without which Excel garbles accents.
func (file File) WriteCSV(w io.Writer) error {
	rows := [][]string{{"name"}}
	for _, d := range file.Drafts {
		after := 0
		for _, f := range d.Fields {
			if i := slices.Index(rows[0], f.Key); i >= 0 {
				after = i
			} else {
				after++
				rows[0] = slices.Insert(rows[0], after, f.Key)
			}
		}
	}
	for _, d := range file.Drafts {
		cells := make([]string, len(rows[0]))
		for _, f := range fieldsWithName(d) {
			cells[slices.Index(rows[0], f.Key)] = cellOf(f)
		}
		rows = append(rows, cells)
	}
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer.WriteAll(rows)
}
