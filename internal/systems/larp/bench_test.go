package larp_test

import (
	"fmt"
	"strings"
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
)

// BenchmarkBystanders shows what a trial and a sheet cost among few characters and powers, and among many.
func BenchmarkBystanders(b *testing.B) {
	for _, size := range []struct{ crowds, each, powers int }{{1, 8, 10}, {6, 83, 3200}} {
		g := newGame(b, "add Ash gifts=bramble-hide", "add Bram")
		for range size.crowds {
			g.run(fmt.Sprint("add Extra count=", size.each))
		}
		var file strings.Builder
		file.WriteString("powers:\n")
		for i := range size.powers {
			fmt.Fprintf(&file, "  gift-%d: {kind: gift}\n", i)
		}
		g.Game.(common.Game).Load(rules.NewTable(nil, rules.Terms{}), rules.File{Name: "many", Text: file.String()})
		ash := g.find("Ash")
		attack := g.bind("attack Ash Bram")
		trial := rules.NewTable(stopAtOnce{}, rules.Terms{Author: rules.GM, Live: true, Trial: true})
		measure := func(what string, do func()) {
			b.Run(fmt.Sprintf("%s/%d", what, len(g.Cast())), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					do()
				}
			})
		}
		measure("trial", func() {
			trial.Reset()
			attack.Run(g.Game, trial)
		})
		measure("sheet", func() { g.Sheet(ash) })
		measure("powers", func() { g.Vocabulary("power", ash) })
		measure("validate", func() { _ = g.Validate() })
	}
}
