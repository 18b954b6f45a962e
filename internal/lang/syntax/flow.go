package syntax

import (
	"regexp"
	"strconv"
	"strings"
)

// This file writes YAML on one line, which is how a line gives a list or a mapping of the table's data.

var plainScalar = regexp.MustCompile(`^-?[\w(]([\w .+*/<>=()-]*[\w)])?$`)

// FlowScalar writes a single value. The result never holds an apostrophe, so a line can quote it without loss.
func FlowScalar(text string) string {
	if plainScalar.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strings.ReplaceAll(strconv.QuoteToASCII(text), "'", `\x27`)
}

// FlowSequence makes a list of values that have been written.
func FlowSequence(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// FlowPair makes an entry of a mapping, of a value that has been written.
func FlowPair(key, value string) string { return FlowScalar(key) + ": " + value }

// FlowMapping makes a mapping of entries that have been written.
func FlowMapping(pairs []string) string { return "{" + strings.Join(pairs, ", ") + "}" }
