package discord

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/offers"
)

const (
	// fieldRows leaves a row for the other fields, and one for the buttons.
	fieldRows = maxRows - 2
	// forceExtra is the GM's reason for going through a rule.
	forceExtra = "force"
)

// draw shows the form as it stands.
func (f filling) draw(ctx context.Context, p *page) error {
	if f.Verb == "" {
		return f.drawActions(ctx, p, f.view, f.form)
	}
	var offer offers.Offer
	err := f.compute(ctx, func() (err error) {
		offer, err = f.table.OpenOffer(ctx, f.seat, f.Selection, offers.AllOdds)
		return err
	})
	if err != nil {
		return err
	}
	fields := fieldsOf(offer)
	p.add(bold(f.character().Who().Name + ": " + offer.Label))
	p.add(small, plain(offer.Help))
	for _, d := range fields {
		isInTitle := d.Name == grammar.ActorKey && f.value(d) == f.Who
		if given := f.inWords(d); given != "" && !isInTitle {
			p.add(plain(d.Label+": "), bold(given))
		}
	}
	p.terms(offer)
	f.drawFields(p, fields, offer.Cost)
	p.buttons(f.lastRow(offer)...)
	p.address, err = f.address()
	return err
}

// drawFields gives the fields that matter most a menu each, and the verb's flags a row. The rest share one menu.
func (f filling) drawFields(p *page, fields []field, cost []rules.Cost) {
	shown := map[string]bool{}
	for _, d := range f.fieldsWithMenus(fields) {
		shown[d.id()] = true
		p.menu(f.form, f.choicesMenu(d))
	}
	var flags []discord.InteractiveComponent
	for _, d := range fields {
		if d.Kind == syntax.Flag && !d.isExtra && len(flags) < maxButtons && len(p.rows) < fieldRows {
			shown[d.id()] = true
			flags = append(flags, f.flagButton(d, cost))
		}
	}
	p.buttons(flags...)
	more := menu{id: formKey(f.table.ID(), stepMore, ""), placeholder: "More options…"}
	for _, d := range fields {
		value := d.id()
		if d.isTyped() {
			value = openModal + value
		}
		if !shown[d.id()] {
			label := strings.TrimSuffix(d.Label+": "+f.inWords(d), ": ")
			more.options = append(more.options, option(label, d.Help, value))
		}
	}
	p.menu(f.form, more)
}

// fieldsWithMenus lists the fields that get a menu of their own: the one that was asked for, those that are
// required or go with a choice that was made, and the verb's first option. They stay in the verb's order.
func (f filling) fieldsWithMenus(fields []field) []field {
	var taken []string
	for _, d := range fields {
		for _, c := range d.Choices {
			if f.hasChosen(d, c) {
				taken = append(taken, c.Takes...)
			}
		}
	}
	var asked, missing, needed, optional []string
	for _, d := range fields {
		switch isNeeded := d.Required || slices.Contains(taken, d.Name); {
		case d.Kind == syntax.Flag || d.isTyped():
		case d.id() == f.Focus:
			asked = append(asked, d.id())
		case d.Name == grammar.ActorKey:
		case isNeeded && f.value(d) == nil:
			missing = append(missing, d.id())
		case isNeeded:
			needed = append(needed, d.id())
		case optional == nil && d.within == "" && !d.isExtra:
			optional = append(optional, d.id())
		}
	}
	ids := slices.Concat(asked, missing, needed, optional)
	ids = ids[:min(len(ids), fieldRows)]
	return slices.DeleteFunc(slices.Clone(fields), func(d field) bool { return !slices.Contains(ids, d.id()) })
}

func (f filling) choicesMenu(d field) menu {
	m := menu{id: formKey(f.table.ID(), stepPick, d.id()), placeholder: d.Label}
	m.takesSeveral, m.takesNone = d.takesSeveral(), !d.Required || d.takesSeveral()
	for _, c := range d.ordered() {
		help := cmp.Or(c.Help, c.Group)
		o := option(cmp.Or(c.Label, d.Label), termsInWords(c.Terms, help), digest(valueOf(c)))
		if d.Kind == syntax.Amounts {
			o.Value = openModal + d.id() + ":" + o.Value // The modal asks how many.
		} else {
			o.Default = f.hasChosen(d, c)
		}
		m.options = append(m.options, o)
	}
	if d.Kind == syntax.Text || d.Kind == syntax.Amounts {
		m.last = option("Something else…", "Write it yourself.", openModal+d.id())
	}
	return m
}

// flagButton shows what the command would cost with a flag, if that is not what it costs already.
func (f filling) flagButton(d field, cost []rules.Cost) discord.InteractiveComponent {
	label := d.Label
	if len(d.Choices) > 0 && !slices.Equal(d.Choices[0].Cost, cost) {
		label = dotted(label, costInWords(d.Choices[0].Cost))
	}
	id := formKey(f.table.ID(), stepMore, d.id())
	if f.value(d) != nil {
		return discord.NewPrimaryButton(shorten("✓ "+label, maxLabel), id)
	}
	return discord.NewSecondaryButton(shorten(label, maxLabel), id)
}

func (f filling) lastRow(offer offers.Offer) []discord.InteractiveComponent {
	table := f.table.ID()
	canForce := offer.Barred != nil && offer.Barred.Forceable
	isForced := canForce && f.Values[forceExtra] != nil
	do := discord.NewSuccessButton("Do it", formKey(table, stepDo, ""))
	do.Disabled = !offer.Ready || offer.Barred != nil && !isForced
	row := []discord.InteractiveComponent{do}
	if len(requiredTyping(offer)) > 0 {
		row = append(row, discord.NewPrimaryButton("Fill in…", key{does: typeValue, table: table}.String()))
	}
	if canForce && !isForced {
		force := field{Param: offers.Param{Name: forceExtra}}
		k := key{does: typeValue, table: table, about: force.id()}
		row = append(row, discord.NewDangerButton("Force it…", k.String()))
	}
	return append(row, discord.NewSecondaryButton("Back", formKey(table, stepBack, "")))
}
