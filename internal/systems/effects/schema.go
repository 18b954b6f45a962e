package effects

import (
	"reflect"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/schema"
)

// Schema describes a game's data files. The keys of costs, modifiers and steps come from its dictionary.
func Schema[T any](base *T, d *Dictionary) *schema.Node {
	return datafile.Schema(base, d.describeField)
}

func formulaWithin(r Range) *schema.Node {
	return schema.OfType("integer", "string").Between(r.Low, r.High)
}

func (d *Dictionary) describeField(field reflect.StructField) *schema.Node {
	n := schema.OfType("object")
	n.Properties, n.Others = map[string]*schema.Node{}, schema.Nothing()
	switch open := field.Tag.Get("open"); {
	case open == "pools":
		for _, pool := range d.Pools {
			n.Properties[pool] = formulaWithin(Range{0, d.MostCost})
		}
	case open == "quantities":
		for _, q := range d.AllQuantities() {
			n.Properties[q.Name] = q.describeValue().Meaning(q.Help)
		}
		if d.Rating != nil { // Any trait can be a key, and the file itself can add traits.
			n.Others = d.Rating.describeValue().Meaning("A change to the trait of this name.")
		}
	case open == "deeds":
		for _, deed := range d.AllDeeds() {
			n.Properties[deed.Name] = schema.OfType("string", "integer", "boolean", "array").Meaning(deed.Help)
		}
	case open == "sheet":
		n.Others = schema.OfType("string", "integer", "boolean", "array").Meaning("A key of a character's sheet.")
	case field.Type == reflect.TypeFor[Formula]() && field.Name == "Difficulty":
		return formulaWithin(d.Difficulties)
	default:
		return nil
	}
	return n
}

func (q *Quantity) describeValue() *schema.Node {
	switch {
	case q == Forbids || q == Grants:
		return schema.OfType("string", "array")
	case q.Words != nil:
		return schema.OneOf(q.Words)
	}
	return formulaWithin(q.Range)
}
