package effects

// Explain says what a condition does.
func (c *Condition) Explain() string { return c.explain() }
