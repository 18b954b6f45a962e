package discord

import (
	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/snowflake/v2"
)

// Discord's limits. Text is counted in bytes, which is never less than Discord counts.
const (
	maxDescription = 4000
	maxAttachment  = 8 << 20
	maxRows        = 5
	maxButtons     = 5
	maxLabel       = 80
)

// Colours of an embed's edge.
const (
	grey  = 0x596377
	red   = 0xd23c31
	gold  = 0xf2bd55
	green = 0x6fd096
)

// A page is one message being written. What does not fit is attached as a file.
type page struct {
	lines []span
	// abridged is set if a line shows less than it holds.
	abridged bool
	// noFile is set where Discord takes none.
	noFile bool
	// address holds the state of a form. Discord hands it back with each press, and shows it to nobody.
	address  string
	author   string
	colour   int
	mentions []snowflake.ID
	rows     []discord.LayoutComponent
}

func (p *page) add(spans ...span) { p.lines = append(p.lines, joined(spans...)) }

func (p *page) buttons(row ...discord.InteractiveComponent) {
	if len(row) > 0 && len(p.rows) < maxRows {
		p.rows = append(p.rows, discord.NewActionRow(row...))
	}
}

// ownViewButton adds the button that shows a message's subject in private, as the seat of whoever presses it sees it.
func (p *page) ownViewButton(k key) { p.buttons(discord.NewSecondaryButton("As I see it", k.String())) }
