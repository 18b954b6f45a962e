package w20

import (
	"errors"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// A favourRow is a pack's totem as a member's file has it, under the totem's name.
type favourRow struct {
	datafile.Named
	Favour
}

// packKeys carry the pack in each member's file, so that it comes back with any of them.
func (g *Game) packKeys(c *Character) keyset.Keys {
	var rows []favourRow
	if pack := g.packCalled(c.Pack); pack.Totem != "" {
		rows = []favourRow{{datafile.Named{Name: pack.Totem}, pack.Favour}}
	}
	admit := func(row *favourRow) error {
		totem := g.data.totem(row.Name)
		if totem == nil || c.Pack == "" {
			return errors.New("it needs a pack, and a totem of the table's data")
		}
		pack := g.packCalled(c.Pack)
		pack.Totem, pack.Favour = totem.Name, row.Favour
		g.putPack(pack)
		return nil
	}
	favour := datafile.EntriesKey("pack-totem", "The pack's totem, with its ratings and what has been drawn from it.",
		&rows, admit)
	favour.Stated, favour.Lenient = rows != nil, true
	honoured := keyset.List("past-totems", "The totems that have given their Renown, which each does once.",
		&c.Bond.Honoured, words.Slug)
	honoured.Set = nil
	return keyset.Keys{
		favour, honoured,
		keyset.Words("totem-choice", "Which of the totem's boons was chosen, if it offers a choice.",
			&c.Bond.Choice),
		keyset.Shown("pack.totem", "The pack's totem.", func() string {
			return keyset.OrNone(g.packCalled(c.Pack).Totem)
		}),
		keyset.ShownNumber("pack.pool", "The points left in the pack's pools.", func() int {
			left := g.poolLeft(c)
			return left.Rage + left.Gnosis + left.Willpower
		}),
		keyset.ShownSwitch("pack.boon", "Whether the pack boon serves this one.",
			func() bool { return g.holdsBoon(c) }),
	}
}
