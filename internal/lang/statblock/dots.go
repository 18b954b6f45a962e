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

func countDots(text string) string {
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
