package discord

import (
	"cmp"
	"slices"
	"strings"

	"github.com/disgoorg/disgo/discord"
)

// This file turns a page into messages that are within Discord's limits.

func (p *page) create(nonce string) discord.MessageCreate {
	m := discord.MessageCreate{
		Nonce: nonce, EnforceNonce: true, Components: p.rows,
		AllowedMentions: &discord.AllowedMentions{Parse: noMentions.Parse, Users: p.mentions},
	}
	for _, user := range p.mentions {
		m.Content += discord.UserMention(user) + " "
	}
	m.Embeds, m.Files = p.body()
	return m
}

// private makes a reply or a follow-up that only the user sees.
func (p *page) private() discord.MessageCreate {
	m := discord.MessageCreate{Flags: discord.MessageFlagEphemeral, Components: p.rows, AllowedMentions: &noMentions}
	m.Embeds, m.Files = p.body()
	return m
}

func (p *page) update() discord.MessageUpdate {
	embeds, files := p.body()
	return discord.MessageUpdate{
		Embeds: &embeds, Files: files, AllowedMentions: &noMentions,
		Components: new(append([]discord.LayoutComponent{}, p.rows...)), Attachments: &[]discord.AttachmentUpdate{},
	}
}

// body keeps the start and the end of a page that is too long, since the end says how things came out.
func (p *page) body() ([]discord.Embed, []*discord.File) {
	var rich, whole []string
	for _, line := range p.lines {
		rich = append(rich, line.rich)
		whole = append(whole, line.whole)
	}
	embed := discord.Embed{Description: strings.TrimSpace(strings.Join(rich, "\n")), Color: cmp.Or(p.colour, grey)}
	embed.URL = p.address
	if p.author != "" {
		embed.Author = &discord.EmbedAuthor{Name: shorten(p.author, 256)}
	}
	tooLong := len(embed.Description) > maxDescription
	if tooLong {
		head := halfPageOf(rich)
		slices.Reverse(rich)
		tail := halfPageOf(rich[:len(rich)-len(head)])
		slices.Reverse(tail)
		embed.Description = strings.Join(slices.Concat(head, []string{"…"}, tail), "\n")
	}
	if embed.Description == "" {
		embed.Description = "Done."
	}
	if !tooLong && !p.abridged {
		return []discord.Embed{embed}, nil
	}
	if p.noFile {
		embed.Footer = &discord.EmbedFooter{Text: "This is shortened, since Discord would not take it as a file."}
		return []discord.Embed{embed}, nil
	}
	embed.Footer = &discord.EmbedFooter{Text: "The full text is attached."}
	attached := shorten(strings.Join(whole, "\n"), maxAttachment) + "\n"
	// The library lists a file among a message's attachments only if it has a description.
	file := discord.NewFile("snarl.txt", "The whole result", strings.NewReader(attached))
	return []discord.Embed{embed}, []*discord.File{file}
}

// halfPageOf returns the first lines that fit in half a page.
func halfPageOf(lines []string) (some []string) {
	room := maxDescription/2 - len("\n…\n")
	for _, line := range lines {
		if len(some) == 0 {
			line = shorten(line, room-1)
		}
		room -= len(line) + 1
		if room < 0 {
			break
		}
		some = append(some, line)
	}
	return some
}

// inParts cuts a page that is too long into pages that fit, with no buttons. It is nil for any other.
func (p *page) inParts() (parts []*page) {
	room := 0
	for _, line := range p.lines {
		line.rich = shorten(line.rich, maxDescription-1)
		if room <= len(line.rich) {
			parts, room = append(parts, &page{colour: p.colour, noFile: true}), maxDescription
		}
		parts[len(parts)-1].add(line)
		room -= len(line.rich) + 1
	}
	if len(parts) < 2 {
		return nil
	}
	return parts
}

func (p *page) hasFile() bool {
	_, files := p.body()
	return len(files) > 0
}

func (p *page) withoutFile() *page {
	less := *p
	less.noFile = true
	return &less
}

// reducedTo returns a page with only a fallback text, one mention and the last buttons.
// It holds nothing that a user wrote.
func (p *page) reducedTo(fallback string) *page {
	less := &page{colour: p.colour, address: p.address, mentions: p.mentions[:min(len(p.mentions), 1)]}
	less.rows = p.rows[max(len(p.rows)-1, 0):]
	less.add(plain(fallback))
	return less
}
