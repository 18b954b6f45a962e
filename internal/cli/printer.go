package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// A printer writes for people. Its styles are the terminal's own sixteen colours, which suit any theme.
type printer struct {
	out    io.Writer
	colour bool
	// terminal gives the width to wrap at. It is nil for a pipe, where lines stay whole.
	terminal *os.File

	bold, faint, good, bad, ask, cool paint
	// paper is white on black in any theme, as a QR code needs.
	paper paint
}

// A paint styles text, and first makes it harmless to a terminal.
type paint struct{ style *lipgloss.Style }

func (p paint) Render(text string) string {
	text = printable(text)
	if p.style == nil || text == "" {
		return text
	}
	return p.style.Render(text)
}

// printable keeps stored or typed text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case words.Unprintable(r):
			return '\ufffd'
		}
		return r
	}, text)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (a *app) printer() *printer {
	p := &printer{out: a.out}
	if !isTerminal(a.out) {
		return p
	}
	p.terminal, _ = a.out.(*os.File)
	p.colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	if !p.colour {
		return p
	}
	lipgloss.EnableLegacyWindowsANSI(p.terminal)
	plain := lipgloss.NewStyle()
	p.bold = paint{new(plain.Bold(true))}
	p.faint = paint{new(plain.Faint(true))}
	p.good = paint{new(plain.Foreground(lipgloss.Green).Bold(true))}
	p.bad = paint{new(plain.Foreground(lipgloss.Red).Bold(true))}
	p.ask = paint{new(plain.Foreground(lipgloss.Yellow).Bold(true))}
	p.cool = paint{new(plain.Foreground(lipgloss.Cyan))}
	p.paper = paint{new(plain.Foreground(lipgloss.BrightWhite).Background(lipgloss.Black))}
	return p
}

func (p *printer) width() int {
	if p.terminal != nil {
		if width, _, err := term.GetSize(int(p.terminal.Fd())); err == nil && width >= 30 {
			return min(width, 120)
		}
	}
	return 0
}

// line writes text after a lead, and wraps it under its own start.
func (p *printer) line(lead, text string) {
	indent := lipgloss.Width(lead)
	if room := p.width() - indent; room >= 20 {
		text = strings.ReplaceAll(wrap(text, room), "\n", "\n"+strings.Repeat(" ", indent))
	}
	fmt.Fprintln(p.out, strings.TrimRight(lead+strings.ReplaceAll(text, noBreakSpace, " "), " "))
}

// noBreakSpace is a space at which a line does not wrap.
const noBreakSpace = "\u00a0"

// wrap breaks only at spaces, so that a rule's id or a command stays in one piece.
func wrap(text string, room int) string {
	var wrapped strings.Builder
	used := 0
	for i, word := range strings.Split(text, " ") {
		width := lipgloss.Width(word)
		switch {
		case i > 0 && width > 0 && used+1+width > room:
			wrapped.WriteByte('\n')
			used = 0
		case i > 0:
			wrapped.WriteByte(' ')
			used++
		}
		wrapped.WriteString(word)
		used += width
	}
	return wrapped.String()
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-lipgloss.Width(text)))
}

// list writes names and their values in two columns.
func (p *printer) list(group display.Group) {
	indent, width := "", 0
	if group.Title != "" {
		indent = "  "
		p.line("", p.bold.Render(group.Title))
	}
	for _, item := range group.Items {
		width = max(width, lipgloss.Width(item.Name))
	}
	for _, item := range group.Items {
		p.line(indent+pad(p.cool.Render(item.Name), width+2), printable(item.Value))
	}
}
