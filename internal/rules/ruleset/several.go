package ruleset

import "snarl.example/snarl/internal/rules"

// forEach makes one rule of a rule for each of several characters, who are given by their place in the list.
func forEach(cast []rules.Character, run func(g Game, t *rules.Table, i int)) func(Game, *rules.Table) {
	return func(g Game, t *rules.Table) {
		if t.Live {
			requireAllCanStart(g, t, cast, run)
		}
		t.ForEach(cast, func(i int) { run(g, t, i) })
	}
}

// requireAllCanStart finds any refusal before the first of them rolls or is asked. Otherwise an action
// could show its dice and wait for an answer, and only then turn out to be impossible.
func requireAllCanStart(g Game, t *rules.Table, cast []rules.Character, run func(Game, *rules.Table, int)) {
	start := g.Clone()
	for i, c := range cast {
		t.RequireCanStart(c, func(tried *rules.Table) { run(g, tried, i) })
		g.Reset(start)
	}
}
