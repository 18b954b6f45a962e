package hall

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"
	"time"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/seating"
)

// trustFor is how long a token is believed before it is looked up again.
// A revocation may take this long to reach another process.
const trustFor = 5 * time.Second

// ErrUnknownToken says that a token was never given, or has been taken back.
var ErrUnknownToken = errors.New("that code is not known, or has been taken back; ask your GM for a new one")

// A Guest is whoever holds a token.
type Guest struct{ seating.Pass }

// IsHost reports whether the guest is GM of every table.
func (g Guest) IsHost() bool { return g.Holder != "" && g.Table == 0 }

// Sits reports whether the guest has a seat at a table.
func (g Guest) Sits(table int64) bool { return g.IsHost() || g.Table == table && table != 0 }

type knownGuest struct {
	Guest
	checked time.Time
}

// A token has 80 random bits, in letters that are hard to mistake, so that it serves as a code to type too.
const (
	tokenLetters = "0123456789abcdefghjkmnpqrstvwxyz"
	tokenLength  = 16
)

func newToken() string {
	var random [tokenLength]byte
	_, _ = rand.Read(random[:]) // It never fails.
	var token strings.Builder
	for i, b := range random {
		if i > 0 && i%4 == 0 {
			token.WriteByte('-')
		}
		token.WriteByte(tokenLetters[int(b)%len(tokenLetters)])
	}
	return token.String()
}

var typos = strings.NewReplacer("-", "", " ", "", "o", "0", "i", "1", "l", "1")

func holderOf(token string) string {
	sum := sha256.Sum256([]byte(typos.Replace(strings.ToLower(token))))
	return seating.TokenPrefix + hex.EncodeToString(sum[:])
}

// Invite returns a new token for a seat. Table 0 makes it a host's. Only its hash is kept.
func (h *Hall) Invite(ctx context.Context, table int64, seat rules.Seat) (string, error) {
	token := newToken()
	return token, h.Store.Grant(ctx, seating.Pass{Holder: holderOf(token), Table: table, Seat: seat})
}

// InviteAll returns a new token for each seat. It keeps them all if then succeeds, and otherwise none.
func (h *Hall) InviteAll(ctx context.Context, table int64, seats []rules.Seat, then func() error) ([]string, error) {
	var tokens, holders []string
	var passes []seating.Pass
	for _, seat := range seats {
		token := newToken()
		tokens = append(tokens, token)
		holders = append(holders, holderOf(token))
		passes = append(passes, seating.Pass{Holder: holderOf(token), Table: table, Seat: seat})
	}
	if err := h.Store.Grant(ctx, passes...); err != nil {
		return nil, err
	}
	// A table writes its own journal, so this cannot share a transaction. Nobody has seen the tokens yet.
	if err := then(); err != nil {
		return nil, cmp.Or(h.Store.RevokeHolders(context.WithoutCancel(ctx), holders...), err)
	}
	return tokens, nil
}

// Admit finds whose a token is.
func (h *Hall) Admit(ctx context.Context, token string) (Guest, error) {
	return h.Readmit(ctx, Guest{seating.Pass{Holder: holderOf(token)}})
}

// Readmit checks that a guest's token still holds.
func (h *Hall) Readmit(ctx context.Context, g Guest) (Guest, error) {
	h.mu.Lock()
	known, ok := h.guests[g.Holder]
	h.mu.Unlock()
	if ok && time.Since(known.checked) < trustFor {
		return known.Guest, nil
	}
	var passes []seating.Pass
	var err error
	asked := time.Now()
	if g.Table != 0 { // The table's other followers are about to ask too, so one query serves them all.
		passes, err = h.Store.PassesAt(ctx, g.Table)
	} else {
		passes, err = h.Store.PassesOf(ctx, g.Holder)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	found, missing := Guest{}, ErrUnknownToken
	for _, pass := range passes {
		if pass.Holder == g.Holder {
			found, missing = Guest{pass}, nil
		}
		if asked.After(h.revoked) && pass.IsToken() {
			h.guests[pass.Holder] = knownGuest{Guest{pass}, asked}
		}
	}
	return found, cmp.Or(err, missing)
}

// Unseat takes back every pass to a seat, and reports whether there were any.
func (h *Hall) Unseat(ctx context.Context, table int64, seat rules.Seat) (bool, error) {
	defer h.recheckGuests(table)
	return h.Store.RevokeSeat(ctx, table, seat)
}

// Dismiss takes back a guest's own token.
func (h *Hall) Dismiss(ctx context.Context, g Guest) error {
	defer h.recheckGuests(g.Table)
	return h.Store.RevokeHolders(ctx, g.Holder)
}

// recheckGuests forgets the trusted tokens, and wakes a table's followers so that theirs are looked up again.
func (h *Hall) recheckGuests(table int64) {
	h.forgetGuests()
	h.wake(table, 0)
}

func (h *Hall) forgetGuests() {
	h.mu.Lock()
	defer h.mu.Unlock()
	clear(h.guests)
	h.revoked = time.Now()
}
