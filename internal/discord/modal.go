package discord

import (
	"context"
	"strings"

	"github.com/disgoorg/disgo/discord"
)

// modalWait bounds the work before a modal, which cannot be deferred.
const modalWait = firstAnswer / 2

// modalKey returns the key of the modal that a press asks for, if it asks for one.
func modalKey(data discord.ComponentInteractionData) (k key, opensModal bool) {
	k = parseKey(data.CustomID())
	for _, value := range chosenIn(data) {
		if what, found := strings.CutPrefix(value, openModal); found && k.does == changeForm {
			field, choice, _ := strings.Cut(what, ":")
			return key{typeValue, k.table, field, choice}, true
		}
	}
	return k, k.does == typeValue || k.does == typeDice || k.does == typeSheet
}

// chosenIn lists the options that were chosen, if a press was on a menu.
func chosenIn(data discord.ComponentInteractionData) []string {
	menu, _ := data.(discord.StringSelectMenuInteractionData)
	return menu.Values
}

// showModal answers with a modal, or else says in private why there is none. A key with no table is a command's.
func (v *visit) showModal(ctx context.Context, k key, on *discord.Message) error {
	within, cancel := context.WithTimeout(ctx, modalWait)
	defer cancel()
	var modal discord.ModalCreate
	err := catchPanic(func() (err error) {
		modal, err = v.modalOf(within, k, on)
		return err
	})
	if err != nil {
		p := &page{colour: red, lines: v.problem(err), noFile: true}
		return v.respond(ctx, discord.InteractionResponseTypeCreateMessage, p.private())
	}
	return v.respond(ctx, discord.InteractionResponseTypeModal, modal)
}

func (v *visit) modalOf(ctx context.Context, k key, on *discord.Message) (modal discord.ModalCreate, err error) {
	if k.table == 0 {
		err = v.sit(ctx)
	} else {
		err = v.sitAt(ctx, k.table)
	}
	switch {
	case err != nil:
		return modal, err
	case k.does == typeSheet:
		return v.sheetModal(k)
	case k.does == typeDice:
		return v.diceModal(ctx, k)
	}
	return v.valueModal(ctx, k, on)
}

// submit takes what was typed in a modal. The seat is checked again, since a modal can stay open for any time.
func (v *visit) submit(ctx context.Context, p *page, i discord.ModalSubmitInteraction) error {
	k := parseKey(i.Data.CustomID)
	if err := v.sitAt(ctx, k.table); err != nil {
		return err
	}
	switch k.does {
	case typeSheet:
		return v.importText(ctx, p, i.Data.Text(pastedInput))
	case typeDice:
		return v.giveDice(ctx, p, k, i.Data.Text(facesInput))
	}
	return v.fillIn(ctx, p, i.Message, func(f filling) error { return f.takeTyping(ctx, p, k, i.Data) })
}
