//go:build ruleguard

// Package gorules holds the project's own lint rules, which gocritic's ruleguard check runs.
// They refuse a call, a write or a send in the header of an if or a switch, where a reader would miss it.
package gorules

import "github.com/quasilyte/go-ruleguard/dsl"

// ifHeader looks for the statement and then at its parent, because no pattern for an if can match an else
// chain of any length. It cannot find a bare call or receive that way; gocritic's initClause check does.
func ifHeader(m dsl.Matcher) {
	m.Match(
		`$*_ = $*_`, `$_++`, `$_--`, `$_ <- $_`,
		`$_ += $_`, `$_ -= $_`, `$_ *= $_`, `$_ /= $_`, `$_ %= $_`,
		`$_ &= $_`, `$_ |= $_`, `$_ ^= $_`, `$_ &^= $_`, `$_ <<= $_`, `$_ >>= $_`,
	).
		Where(m["$$"].Node.Parent().Is("IfStmt")).
		Report(`an if header may only declare with :=, so give this a statement of its own`)
}

func switchHeader(m dsl.Matcher) {
	m.Match(
		`switch $init; { $*_ }`,
		`switch $init; $_ { $*_ }`,
		`switch $init; $_.(type) { $*_ }`,
		`switch $init; $_ := $_.(type) { $*_ }`,
	).
		Where(!m["init"].Text.Matches(`^[\pL\pN_,\s]+:=`)).
		At(m["init"]).
		Report(`a switch header may only declare with :=, so give this a statement of its own`)
}
