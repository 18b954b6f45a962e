package statblock

import (
	"strconv"
	"strings"
)

const (
	filledRound  = "●•⬤⚫◉★*◆♦⏺🔴"
	filledSquare = "■▪◼⬛☒☑"
	emptyDots    = "○◦◯⚪□☆◇☐▫◻⬜"
	allDots      = filledRound + filledSquare + emptyDots
)

// CountDots writes the number of filled dots in a rating such as "●●●○○". It is empty if that is not clear.
func CountDots(text string) string {
	var round, square int
	for _, r := range text {
		switch {
		case strings.ContainsRune(filledRound+"xX", r):
			round++
		case strings.ContainsRune(filledSquare, r):
			square++
		}
	}
	// A paper sheet has dots for a rating and boxes for what is left of it, and the two must not be added up.
	if round > 0 && square > 0 {
		return ""
	}
	return strconv.Itoa(round + square)
}
