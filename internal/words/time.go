package words

var timeUnits = []struct {
	seconds int64
	name    string
}{{24 * 60 * 60, "day"}, {60 * 60, "hour"}, {60, "minute"}, {1, "second"}}

// Time writes a number of seconds for reading, such as "1 hour and 30 minutes".
func Time[T ~int64](seconds T) string {
	var parts []string
	left := int64(seconds)
	for _, unit := range timeUnits {
		if left >= unit.seconds {
			parts = append(parts, Count(int(left/unit.seconds), unit.name, unit.name+"s"))
			left %= unit.seconds
		}
	}
	if parts == nil {
		return "no time"
	}
	return And(parts)
}
