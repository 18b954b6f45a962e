package display

// IsOfLines reports whether a group's items would run together if they shared a line, as a ledger's would.
func (g Group) IsOfLines() bool { return g.Key == "ledger" || g.Key == "problems" }
