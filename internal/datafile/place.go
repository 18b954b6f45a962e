package datafile

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

// A Place is where something was written. What embeds one can be checked once all files are read,
// and an error can still name its line.
type Place struct {
	File string
	Line int
	Path string
}

type placeKeeper interface{ setPlace(Place) }

func (p *Place) setPlace(place Place) { *p = place }

func (m *merger) placeOf(node *yaml.Node, path string) Place { return Place{m.file, node.Line, path} }

// IsKnown reports whether a file gave it at all.
func (p Place) IsKnown() bool { return p.Line != 0 }

// IsBundled reports whether the place is in a file that comes with Snarl.
func (p Place) IsBundled() bool { return strings.HasPrefix(p.File, bundledFolder) }

// Blame says that an error is at this place, unless it is nil or has a closer place already.
func (p Place) Blame(err error) error {
	_, isPlaced := err.(*Error) //nolint:errorlint // Only the outermost counts.
	if isPlaced || err == nil || p.Line == 0 {
		return err
	}
	return &Error{p, err}
}
