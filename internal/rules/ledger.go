package rules

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/words"
)

// A Ledger lists what a character has gained and spent, oldest first. It is replaced, never changed in place.
type Ledger []LedgerLine

// A LedgerLine is one change to one account. Its JSON names are the file format.
type LedgerLine struct {
	// Number counts within the ledger. As an id, it lets the journal store a new line without all the others.
	Number  int `json:"id"`
	Session int `json:"session"`
	// Of is the account as people read it, such as XP.
	Of     string `json:"of"`
	Amount int    `json:"amount"`
	Reason string `json:"reason,omitempty"`
}

// squareBrackets keeps round ones for the end of a written line, where they hold the reason.
var squareBrackets = strings.NewReplacer("(", "[", ")", "]")

// With returns the ledger with one more line.
func (l Ledger) With(line LedgerLine) Ledger {
	line.Number = 1
	if len(l) > 0 {
		line.Number = l[len(l)-1].Number + 1
	}
	line.Reason = squareBrackets.Replace(words.Tidy(line.Reason))
	return append(slices.Clip(l), line)
}

// Change words the line without its session, as "+2 Glory (held the door)".
func (l LedgerLine) Change() string {
	change := fmt.Sprintf("%+d %s", l.Amount, l.Of)
	if l.Reason == "" {
		return change
	}
	return change + " (" + l.Reason + ")"
}

func (l LedgerLine) String() string { return fmt.Sprintf("session %d: %s", l.Session, l.Change()) }

var writtenLine = regexp.MustCompile(`(?i)^session\s*(\d{1,5})\s*:\s*([+-]?\d{1,5})\s+([^()]+?)\s*(?:\((.*)\))?$`)

// ReadLedgerLine reads a line as a character's file has it.
func ReadLedgerLine(text string) (LedgerLine, error) {
	parts := writtenLine.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return LedgerLine{}, errors.New("a line of a ledger is written as session 1: +3 XP (the raid)")
	}
	// The pattern lets only short numbers through.
	session, _ := strconv.Atoi(parts[1])
	amount, _ := strconv.Atoi(parts[2])
	return LedgerLine{Session: session, Amount: amount, Of: parts[3], Reason: parts[4]}, nil
}
