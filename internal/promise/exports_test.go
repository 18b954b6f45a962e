package promise

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// An exportLister lists Go names without ever naming an internal type.
type exportLister struct {
	all facts
	// public has the name by which a caller knows a type, such as snarl.View.
	public map[*types.TypeName]string
}

func listExports(t *testing.T, all facts, s *source) {
	t.Helper()
	var exported []types.Object
	for _, path := range []string{module + "/dice", module} {
		p, err := s.importer.Import(path)
		must(t, err)
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				exported = append(exported, object)
			}
		}
	}
	l := exportLister{all, map[*types.TypeName]string{}}
	for _, object := range exported {
		_, isType := object.(*types.TypeName)
		named, isNamed := types.Unalias(object.Type()).(*types.Named)
		if isType && isNamed && l.public[named.Obj()] == "" {
			l.public[named.Obj()] = qualified(object)
		}
	}
	for _, object := range exported {
		l.listObject("go "+qualified(object), object)
	}
}

func qualified(object types.Object) string { return object.Pkg().Name() + "." + object.Name() }

func (l exportLister) listObject(at string, object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		l.all.addf("%s is the constant %s, of type %s", at, object.Val().ExactString(), l.spell(object.Type()))
	case *types.Var:
		l.all.addf("%s is a variable", at)
		l.listValue(at, object.Type(), nil)
	case *types.Func:
		l.listFunc(at, object)
	case *types.TypeName:
		l.listType(at, object)
	}
}

func (l exportLister) listType(at string, name *types.TypeName) {
	typ := name.Type()
	l.listValue(at, typ, nil)
	if contract, ok := typ.Underlying().(*types.Interface); ok {
		// A new method would break every caller who implements the interface.
		var required []string
		for method := range contract.Methods() {
			required = append(required, method.Name())
		}
		l.all.addSet(at, requiresOnly, required)
	}
	errorType := types.Universe.Lookup("error").Type()
	if types.AssignableTo(types.NewPointer(typ), errorType) {
		l.all.addf("%s is an error, by pointer", at)
	}
	// The root package says that the methods of the result types, which are aliases, are not for callers.
	if name.IsAlias() && name.Pkg().Path() == module {
		return
	}
	for method := range types.NewMethodSet(types.NewPointer(typ)).Methods() {
		if method.Obj().Exported() {
			l.listFunc(at+"."+method.Obj().Name(), method.Obj())
		}
	}
	for method := range types.NewMethodSet(typ).Methods() {
		if method.Obj().Exported() {
			l.listFunc(at+"."+method.Obj().Name(), method.Obj())
			l.all.addf("%s.%s needs no pointer", at, method.Obj().Name())
		}
	}
}

func (l exportLister) listFunc(at string, function types.Object) {
	signature := function.Type().(*types.Signature)
	l.all.addf("%s is %s", at, l.spell(signature))
	// A type that has no public name is reached only through here.
	for i, value := range slices.Collect(signature.Params().Variables()) {
		l.listIfUnnamed(fmt.Sprintf("%s(parameter %d)", at, i+1), value.Type())
	}
	for i, value := range slices.Collect(signature.Results().Variables()) {
		l.listIfUnnamed(fmt.Sprintf("%s(result %d)", at, i+1), value.Type())
	}
}

func (l exportLister) listIfUnnamed(at string, typ types.Type) {
	if strings.Contains(l.spell(typ), "struct") {
		l.listValue(at, typ, nil)
	}
}

// listValue gives a type both by its public name and by its shape, so that giving it a name later loses no line.
func (l exportLister) listValue(at string, typ types.Type, within []types.Type) {
	shape := exportLister{}.spell(typ)
	l.all.addf("%s is %s", at, shape)
	l.all.addf("%s is %s", at, l.spell(typ))
	l.listInside(at, typ, within)
}

// listInside lists the fields that a type leads to. It does not enter the structs that it is already within.
func (l exportLister) listInside(at string, typ types.Type, within []types.Type) {
	typ = types.Unalias(typ)
	if named, ok := typ.(*types.Named); ok && !isOurs(named) {
		return
	}
	switch inner := typ.Underlying().(type) {
	case *types.Pointer:
		l.listInside(at, inner.Elem(), within)
	case interface{ Elem() types.Type }:
		l.listInside(at+"[]", inner.Elem(), within)
	case *types.Struct:
		if slices.Contains(within, typ) {
			return
		}
		if types.Comparable(typ) {
			l.all.addf("%s is a comparable struct", at)
		}
		l.listFields(at, inner, append(slices.Clip(within), typ))
	}
}

// listFields lists the fields of an embedded struct as the outer one's, which is how callers write them.
func (l exportLister) listFields(at string, fields *types.Struct, within []types.Type) {
	for i := range fields.NumFields() {
		field := fields.Field(i)
		path := at + "." + field.Name()
		inner, isStruct := field.Type().Underlying().(*types.Struct)
		jsonName, _, _ := strings.Cut(reflect.StructTag(fields.Tag(i)).Get("json"), ",")
		switch {
		case jsonName == "-" && field.Name() != "ID":
			// The root package says that such a field is not for callers.
		case field.Embedded() && isStruct:
			l.listFields(at, inner, within)
			if field.Exported() {
				l.all.addf("%s is embedded", path)
			}
		case field.Exported():
			l.listValue(path, field.Type(), within)
			if jsonName != "" && jsonName != "-" {
				l.all.addf("%s is %q in JSON", path, jsonName)
			}
		}
	}
}

func isOurs(named *types.Named) bool {
	return named.Obj().Pkg() != nil && isInModule(named.Obj().Pkg().Path())
}

// spell writes a type as Go does, without the names of parameters. One of ours with no public name is given by
// what it is made of, as in "named string".
func (l exportLister) spell(typ types.Type) string {
	switch typ := types.Unalias(typ).(type) {
	case *types.Named:
		return l.spellNamed(typ)
	case *types.Struct:
		return "struct"
	case *types.Interface:
		return "interface"
	case *types.Pointer:
		return "*" + l.spell(typ.Elem())
	case *types.Slice:
		return "[]" + l.spell(typ.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", typ.Len(), l.spell(typ.Elem()))
	case *types.Map:
		return "map[" + l.spell(typ.Key()) + "]" + l.spell(typ.Elem())
	case *types.Signature:
		params := l.spellAll(typesOf(typ.Params()))
		if typ.Variadic() {
			params += "..."
		}
		return "func(" + params + ") (" + l.spellAll(typesOf(typ.Results())) + ")"
	default:
		return typ.String()
	}
}

func (l exportLister) spellNamed(named *types.Named) string {
	switch {
	case l.public[named.Obj()] != "":
		return l.public[named.Obj()]
	case isOurs(named):
		return "named " + l.spell(named.Underlying())
	case named.Obj().Pkg() == nil:
		return named.Obj().Name()
	case named.TypeArgs().Len() > 0:
		return qualified(named.Obj()) + "[" + l.spellAll(slices.Collect(named.TypeArgs().Types())) + "]"
	}
	return qualified(named.Obj())
}

func (l exportLister) spellAll(list []types.Type) string {
	var spelt []string
	for _, typ := range list {
		spelt = append(spelt, l.spell(typ))
	}
	return strings.Join(spelt, ", ")
}

func typesOf(tuple *types.Tuple) []types.Type {
	var list []types.Type
	for variable := range tuple.Variables() {
		list = append(list, variable.Type())
	}
	return list
}
