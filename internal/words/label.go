package words

import "strings"

// Label writes a key as a button would: "step-sideways" is "Step sideways".
func Label(key string) string { return Capital(strings.ReplaceAll(key, "-", " ")) }
