// Package style is a sample for .ci/check-lint. The linter must report each line that ends in a "want"
// comment, with the named linter, and no other line.
package style

func call() {}

func Ifs(n, m int, ch chan int) {
	if call(); n > m { // want gocritic
		call()
	}
	if n = 1; n > m { // want gocritic
		call()
	}
	if n += 2; n > m { // want gocritic
		call()
	}
	if n++; n > m { // want gocritic
		call()
	}
	if n--; n > m { // want gocritic
		call()
	}
	if ch <- 1; n > m { // want gocritic
		call()
	}
	if <-ch; n > m { // want gocritic
		call()
	}
	if n, m = m, n; n > m { // want gocritic
		call()
	}
	if n = func() int { k := 1; return k }(); n > m { // want gocritic
		call()
	}
}

func Operators(n int) {
	if n -= 2; n > 0 { // want gocritic
		call()
	}
	if n *= 2; n > 0 { // want gocritic
		call()
	}
	if n /= 2; n > 0 { // want gocritic
		call()
	}
	if n %= 2; n > 0 { // want gocritic
		call()
	}
	if n &= 2; n > 0 { // want gocritic
		call()
	}
	if n |= 2; n > 0 { // want gocritic
		call()
	}
	if n ^= 2; n > 0 { // want gocritic
		call()
	}
	if n &^= 2; n > 0 { // want gocritic
		call()
	}
	if n <<= 2; n > 0 { // want gocritic
		call()
	}
	if n >>= 2; n > 0 { // want gocritic
		call()
	}
}

func Elses(n int) {
	if n++; n > 0 { // want gocritic
		call()
	} else {
		n--
	}
	if n++; n > 0 { // want gocritic
		call()
	} else if n--; n > 1 { // want gocritic
		call()
	} else if call(); n > 2 { // want gocritic
		call()
	} else if n = 0; n > 3 { // want gocritic
		call()
	} else {
		n--
	}
}

func Switches(n int, v any) {
	switch n++; { // want gocritic
	case n > 0:
	case n < 0:
	}
	switch call(); n { // want gocritic
	case 1:
	default:
	}
	switch n = func() int { k := 1; return k }(); n { // want gocritic
	case 1:
	case 2:
	}
	switch call(); v.(type) { // want gocritic
	case int:
	case string:
	}
	switch n = 1; v.(type) { // want gocritic
	case int:
	case string:
	}
	switch n += 2; k := v.(type) { // want gocritic
	case int:
		_ = k + n
	case string:
	}
}

func Allowed(n int, v any) {
	if k, ok := v.(int); ok {
		call()
	} else if j := k + n; j > 0 {
		call()
	}
	if n > 0 {
		n++
	}
	switch k := n + 1; k {
	case 1:
	case 2:
	}
	switch k := n + 1; {
	case k > 0:
	case k < 0:
	}
	switch k := v.(type) {
	case int:
		_ = k
	case string:
	}
	switch w := v; w.(type) {
	case int:
	case string:
	}
	switch {
	case n > 0:
	case n < 0:
	}
}

//go:generate echo long long long long long long long long long long long long long long long long long long long long long long .

type Tagged struct {
	Field int `help:"long long long long long long long long long long long long long long long long long long long long long l."`

	A, B map[string][]int `json:"-" help:"long long long long long long long long long long long long ."` // A comment may follow.
}

func Widths() (s string) {
	s += "long long long long long long long long long long long long long long long long long long long long long lon."
	s += "long long long long long long long long long long long long long long long long long long long lo."          // want lll
	s += `help:"long long long long long long long long long long long long long long long long long long long long."` // want lll
	return `help:"long long long long long long long long long long long long long long long long long long long lo."` // want lll
}
