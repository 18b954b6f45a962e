package play

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules"
)

// The GM knows entries by their numbers. Players know them by codes, because a
// gap in the numbers would tell them that something secret had happened.

const (
	codeLetters = "abcdefghjkmnpqrstvwxyz0123456789"
	codeLength  = 6
	halfBits    = codeLength * 5 / 2
	halfMask    = 1<<halfBits - 1
	rounds      = 4
)

func (t *Table) idFor(seat rules.Seat, seq int64) string {
	if seat.GM {
		return strconv.FormatInt(seq, 10)
	}
	return t.code(seq)
}

// code shuffles an entry's number with the table's salt, by a Feistel network, which can be run backward.
func (t *Table) code(seq int64) string {
	left, right := seq>>halfBits&halfMask, seq&halfMask
	for round := range rounds {
		left, right = right, left^t.scramble(round, right)
	}
	code := make([]byte, codeLength)
	for i, n := 0, left<<halfBits|right; i < codeLength; i, n = i+1, n>>5 {
		code[i] = codeLetters[n&31]
	}
	return string(code)
}

// seqOf is the reverse of idFor. It is 0 for what is no id.
func (t *Table) seqOf(seat rules.Seat, id string) int64 {
	if seq, err := strconv.ParseInt(id, 10, 64); err == nil && seat.GM {
		return seq
	}
	var n int64
	for i, letter := range strings.ToLower(id) {
		digit := strings.IndexRune(codeLetters, letter)
		if digit < 0 || len(id) != codeLength {
			return 0
		}
		n |= int64(digit) << (5 * i)
	}
	left, right := n>>halfBits, n&halfMask
	for round := rounds - 1; round >= 0; round-- {
		left, right = right^t.scramble(round, left), left
	}
	return left<<halfBits | right
}

func (t *Table) scramble(round int, half int64) int64 {
	input, _ := binary.Append(nil, binary.LittleEndian, [3]int64{t.log.Salt, int64(round), half})
	sum := sha256.Sum256(input)
	return int64(binary.LittleEndian.Uint16(sum[:])) & halfMask
}
