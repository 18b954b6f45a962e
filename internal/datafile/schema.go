package datafile

import (
	"encoding"
	"reflect"
	"strings"

	"snarl.example/snarl/internal/schema"
	"snarl.example/snarl/internal/words"
)

// Schema describes the files that [MergeAll] can lay over some data, in their usual spelling. Refine describes a
// field whose type does not say enough, as that of [Pairs] does not, and gives nil for any other.
func Schema[T any](base *T, refine func(reflect.StructField) *schema.Node) *schema.Node {
	d := describer{refine: refine, defs: map[string]*schema.Node{}}
	root := d.mapping(reflect.ValueOf(base).Elem())
	root.Defs = d.defs
	return root
}

type describer struct {
	refine func(reflect.StructField) *schema.Node
	// defs has each named struct once, since a step can hold steps.
	defs map[string]*schema.Node
}

func (d describer) value(value reflect.Value, tag reflect.StructTag) *schema.Node {
	t := value.Type()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	pointer := reflect.New(t).Interface()
	if enum, isEnum := pointer.(interface{ Choices() []string }); isEnum {
		return schema.OneOf(enum.Choices())
	}
	_, readsItself := pointer.(encoding.TextUnmarshaler)
	_, keepsPlace := pointer.(placeKeeper)
	switch {
	case readsItself && keepsPlace:
		return schema.OfType("string", "integer", "array")
	case readsItself || t.Kind() == reflect.String:
		return schema.OfType("string", "integer")
	case t.Kind() == reflect.Bool:
		return schema.OneOf([]string{"yes", "no"})
	case t.Kind() == reflect.Int:
		return schema.OfType("integer").Between(words.Range(tag))
	case t.Kind() == reflect.Struct:
		return d.reference(t)
	case isRow(t.Elem()):
		return d.entries(value, tag)
	}
	return d.list(t.Elem(), tag)
}

func (d describer) reference(t reflect.Type) *schema.Node {
	name := strings.ToLower(strings.TrimSuffix(t.Name(), "Row"))
	if name == "" {
		return d.mapping(reflect.Zero(t))
	}
	if d.defs[name] == nil {
		d.defs[name] = &schema.Node{}
		*d.defs[name] = *d.mapping(reflect.Zero(t))
	}
	return &schema.Node{Ref: "#/$defs/" + name}
}

func (d describer) mapping(value reflect.Value) *schema.Node {
	l := layoutOf(value.Type())
	n := &schema.Node{Properties: map[string]*schema.Node{}, Others: schema.Nothing()}
	if l.rest != nil {
		n = d.refine(value.Type().FieldByIndex(l.rest))
	}
	n.Type = []string{"object"}
	for i, field := range l.fields {
		described := d.refine(field)
		if described == nil {
			described = d.value(value.FieldByIndex(field.Index), field.Tag)
		}
		n.Properties[l.keys.names[i]] = described.Meaning(field.Tag.Get("help"))
	}
	if isRow(value.Type()) {
		const help = "Whether it keeps nothing of an earlier entry of this name."
		n.Type = append(n.Type, "null")
		n.Properties[anewKey] = schema.OneOf([]string{"yes", "no"}).Meaning(help)
	}
	return n
}

// entries gives the names that the data has already. They are the only ones allowed if the list is fixed.
func (d describer) entries(rows reflect.Value, tag reflect.StructTag) *schema.Node {
	var names []string
	for i := range rows.Len() {
		names = append(names, nameField(rows.Index(i)).String())
	}
	n := schema.OfType("object")
	n.Names, n.Others = &schema.Node{Examples: names}, d.reference(rows.Type().Elem())
	if isFixed(tag) {
		n.Names = schema.OneOf(names)
	}
	return n
}

// list allows one item alone, and single values with commas between them.
func (d describer) list(item reflect.Type, tag reflect.StructTag) *schema.Node {
	sequence := schema.OfType("array")
	sequence.Items = d.value(reflect.Zero(item), tag)
	alone := sequence.Items
	if alone.Ref == "" && alone.Properties == nil {
		alone = schema.OfType("string", "integer")
	}
	return &schema.Node{AnyOf: []*schema.Node{sequence, alone}}
}
