package discord

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"
)

// A key is what a button holds: what it does, at which table, and to what.
type key struct {
	does        string
	table       int64
	about, more string
}

// What a button can do. Buttons stay in channels for good, so these letters are a promise.
const (
	showEntry     = "e"
	showTable     = "t"
	showQuestion  = "q"
	giveAnswer    = "a"
	settleRequest = "r"
	takeGo        = "g"
	changeForm    = "f"
	confirmImport = "i"

	// These open a modal, which then comes back with the same key.
	typeValue = "v"
	typeDice  = "d"
	typeSheet = "s"
)

func (k key) String() string { return fmt.Sprint(k.does, ":", k.table, ":", k.about, ":", k.more) }

func parseKey(id string) key {
	parts := append(strings.SplitN(id, ":", 4), "", "", "")
	table, _ := strconv.ParseInt(parts[1], 10, 64) // A bad number gives table 0, where no Discord user has a seat.
	return key{parts[0], table, parts[2], parts[3]}
}

// digest stands for text of any length, in a button or a nonce.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:12])
}
