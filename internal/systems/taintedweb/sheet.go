package taintedweb

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

// Glance adds a project that is under way, and how full the stores are.
func (ch *Chronicle) Glance(c *w20.Character, glance *display.Glance) {
	add := func(key, name string, current, most int) {
		meter := display.Meter{Key: key, Name: name, Current: current, Max: most, Plain: true}
		glance.Meters = append(glance.Meters, meter)
	}
	page := ch.page(c)
	if p := &page.Project; p.Status == running {
		add("project", p.title(), p.Progress, p.Needed)
	}
	if stored := page.Stores.used(); stored > 0 && ch.House.Resources {
		add("stores", "Stores", stored, livingStandards[resourceDots(c)].feet)
	}
}

// Sheet adds the house rules' part.
func (ch *Chronicle) Sheet(g *w20.Game, c *w20.Character, sheet *display.Sheet) {
	page := ch.page(c)
	ch.House.show(sheet)
	ch.showMerits(c, sheet)
	page.showPregnancy(sheet)
	sheet.AddList("Languages", page.Languages...)
	page.showEquipment(sheet)
	ch.showProject(g, c, sheet)
	page.Project.Hack.showDefence(g, sheet)
	ch.showRest(g, c, sheet)
	page.showViruses(sheet)
	page.showLockouts(sheet, g.Clock)
	if ch.House.Resources {
		ch.showOwnStores(g, c, sheet)
		ch.showKnownStores(g, c, sheet)
		ch.showDebts(g, c, sheet)
	}
}

// show says which groups the table plays, so that a screen can leave out the rest.
func (h *HouseRules) show(sheet *display.Sheet) {
	sheet.AddDetails("house-rules", "House rules",
		display.Flag("gauntlet", h.Gauntlet),
		display.Flag("healing", h.Healing),
		display.Flag("pregnancy", h.Pregnancy),
		display.Flag("languages", h.Languages),
		display.Flag("merits", h.Merits),
		display.Flag("hacking", h.Hacking),
		display.Flag("viruses", h.Viruses),
		display.Flag("resources", h.Resources),
	)
}

// showMerits names each merit in plain words. The chronicle's own say what they do, or are left out while they are off.
func (ch *Chronicle) showMerits(c *w20.Character, sheet *display.Sheet) {
	for _, entry := range c.Merits {
		name, detail, _ := strings.Cut(entry, ":")
		detail = strings.TrimSpace(detail)
		help, isHouseRule := ch.meritHelp(c, name, detail)
		if isHouseRule && !ch.House.Merits {
			continue
		}
		sheet.AddDetails("merit", words.Label(name),
			display.Text("of", words.Label(detail)), display.Text("help", help))
	}
}

func (page *Page) showPregnancy(sheet *display.Sheet) {
	if page.Child == noChild {
		return
	}
	trimester := max(page.Trimester, 1)
	stage := fmt.Sprint("trimester ", trimester)
	if page.FinalDays {
		stage = "final days"
	}
	sheet.AddList("Pregnant", page.Child.String()+" child", stage)
	sheet.AddDetails("pregnancy", "Pregnant",
		display.Word("child", page.Child.String()),
		display.Number("trimester", trimester),
		display.Flag("final days", page.FinalDays),
	)
}

func (page *Page) showEquipment(sheet *display.Sheet) {
	var items []display.Item
	for _, item := range page.Equipment {
		items = append(items, display.Text(item.Name, "("+item.String()+")"))
		sheet.AddDetails("equipment", item.Name,
			display.Number("points", item.Points),
			display.Text("origin", item.Origin),
			display.Text("traits", item.Traits),
		)
	}
	sheet.Add("Equipment", items...)
}

// showProject leaves out the defence of a hack, which is the GM's secret.
func (ch *Chronicle) showProject(g *w20.Game, c *w20.Character, sheet *display.Sheet) {
	p := &ch.page(c).Project
	if p.Status == noProject {
		return
	}
	progress := rules.Points{Current: p.Progress, Permanent: p.Needed}
	difficulty := display.Number("difficulty", p.Difficulty)
	spent := display.Seconds("spent", p.Spent).Reading(words.Time(p.Spent))
	items := []display.Item{
		display.Points(p.Name, progress).Keyed("progress").Reading(p.bar()),
		display.Name(p.Status.String()),
		difficulty, spent,
	}
	kind := "hack"
	if p.isVirus() {
		kind = "virus"
	}
	details := []display.Item{
		display.Word("kind", kind), display.Word("status", p.Status.String()), display.Points("progress", progress),
		difficulty, spent, display.Seconds("step", p.step()),
	}
	if p.isVirus() {
		details = append(details, p.Virus.items()...)
	}
	if p.isVirus() && p.Status == running {
		hours, rest := ch.workStretch(g, c)
		nextBreak := ch.nextBreakItem(g, c)
		fatigue := inHours("fatigue", ch.hoursUntilFatigue(c))
		items = append(items, nextBreak, fatigue)
		stretch := display.Seconds("stretch", rules.Span(hours)*rules.Hour)
		details = append(details, stretch, display.Seconds("break", rest), nextBreak, fatigue)
	}
	sheet.Add("Project", items...)
	sheet.AddDetails("project", p.Name, details...)
}

// showDefence tells the GM how far a hack's defence has come, if it has one.
func (h *Hack) showDefence(g *w20.Game, sheet *display.Sheet) {
	if h.AdminNeeded == 0 {
		return
	}
	defence := display.Group{Key: "defence", Title: "The defences", Items: []display.Item{
		display.Points("progress", rules.Points{Current: h.AdminProgress, Permanent: h.AdminNeeded}),
		display.Flag("traced", h.Traced),
	}}
	if admin := rules.ByID(g.Characters, h.Admin); admin != nil {
		defence.Title = admin.Name
	}
	sheet.Secrets = append(sheet.Secrets, defence)
}

// showRest gives the lengths of a break and of a night, and the work since each. Tiredness outlasts a project.
func (ch *Chronicle) showRest(g *w20.Game, c *w20.Character, sheet *display.Sheet) {
	time := &ch.page(c).Time
	_, length := ch.workStretch(g, c)
	sheet.AddDetails("rest", "Rest",
		display.Seconds("break", length),
		display.Seconds("night", night),
		display.Seconds("since break", rules.Span(time.SinceBreak)*rules.Hour),
		display.Seconds("since sleep", rules.Span(time.SinceSleep)*rules.Hour),
	)
}

func (ch *Chronicle) nextBreakItem(g *w20.Game, c *w20.Character) display.Item {
	hours, rest := ch.workStretch(g, c)
	if rest == 0 {
		return display.Name("needs no breaks")
	}
	item := inHours(fmt.Sprintf("a break of %s is due", words.Time(rest)), hours-ch.page(c).Time.SinceBreak)
	item = item.Keyed("next-break")
	if ch.isBreakDue(g, c) {
		return item.Reading("now")
	}
	return item
}

// inHours makes an item of something that comes after so many more hours of work.
func inHours(name string, hours int) display.Item {
	left := rules.Span(max(0, hours)) * rules.Hour
	return display.Seconds(name, left).Reading("in " + words.Time(left))
}

func (s Stats) items() []display.Item {
	return []display.Item{
		display.Number("encryption", s.Encryption),
		display.Number("potency", s.Potency),
		display.Number("speed", s.Speed),
		display.Number("intelligence", s.Intelligence),
		display.Number("countermeasures", s.Countermeasures),
	}
}

func (page *Page) showViruses(sheet *display.Sheet) {
	var items []display.Item
	for _, virus := range page.Viruses {
		items = append(items, display.Text(virus.Name, virus.Stats.String()))
		sheet.AddDetails("virus", virus.Name, virus.Stats.items()...)
	}
	sheet.Add("Viruses", items...)
}

func (page *Page) showLockouts(sheet *display.Sheet, now rules.Clock) {
	var items []display.Item
	for _, lockout := range page.Lockouts {
		if lockout.Until > now {
			left := lockout.Until.Since(now)
			items = append(items, display.Seconds(lockout.Network, left).Reading("for "+words.Time(left)))
		}
	}
	sheet.Add("Locked out", items...)
}
