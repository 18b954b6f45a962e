package words

import "strings"

// Label writes a key as a button would: "step-sideways" is "Step sideways".
func Label(key string) string {
	if key == "xp" || key == "kp" {
		return strings.ToUpper(key)
	}
	return Capital(strings.ReplaceAll(key, "-", " "))
}
