package datafile

import (
	"regexp"
	"strconv"
	"strings"
)

// This file writes YAML on one line, as [Define] takes it.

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

// FlowMapping makes a mapping of values that have been written.
func FlowMapping(pairs Pairs) string {
	parts := make([]string, len(pairs))
	for i, pair := range pairs {
		parts[i] = FlowScalar(pair.Key) + ": " + pair.Value
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
