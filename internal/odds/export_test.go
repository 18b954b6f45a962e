package odds

// Unmerged returns a query that follows every path on its own, through series and checkpoints.
func Unmerged(q Query) Query {
	q.unmerged = true
	return q
}
