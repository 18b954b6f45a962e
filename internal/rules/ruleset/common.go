package ruleset

import (
	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
)

// Common is the part of a game that is the same in every system. Each game embeds it.
type Common struct {
	Clock rules.Clock `json:"clock"`
	Scene int         `json:"scene"`
	// LastID only ever grows, even through undo, so that no id is used twice.
	LastID rules.ID `json:"last_id,omitempty"`
	// PromptTimeout is in real time. 0 waits for ever.
	PromptTimeout   rules.Span  `json:"prompt_timeout,omitempty"`
	EnteredDice     EnteredDice `json:"entered_dice,omitempty"`
	PlayerModifiers Leeway      `json:"player_modifiers,omitempty"`
	// DiceDialect is the roller whose reading of dice notation the table follows.
	DiceDialect dice.Dialect `json:"dice_dialect,omitempty"`
	// OpenOdds shows players the GM's odds.
	OpenOdds bool `json:"open_odds,omitempty"`
	// ApprovesXP makes what a player buys with XP wait for the GM.
	ApprovesXP    bool `json:"approves_xp,omitempty"`
	SessionsEnded int  `json:"sessions_ended,omitempty"`
	// Requests and SideScenes are replaced, never changed in place.
	Requests   []Request   `json:"requests,omitempty"`
	SideScenes []SideScene `json:"side_scenes,omitempty"`
}

// NewCommon starts a table at dusk, in its first scene.
func NewCommon() Common { return Common{Clock: rules.Dusk, Scene: 1} }

// Session is the number of the present session, from 1.
func (c *Common) Session() int { return c.SessionsEnded + 1 }

// Shared lets whatever embeds a Common be a [Game].
func (c *Common) Shared() *Common { return c }

// When gives the clock and the scene as facts.
func (c *Common) When() []display.Item {
	clock := display.Seconds("clock", rules.Span(c.Clock)).Reading(c.Clock.String())
	return []display.Item{clock, display.Number("scene", c.Scene)}
}

// NewID returns an id that the table has never used.
func (c *Common) NewID() rules.ID {
	c.LastID++
	return c.LastID
}
