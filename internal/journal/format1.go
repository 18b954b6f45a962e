package journal

import (
	"bytes"
	"embed"
)

// format1 holds the state in which each system's tables started in format 1, which stored none.
// These are facts about old files, so they never change.
//
//go:embed format1/*.json
var format1 embed.FS

// FirstInFormat1 returns the state that a table of format 1 started from. It is nil for a system that format 1 lacked.
func FirstInFormat1(system string) []byte {
	first, _ := format1.ReadFile("format1/" + system + ".json")
	return bytes.TrimSpace(first)
}
