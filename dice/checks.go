package dice

// requireOrder refuses a modifier whose place would give it another meaning to a roller that goes step by step.
func (p *parser) requireOrder(at int, d *draft, m *modifier) {
	addsDice := m.does == rerolls || m.does == explodes
	isSelected := d.selections.set()
	switch {
	case !p.roller.stepByStep && addsDice && isSelected:
		p.remark("Dice are kept or dropped after rerolls and explosions; Foundry goes in the order written.")
	case !p.roller.stepByStep:
	case addsDice && isSelected:
		p.fail(at, "%s would keep or drop dice before this, which Snarl cannot do; write %q first",
			p.dialect.title(), m.word)
	case m.does == succeeds && d.failure.set():
		p.fail(at, `%s forgets failures that come before "cs"; write "cs" first`, p.dialect.title())
	case addsDice && d.success.set():
		p.addRemark(`The dice that "` + m.word + `" adds are counted with the rest. ` +
			`Foundry does that only if it is written before "cs", and otherwise adds their faces.`)
	}
}

// finish checks a group as a whole.
func (p *parser) finish(d *draft) node {
	if d.order == asWritten {
		d.order = rerollsFirst
		if d.explosionWrittenFirst {
			d.order = explosionsFirst
		}
	}
	switch {
	case d.failure.set() && !d.success.set():
		p.fail(d.start, `failures need a target to count against, as in %q`, p.roller.examplePool)
	case d.addsDice() && d.endless():
		p.fail(d.start, "this roll could never end: every face is rolled again")
	case d.tensCancelOnes && (d.sides != 10 || d.failure != span{1, 1} || !d.success.holds(10) || d.success.holds(1)):
		p.fail(d.start, `"c" lets 10s cancel 1s, and goes with a pool such as "4wod8c" or "4d10 t8 f1 c"`)
	case !d.werewolf && d.failure.shared(d.success).size(d.sides) > 0:
		p.fail(d.start, "a face cannot both succeed and fail")
	}
	p.checkSelections(d)
	p.checkMixing(d)
	p.remarkOnGroup(d)
	return d.group
}

func (p *parser) checkSelections(d *draft) {
	isSeveral := len(d.selections.list) > 1
	// Snarl's own notation has always let a single selection leave no dice.
	if !d.selections.set() || !isSeveral && p.dialect == NoDialect {
		return
	}
	from, to := d.selections.window(d.count)
	switch {
	case from >= to && !d.explode.set(), from >= to && p.dialect != NoDialect:
		p.fail(d.start, "that would leave no dice")
	case !d.selections.dependOnStacking(d.count, d.explode.set()):
	case p.roller.stacking == undocumented:
		p.fail(d.start, "%s does not say how it keeps or drops dice twice over; write it as one", p.dialect.title())
	default:
		p.remark("Each keep or drop chooses among all the dice; Foundry and Dice Maiden choose among those left.")
	}
}

// checkMixing refuses "2d6 + 3d6 t4" where the roller would refuse it too, or might count both groups.
func (p *parser) checkMixing(d *draft) {
	p.hasPool = p.hasPool || d.success.set()
	p.hasSum = p.hasSum || !d.success.set()
	if p.hasPool && p.hasSum && !p.roller.mixes {
		p.fail(d.start, "in %s's notation, give every group of dice a target, or none", p.dialect.title())
	}
}
