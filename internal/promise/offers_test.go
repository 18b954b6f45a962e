package promise

import "testing"

// A param is as much of an offer's parameter as the listing reads.
type param struct {
	Name, Kind              string
	Required, Many, Several bool
	Fields                  []param
}

// listOffer lists the values that a screen may send with a verb. Their names need not be those of a typed line.
func listOffer(t *testing.T, all facts, game string, tb table, verb string) {
	t.Helper()
	var offer struct {
		Verb           string
		Params, Extras []param
	}
	tb.server.call(t, tb.path+"/offers", map[string]string{"verb": verb}, &offer)
	if offer.Verb == "" {
		return
	}
	subject := game + " offer " + verb
	var required []string
	for _, p := range offer.Params {
		listParam(all, subject+" "+p.Name, p)
		if p.Required {
			required = append(required, p.Name)
		}
	}
	all.addSet(subject, requiresOnly, required)
	for _, p := range offer.Extras {
		listParam(all, game+" offer extra "+p.Name, p)
	}
}

func listParam(all facts, subject string, p param) {
	all.addf("%s is of the kind %s", subject, p.Kind)
	if p.Many || p.Several {
		all.addf("%s takes a list", subject)
	}
	for _, field := range p.Fields {
		all.addf("%s has the field %s", subject, field.Name)
	}
}
