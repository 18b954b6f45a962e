package words

import "strings"

// Label writes a key as a button would: "step-sideways" is "Step sideways".
func Label(key string) string {
	if key == "xp" || key == "kp" {
		return strings.ToUpper(key)
	}
	return Capital(Spaced(key))
}

// Spaced writes a key for the middle of a sentence: "step-sideways" is "step sideways".
func Spaced(key string) string { return strings.ReplaceAll(key, "-", " ") }
