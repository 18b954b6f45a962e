package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/show/offers"
)

// Discord's limits on a modal.
const (
	maxInputs = 5
	maxTitle  = 45
	maxInput  = 4000
)

// maxFormText keeps what is typed small enough for a form to hold.
const maxFormText = 500

// A textInput is one line of a modal.
type textInput struct {
	id, label, help, value string
	isOptional             bool
}

func (b textInput) component(style discord.TextInputStyle, most int) discord.LayoutComponent {
	input := discord.TextInputComponent{
		CustomID: b.id, Style: style, MaxLength: most, Required: !b.isOptional, Value: b.value,
	}
	return discord.LabelComponent{
		Label: shorten(b.label, maxTitle), Description: shorten(b.help, maxChoiceText), Component: input,
	}
}

func newModal(k key, title string, inputs ...textInput) discord.ModalCreate {
	modal := discord.ModalCreate{CustomID: k.String(), Title: shorten(title, maxTitle)}
	for _, b := range inputs[:min(len(inputs), maxInputs)] {
		modal.Components = append(modal.Components, b.component(discord.TextInputStyleShort, maxFormText))
	}
	return modal
}

// requiredTyping lists the required fields that have nothing to choose from.
func requiredTyping(offer offers.Offer) []field {
	return slices.DeleteFunc(fieldsOf(offer), func(d field) bool { return !d.Required || !d.isTyped() })
}

// typedFields lists the fields that a key's modal asks for: the one that it names, or else the required ones.
func typedFields(offer offers.Offer, k key) ([]field, error) {
	if fields := requiredTyping(offer); k.about == "" && len(fields) > 0 {
		return fields, nil
	}
	d, err := findField(offer, k.about)
	return []field{d}, err
}

// valueModal asks for the text or the numbers of a form.
func (v *visit) valueModal(ctx context.Context, k key, m *discord.Message) (discord.ModalCreate, error) {
	f, err := v.resume(ctx, m)
	if err != nil {
		return discord.ModalCreate{}, err
	}
	if f.isStale() {
		return discord.ModalCreate{}, errNoForm
	}
	offer, err := f.open(ctx)
	if err != nil {
		return discord.ModalCreate{}, err
	}
	fields, err := typedFields(offer, k)
	var inputs []textInput
	for _, d := range fields {
		inputs = append(inputs, f.inputsOf(d, k)...)
	}
	return newModal(k, offer.Label, inputs...), err
}

func (f *form) inputsOf(d field, k key) (inputs []textInput) {
	if c, isAmount := d.choice(k.more); isAmount {
		return []textInput{{id: d.id(), label: c.Label, help: "How many? 0 takes it off the list."}}
	}
	for _, unit := range d.units() {
		b := textInput{id: d.id() + unit.Name, label: d.Label + ": " + unit.Label, help: rangeInWords(unit)}
		b.value, b.isOptional = f.part(d, unit.Name), true
		inputs = append(inputs, b)
	}
	if inputs != nil {
		return inputs
	}
	b := textInput{id: d.id(), label: d.Label, help: d.Help, isOptional: !d.Required}
	if d.Kind == syntax.Number {
		b.help = strings.TrimSpace(rangeInWords(d.Param) + " " + d.Help)
	}
	b.value, _ = f.value(d).(string) // Only what was typed is shown again.
	return []textInput{b}
}

func rangeInWords(p offers.Param) string {
	if p.Min == nil || p.Max == nil {
		return ""
	}
	return fmt.Sprintf("From %d to %d.", *p.Min, *p.Max)
}

// takeTyping puts what was typed in a modal into the form. The offer then says if a value is bad.
func (f filling) takeTyping(ctx context.Context, p *page, k key, typed discord.ModalSubmitInteractionData) error {
	offer, err := f.open(ctx)
	if err != nil {
		return err
	}
	fields, err := typedFields(offer, k)
	if err != nil {
		return err
	}
	for _, d := range fields {
		if err := f.takeField(d, k, typed); err != nil {
			return err
		}
	}
	return f.draw(ctx, p)
}

func (f *form) takeField(d field, k key, typed discord.ModalSubmitInteractionData) error {
	text := strings.TrimSpace(typed.Text(d.id()))
	c, isAmount := d.choice(k.more)
	switch {
	case isAmount:
		amount, err := wholeNumber(c.Label, text)
		f.setAmount(d, c, amount)
		return err
	case k.more != "":
		return errNotOnOffer
	case d.units() != nil:
		return f.takeNumbers(d, typed)
	case text == "":
		f.set(d, nil)
	default:
		f.set(d, text)
	}
	return nil
}

func (f *form) takeNumbers(d field, typed discord.ModalSubmitInteractionData) (err error) {
	numbers := map[string]any{}
	f.set(d, nil)
	for _, unit := range d.units() {
		text := strings.TrimSpace(typed.Text(d.id() + unit.Name))
		if text == "" {
			continue
		}
		numbers[unit.Name], err = wholeNumber(unit.Label, text)
		if err != nil {
			return err
		}
		f.set(d, numbers)
	}
	return nil
}

func wholeNumber(label, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, errors.New(label + " takes a whole number")
	}
	return n, nil
}
