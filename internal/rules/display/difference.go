package display

import (
	"fmt"
	"slices"
)

// Differences words how one glance of a character differs from an earlier one.
func Differences(was, is Glance) (changes []string) {
	if was.Shape != is.Shape && is.Shape != "" {
		changes = append(changes, "now "+is.Shape)
	}
	for _, damage := range []string{"bashing", "lethal", "aggravated"} {
		changes = appendChange(changes, damage+" damage", was.levelsOf(damage), is.levelsOf(damage))
	}
	for _, meter := range is.Meters {
		changes = appendChange(changes, meter.Name, was.pointsOf(meter.Key), meter.Current)
	}
	for _, label := range is.Conditions {
		if !slices.Contains(was.Conditions, label) {
			changes = append(changes, label)
		}
	}
	for _, status := range was.Statuses {
		// A status whose amount has changed has just been listed with its new label.
		isSame := func(s Status) bool { return s.Kind == status.Kind && s.Of == status.Of }
		if slices.Contains(was.Conditions, status.Label) && !slices.ContainsFunc(is.Statuses, isSame) {
			changes = append(changes, "no longer "+status.Label)
		}
	}
	return changes
}

func appendChange(changes []string, name string, was, is int) []string {
	if was == is {
		return changes
	}
	return append(changes, fmt.Sprintf("%s goes from %d to %d", name, was, is))
}

func (g *Glance) levelsOf(damage string) (levels int) {
	for _, box := range g.Track {
		if box.Damage == damage {
			levels++
		}
	}
	return levels
}

func (g *Glance) pointsOf(key string) int {
	for _, meter := range g.Meters {
		if meter.Key == key {
			return meter.Current
		}
	}
	return 0
}
