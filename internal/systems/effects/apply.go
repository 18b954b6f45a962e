package effects

// MayApply reports whether a bearer's effects, or any power that works by being on a sheet, could have a rule in
// a mask. It allocates nothing, so a game can ask it before it describes an occasion outside a simulation too.
func (cat *Catalogue) MayApply(b *Bearer, mask Mask) bool {
	if cat.onSheets&mask != 0 {
		return true
	}
	for i := range b.Effects {
		e := &b.Effects[i]
		if l := cat.rulesOf(e); len(e.Modifiers) > 0 || l != nil && (l.own|l.others)&mask != 0 {
			return true
		}
	}
	return false
}
