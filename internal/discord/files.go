package discord

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/sheet"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/textfile"
)

var (
	errNotGM     = errors.New("only the table's GM can do that")
	errNoPreview = errors.New("that preview is out of date, so nothing was imported; use /import again")
)

const (
	pastedInput = "text"
	pastedName  = "pasted text"
	// cancelMark stands in a key in place of a report's digest.
	cancelMark = "cancel"
)

// load carries out /load.
func (v *visit) load(ctx context.Context, p *page, file discord.Attachment) error {
	if !v.seat.GM {
		return errNotGM
	}
	raw, err := v.download(ctx, file, rules.MaxFileSize)
	if err != nil {
		return err
	}
	text, err := textfile.Read(bytes.NewReader(raw), rules.MaxFileSize)
	if err != nil {
		return err
	}
	load := seen.Selection{Verb: "load", Values: map[string]any{"file": rules.File{Name: file.Filename, Text: text}}}
	result, err := v.table.Do(ctx, play.Request{Seat: v.seat, Selection: &load, ID: v.requestID()})
	if err == nil {
		p.result(v.table.ID(), result)
	}
	return err
}

// importFile carries out /import with an attachment.
func (v *visit) importFile(ctx context.Context, p *page, file discord.Attachment) error {
	if !v.seat.GM {
		return errNotGM
	}
	raw, err := v.download(ctx, file, sheet.MaxSize)
	if err != nil {
		return err
	}
	return v.preview(ctx, p, preview{name: file.Filename, raw: raw})
}

// sheetModal asks for a stat block. It has the text of the preview that the key names, to be corrected.
func (v *visit) sheetModal(k key) (discord.ModalCreate, error) {
	if !v.seat.GM {
		return discord.ModalCreate{}, errNotGM
	}
	b := textInput{id: pastedInput, label: "A stat block", help: "You see what was understood before anything changes."}
	if held, found := v.previews.find(v.reader(), k.about); found && held.isPasted {
		b.value = string(held.raw)
	}
	modal := newModal(key{does: typeSheet, table: v.table.ID()}, "Import characters")
	modal.Components = append(modal.Components, b.component(discord.TextInputStyleParagraph, maxInput))
	return modal, nil
}

func (v *visit) importText(ctx context.Context, p *page, text string) error {
	if !v.seat.GM {
		return errNotGM
	}
	return v.preview(ctx, p, preview{name: pastedName, raw: []byte(text), isPasted: true})
}

// runImport reads a file and brings it to the table or, in a dry run, only says what that would do.
func (v *visit) runImport(ctx context.Context, held preview, dryRun bool) (report sheet.Report, err error) {
	err = v.compute(ctx, func() error {
		file, err := sheet.Read(held.raw, v.table.System())
		if err == nil {
			report, err = file.Import(ctx, v.table, v.seat, held.name, dryRun)
		}
		return err
	})
	return report, err
}

// preview shows what an import would do, and holds the file for the GM's answer.
func (v *visit) preview(ctx context.Context, p *page, held preview) error {
	report, err := v.runImport(ctx, held, true)
	if journal.Failed(err) {
		return err
	}
	held.id, held.by, held.at = v.ID().String(), v.reader(), time.Now()
	k := key{does: confirmImport, table: v.table.ID(), about: held.id}
	var row []discord.InteractiveComponent
	switch {
	case err != nil:
		p.colour = red
		p.lines = append(p.lines, v.problem(err)...)
		p.add(bold("Nothing was imported."))
	case report.Count(ruleset.Unchanged) == len(report.Characters):
		p.imported(report)
		p.add(bold("There is nothing to change."))
	default:
		p.colour = gold
		p.imported(report)
		p.add(bold("Nothing has changed yet."))
		k.more = digestOf(report)
		row = append(row, discord.NewSuccessButton("Import", k.String()))
		k.more = cancelMark
		row = append(row, discord.NewSecondaryButton("Cancel", k.String()))
	}
	if held.isPasted {
		correct := key{does: typeSheet, table: v.table.ID(), about: held.id}
		row = append(row, discord.NewSecondaryButton("Correct the text…", correct.String()))
	}
	if len(row) > 0 {
		v.previews.keep(held)
	}
	p.buttons(row...)
	return nil
}

func digestOf(report sheet.Report) string { return digest(fmt.Sprint(report.Characters)) }

// confirmImport imports a file, if that would still do what its preview showed.
func (v *visit) confirmImport(ctx context.Context, p *page, k key) error {
	held, found := v.previews.find(v.reader(), k.about)
	switch {
	case !v.seat.GM:
		return errNotGM
	case !found:
		return errNoPreview
	case k.more == cancelMark:
		v.previews.drop(v.reader())
		p.add(plain("Nothing was imported."))
		return nil
	}
	report, err := v.runImport(ctx, held, true)
	if err != nil || digestOf(report) != k.more {
		p.add(plain("The table has changed since that preview. This is what the import would do now."))
		return v.preview(ctx, p, held)
	}
	report, err = v.runImport(ctx, held, false)
	if err != nil {
		return err
	}
	v.previews.drop(v.reader())
	p.colour = green
	p.add(plain(report.Summary() + " One undo takes it all back."))
	return nil
}

// imported ends with the counts, since a page that is too long keeps its end.
func (p *page) imported(report sheet.Report) {
	for _, c := range report.Characters {
		p.add(bold(c.Name), plain(" · "+c.Outcome))
		var differences []string
		for _, d := range c.Differences {
			differences = append(differences, d.Plain())
		}
		if len(differences) > 0 {
			p.add(small, plain(strings.Join(differences, " · ")))
		}
		if len(c.NotUnderstood) > 0 {
			p.add(plain("⚠ Not understood, and kept as notes: " + strings.Join(c.NotUnderstood, "; ")))
		}
		for _, warning := range c.Warnings {
			p.add(plain("⚠ " + warning))
		}
	}
	for _, skipped := range report.Skipped {
		p.add(plain("⚠ Skipped: " + skipped))
	}
	p.add(plain(report.Summary()))
}
