package words

import (
	"fmt"
	"strconv"
	"strings"
)

// Number reads a whole number from low to high.
func Number(typed string, low, high int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(typed))
	if err == nil && n >= low && n <= high {
		return n, nil
	}
	wrong := Must(fmt.Sprintf("must be a whole number from %d to %d, not %s", low, high, Quote(typed)))
	if err != nil {
		return 0, wrong
	}
	return 0, Predicate(wrong, OutOfRange(n, low, high))
}

// OutOfRange words a [Predicate] about a number.
func OutOfRange(n, low, high int) string {
	return fmt.Sprintf("must be from %d to %d, not %d", low, high, n)
}

// YesNo reads yes or no, in any of their spellings.
func YesNo(typed string) (bool, error) {
	i := Index([]string{"no", "yes"}, typed)
	if i < 0 {
		return false, Must("must be yes or no, not " + Quote(typed))
	}
	return i == 1, nil
}

// Split cuts a list at its commas, and drops empty items. "none" is the empty list.
func Split(list string) []string {
	if Same(list, "none") {
		return nil
	}
	var items []string
	for item := range strings.SplitSeq(list, ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}
