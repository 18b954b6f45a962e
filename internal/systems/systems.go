// Package systems lists the games that Snarl referees.
package systems

import (
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/kaiju"
	"snarl.example/snarl/internal/systems/larp"
	"snarl.example/snarl/internal/systems/taintedweb"
	"snarl.example/snarl/internal/systems/w20"
)

// All returns every system. The first is the default.
func All() []*ruleset.System {
	return []*ruleset.System{w20.System(), larp.System(), kaiju.System(), taintedweb.System()}
}
