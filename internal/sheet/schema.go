package sheet

import (
	"encoding/json"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/schema"
)

// Schema returns the JSON Schema of a system's files, as Snarl spells them. An import also takes other spellings.
func Schema(system *ruleset.System) []byte {
	object := []string{"object"}
	one := &schema.Node{Ref: "#/$defs/character"}
	list := &schema.Node{Type: []string{"array"}, Items: one}
	envelope := &schema.Node{Type: object, Required: []string{"characters"}, Properties: map[string]*schema.Node{
		"snarl":      {Enum: []any{json.Number(version)}},
		"system":     {Enum: []any{system.Name}},
		"characters": list,
	}}
	character := &schema.Node{Type: object, Required: []string{"name"}, Properties: map[string]*schema.Node{
		"name": {Type: []string{"string"}},
	}}
	g := system.New()
	for _, key := range system.Files.Keys(g, g.Blank()) {
		character.Properties[key.Name] = schemaOf(key)
	}
	root := schema.Node{
		AnyOf: []*schema.Node{one, list, envelope},
		Defs:  map[string]*schema.Node{"character": character},
	}
	return root.Document("Snarl characters for " + system.Name)
}

const twoNumbers = `^\d+(/\d+)?$`

func schemaOf(key keyset.Key) *schema.Node {
	s := &schema.Node{Description: strings.TrimSpace(key.Help + " " + key.Group)}
	switch {
	case key.Parts != nil && key.Parts.Clear == nil:
		s.Type = []string{"object"}
	case key.Parts != nil && key.Amounts != nil:
		s.Type = []string{"array", "string", "object"}
	case key.Many || key.Parts != nil:
		s.Type = []string{"array", "string", "integer"}
	case key.CountsUp:
		s.Type = []string{"integer", "string"}
		s.Minimum, s.Maximum, s.Pattern = &key.Low, &key.High, twoNumbers
	case key.Kind == syntax.Number:
		s.Type = []string{"integer"}
		s.Minimum, s.Maximum = &key.Low, &key.High
	case key.Choices != nil:
		s.Enum = schema.OneOf(key.Choices).Enum
	case key.Whole != nil:
		s.Type = []string{"integer", "string", "array", "object"}
	case key.IsPoints():
		s.Type = []string{"integer", "string"}
		s.Pattern = twoNumbers
	default:
		s.Type = []string{"string", "integer"}
	}
	return s
}
