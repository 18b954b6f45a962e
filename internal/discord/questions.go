package discord

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// This file shows the questions that wait for a user, and takes their answers.

// questions puts optional questions first, since answering a required one settles them too.
func (p *page) questions(table int64, questions []seen.Question) {
	for _, q := range questions {
		p.notes(q.SoFar, false)
	}
	for _, optional := range []bool{true, false} {
		for _, q := range questions {
			if q.Optional == optional {
				p.question(table, q)
			}
		}
	}
}

func (p *page) question(table int64, q seen.Question) {
	if q.ID == "" {
		p.add(plain("Waiting for " + q.For + "."))
		return
	}
	p.colour = gold
	p.add(plain("❓ "), bold(q.Text))
	if q.Odds != nil {
		for _, row := range q.Odds.Rows {
			p.add(small, bold(words.Capital(row.Answer)), plain(": "+row.Summary))
		}
	}
	switch {
	case q.Roll:
		p.add(small, plain("Give real dice with the button, or with /snarl, as in: answer 7,8,1"))
		p.buttons(discord.NewPrimaryButton("Enter the dice…", key{does: typeDice, table: table, about: q.ID}.String()))
	case q.Command:
		p.add(small, plain("Or step in, by giving the command with /act or /snarl."))
	case q.Optional:
		p.add(small, plain("Answer this one first. If you do not, the answer is "+q.Options[0]+"."))
	}
	if len(q.Options) > maxChoices || len(p.rows) == maxRows {
		p.add(small, plain("With /snarl: answer prompt="+q.ID+" "+strings.Join(q.Options, " | ")))
	}
	p.choices(table, q.ID, q.Options)
}

// choices adds a row of answers: buttons, or a menu if they are many.
func (p *page) choices(table int64, question string, answers []string) {
	k := key{does: giveAnswer, table: table, about: question}
	menu := discord.StringSelectMenuComponent{CustomID: k.String(), Placeholder: "Choose an answer"}
	var buttons []discord.InteractiveComponent
	for _, answer := range answers[:min(len(answers), maxChoices)] {
		k.more = digest(answer)
		label := shorten(words.Capital(answer), maxLabel)
		buttons = append(buttons, discord.NewPrimaryButton(label, k.String()))
		menu.Options = append(menu.Options, discord.StringSelectMenuOption{Label: label, Value: k.more})
	}
	if len(buttons) > maxButtons {
		buttons = []discord.InteractiveComponent{menu}
	}
	p.buttons(buttons...)
}

var errNotAsked = errors.New("that question does not wait for you: it is someone else's, or it is settled")

// pressQuestion gives the answer that a key holds or, if it holds none, shows the question.
func (v *visit) pressQuestion(ctx context.Context, p *page, k key) error {
	waiting, err := v.table.Do(ctx, play.Request{Seat: v.seat, Line: "pending", Odds: k.does == showQuestion})
	if err != nil {
		return err
	}
	i := slices.IndexFunc(waiting.Pending, func(q seen.Question) bool { return q.ID == k.about })
	if i < 0 {
		return errNotAsked
	}
	q := waiting.Pending[i]
	option := slices.IndexFunc(q.Options, func(option string) bool { return digest(option) == k.more })
	if k.does == giveAnswer && option >= 0 {
		return v.do(ctx, p, "answer prompt="+q.ID+" "+q.Key+"="+syntax.Typed(q.Options[option]))
	}
	sameCharacter := slices.DeleteFunc(waiting.Pending, func(other seen.Question) bool { return other.For != q.For })
	p.questions(k.table, sameCharacter)
	return nil
}

const facesInput = "faces"

// diceModal asks for a roll that was made by hand.
func (v *visit) diceModal(ctx context.Context, k key) (discord.ModalCreate, error) {
	view, err := v.table.SeenBy(ctx, v.seat)
	if err != nil {
		return discord.ModalCreate{}, err
	}
	for _, q := range view.Pending() {
		if q.ID != "" && q.ID == k.about {
			faces := textInput{id: facesInput, label: "What the dice show, such as 7 8 1", help: q.Brief}
			return newModal(k, "Real dice for "+q.For, faces), nil
		}
	}
	return discord.ModalCreate{}, errNotAsked
}

func (v *visit) giveDice(ctx context.Context, p *page, k key, faces string) error {
	values := map[string]any{"prompt": k.about, "answer": faces}
	result, err := v.table.Do(ctx, play.Request{
		Seat: v.seat, Selection: &seen.Selection{Verb: "answer", Values: values},
		ID: v.requestID(), Odds: true,
	})
	if journal.Failed(err) {
		return err
	}
	if err != nil {
		// The question's buttons come back, for another try.
		p.add(plain("✗ " + plainError(err)))
		return v.do(ctx, p, "pending")
	}
	p.result(k.table, result)
	return v.offerGo(ctx, p)
}
