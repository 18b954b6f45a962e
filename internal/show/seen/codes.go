package seen

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"

	"snarl.example/snarl/internal/rules"
)

// Codes disguise a table's numbers, by its salt. The GM knows entries by their numbers. Players know them
// by codes, because a gap in the numbers would tell them that something secret had happened.
// For the same reason everyone knows characters by codes.
type Codes struct{ Salt int64 }

const (
	codeLetters = "abcdefghjkmnpqrstvwxyz0123456789"
	codeLength  = 6
	halfBits    = codeLength * 5 / 2
	halfMask    = 1<<halfBits - 1
	rounds      = 4
)

// Entries and characters are shuffled by different rounds, so that no code of one says anything of the other.
const (
	firstEntryRound     = 0
	firstCharacterRound = rounds
)

// OfEntry returns the code that players know an entry by.
func (c Codes) OfEntry(seq int64) string { return c.shuffle(seq, firstEntryRound) }

// OfCharacter returns a character's id on screens.
func (c Codes) OfCharacter(id rules.ID) string { return c.shuffle(int64(id), firstCharacterRound) }

// entryOf is the reverse of OfEntry. It is 0 for text that is not a code.
func (c Codes) entryOf(code string) int64 { return c.unshuffle(code, firstEntryRound) }

// CharacterOf is the reverse of OfCharacter.
func (c Codes) CharacterOf(code string) rules.ID {
	return rules.ID(c.unshuffle(code, firstCharacterRound))
}

// shuffle is a Feistel network, which can be run backward.
func (c Codes) shuffle(n int64, firstRound int) string {
	left, right := n>>halfBits&halfMask, n&halfMask
	for round := range rounds {
		left, right = right, left^c.scramble(firstRound+round, right)
	}
	n = left<<halfBits | right
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeLetters[n>>(5*i)&31]
	}
	return string(code)
}

func (c Codes) unshuffle(code string, firstRound int) int64 {
	if len(code) != codeLength {
		return 0
	}
	var n int64
	for i, letter := range strings.ToLower(code) {
		digit := strings.IndexRune(codeLetters, letter)
		if digit < 0 {
			return 0
		}
		n |= int64(digit) << (5 * i)
	}
	left, right := n>>halfBits, n&halfMask
	for round := rounds - 1; round >= 0; round-- {
		left, right = right^c.scramble(firstRound+round, left), left
	}
	return left<<halfBits | right
}

func (c Codes) scramble(round int, half int64) int64 {
	var input [24]byte
	for i, n := range [...]int64{c.Salt, int64(round), half} {
		binary.LittleEndian.PutUint64(input[8*i:], uint64(n))
	}
	sum := sha256.Sum256(input[:])
	return int64(binary.LittleEndian.Uint16(sum[:])) & halfMask
}
