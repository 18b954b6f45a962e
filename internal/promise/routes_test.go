package promise

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
)

// A document is as much of an OpenAPI document as the listing reads.
type document struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	OperationID string
	Security    []any
	Parameters  []struct {
		In, Name          string
		Required, Explode bool
		Schema            *schema
	}
	RequestBody struct {
		Required bool
		Content  content
	}
	Responses map[string]struct {
		Content content
		Headers map[string]any
	}
}

// content has a schema for each media type.
type content map[string]struct{ Schema *schema }

type schema struct {
	Ref                 string `json:"$ref"`
	Type                typeNames
	Format, Pattern     string
	Properties          map[string]*schema
	Required            []string
	Items               *schema
	AnyOf               []*schema
	Enum                []any
	Default             any
	Minimum, Maximum    json.Number
	MinLength, MinItems json.Number
	MaxLength, MaxItems json.Number
	// AdditionalProperties is a schema for a map, and true or false for a struct.
	AdditionalProperties json.RawMessage
}

// typeNames reads one name, or a list of them.
type typeNames []string

func (names *typeNames) UnmarshalJSON(text []byte) error {
	if text[0] != '[' {
		text = slices.Concat([]byte("["), text, []byte("]"))
	}
	return json.Unmarshal(text, (*[]string)(names))
}

func readDocument(t *testing.T, s *server) *document {
	t.Helper()
	doc := &document{}
	s.call(t, apiRoot+"/openapi.json", nil, doc)
	return doc
}

func listRoutes(t *testing.T, all facts, s *server) {
	t.Helper()
	doc := readDocument(t, s)
	for path, methods := range doc.Paths {
		for method, op := range methods {
			route := "http " + strings.ToUpper(method) + " " + path
			all.addf("%s", route)
			all.addf("%s has the operation id %s", route, op.OperationID)
			doc.listRequest(all, route, op)
			doc.listResponses(all, route, op)
		}
	}
	// The document leaves this route out.
	var health any
	s.call(t, "/healthz", nil, &health)
	listSample(all, "http GET /healthz response $", health)
}

func (doc *document) listRequest(all facts, route string, op operation) {
	var required []string
	if len(op.Security) > 0 {
		required = append(required, "token")
	}
	for _, p := range op.Parameters {
		subject := route + " " + p.In + " " + p.Name
		doc.walk(subject, p.Schema, nil, all.addAccepted)
		if p.Explode {
			all.addf("%s can be repeated", subject)
		}
		if p.Required {
			required = append(required, p.In+":"+p.Name)
		}
	}
	if op.RequestBody.Required {
		required = append(required, "body")
	}
	all.addSet(route, requiresOnly, required)
	for mediaType, body := range op.RequestBody.Content {
		all.addf("%s request can be %s", route, mediaType)
		doc.walk(route+" request $", body.Schema, nil, all.addAccepted)
	}
}

func (doc *document) listResponses(all facts, route string, op operation) {
	for status, response := range op.Responses {
		subject := route + " response " + status
		all.addf("%s", subject)
		for header := range response.Headers {
			all.addf("%s has the header %s", subject, header)
		}
		for mediaType, body := range response.Content {
			all.addf("%s can be %s", subject, mediaType)
			doc.walk(subject+" $", body.Schema, nil, all.addGiven)
		}
	}
}

// walk visits a schema and all inside it. It does not enter the schemas that it is already within.
func (doc *document) walk(at string, s *schema, within []string, visit func(at string, s *schema)) {
	if s == nil {
		return
	}
	if s.Ref != "" {
		if !slices.Contains(within, s.Ref) {
			doc.walk(at, doc.Components.Schemas[path.Base(s.Ref)], append(slices.Clip(within), s.Ref), visit)
		}
		return
	}
	visit(at, s)
	for name, property := range s.Properties {
		doc.walk(at+"."+name, property, within, visit)
	}
	doc.walk(at+"[]", s.Items, within, visit)
	values := &schema{}
	if json.Unmarshal(s.AdditionalProperties, values) == nil {
		doc.walk(at+".*", values, within, visit)
	}
}

// addAccepted lists what a client may send. The server may come to take more, and never less.
func (f facts) addAccepted(at string, s *schema) {
	for _, name := range s.Type {
		f.addf("%s takes %s", at, name)
		switch name {
		case "object":
			f.addSet(at, requiresOnly, s.Required)
		case "integer", "number":
			f.addRange(at, s.Minimum.String(), s.Maximum.String())
		case "array":
			f.addRange(at+" length", s.MinItems.String(), s.MaxItems.String())
		case "string":
			f.addRange(at+" length", s.MinLength.String(), s.MaxLength.String())
			if s.Enum == nil && s.Pattern == "" {
				f.addf("%s takes any text", at)
			}
		}
	}
	f.addChoices(at, enumOf(s))
	if s.Default != nil {
		f.addf("%s defaults to %v", at, s.Default)
	}
}

// addGiven lists what a client may count on reading.
func (f facts) addGiven(at string, s *schema) {
	types := s.Type
	if len(types) == 0 {
		types = typeNames{"anything"}
	}
	f.addSet(at, isOneOf, types)
	f.addChoices(at, enumOf(s))
	if s.Format == "date-time" {
		f.addf("%s is a date and time", at)
	}
	for _, name := range s.Required {
		f.addf("%s.%s is always present", at, name)
	}
}

func enumOf(s *schema) []string {
	var choices []string
	for _, value := range s.Enum {
		choices = append(choices, fmt.Sprint(value))
	}
	return choices
}
