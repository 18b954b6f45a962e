package sheet

import (
	"encoding/json"
	"fmt"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A schema is as much of JSON Schema as a sheet needs.
type schema struct {
	Version     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []any              `json:"enum,omitempty"`
	Minimum     *int               `json:"minimum,omitempty"`
	Maximum     *int               `json:"maximum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Defs        map[string]*schema `json:"$defs,omitempty"`
}

// Schema returns the JSON Schema of a system's files, as Snarl spells them. An import also takes other spellings.
func Schema(system *ruleset.System) []byte {
	object := []string{"object"}
	one := &schema{Ref: "#/$defs/character"}
	list := &schema{Type: []string{"array"}, Items: one}
	envelope := &schema{Type: object, Required: []string{"characters"}, Properties: map[string]*schema{
		"snarl":      {Enum: []any{json.Number(version)}},
		"system":     {Enum: []any{system.Name}},
		"characters": list,
	}}
	character := &schema{Type: object, Required: []string{"name"}, Properties: map[string]*schema{
		"name": {Type: []string{"string"}},
	}}
	g := system.New()
	for _, key := range system.Files.Keys(g, g.Blank()) {
		character.Properties[key.Name] = schemaOf(key)
	}
	root := schema{
		Version: "https://json-schema.org/draft/2020-12/schema",
		Title:   "Snarl characters for " + system.Name,
		AnyOf:   []*schema{one, list, envelope},
		Defs:    map[string]*schema{"character": character},
	}
	text, _ := json.MarshalIndent(root, "", " ") // A schema holds nothing that can fail to marshal.
	return append(text, '\n')
}

func schemaOf(key keyset.Key) *schema {
	s := &schema{Description: strings.TrimSpace(key.Help + " " + key.Group)}
	var low, high int
	_, notNumber := fmt.Sscanf(key.Takes, "%d to %d", &low, &high)
	switch {
	case key.Parts != nil && key.Parts.Clear == nil:
		s.Type = []string{"object"}
	case key.Takes == "a list":
		s.Type = []string{"array", "string", "integer"}
	case notNumber == nil:
		s.Type = []string{"integer"}
		s.Minimum, s.Maximum = &low, &high
	case key.Choices != nil:
		for _, choice := range key.Choices {
			s.Enum = append(s.Enum, choice)
			if choice == "yes" {
				s.Enum = append(s.Enum, true, false)
			}
		}
	case key.Whole != nil:
		s.Type = []string{"integer", "string", "array", "object"}
	case strings.HasPrefix(key.Takes, "current/permanent"):
		s.Type = []string{"integer", "string"}
		s.Pattern = `^\d+(/\d+)?$`
	default:
		s.Type = []string{"string", "integer"}
	}
	return s
}
