package promise

import (
	"slices"
	"strconv"
	"strings"

	jsonschema "snarl.example/snarl/internal/schema"
)

// A dataFile lists the keys of a game's data files, and the entries that its base file names, from their schema.
// The loader is held to that schema by a test of the manual.
type dataFile struct {
	all  facts
	defs map[string]*jsonschema.Node
}

func listDataFile(all facts, subject string, root *jsonschema.Node) {
	dataFile{all, root.Defs}.list(subject, root, nil)
}

// list does not enter the definitions that it is already within.
func (d dataFile) list(at string, n *jsonschema.Node, within []string) {
	d.all.addf("%s", at)
	for _, choice := range n.Enum {
		if word, isWord := choice.(string); isWord {
			d.all.addChoices(at, []string{word})
		}
	}
	if n.Minimum != nil {
		d.all.addRange(at, strconv.Itoa(*n.Minimum), strconv.Itoa(*n.Maximum))
	}
	for key, value := range n.Properties {
		d.list(at+"."+key, value, within)
	}
	switch {
	case n.Ref != "" && !slices.Contains(within, n.Ref):
		d.list(at, d.defs[strings.TrimPrefix(n.Ref, "#/$defs/")], append(slices.Clip(within), n.Ref))
	case n.AnyOf != nil:
		d.list(at+"[]", n.AnyOf[0].Items, within)
	case n.Names != nil:
		d.listEntries(at, n.Names)
		d.list(at+".*", n.Others, within)
	}
}

func (d dataFile) listEntries(at string, names *jsonschema.Node) {
	if names.Enum == nil {
		d.all.addf("%s takes new entries", at)
	}
	for _, name := range names.Enum {
		d.all.addf("%s has the entry %s", at, name)
	}
	for _, name := range names.Examples {
		d.all.addf("%s has the entry %s", at, name)
	}
}
