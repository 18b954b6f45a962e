package words

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// A mistake is an error with two wordings. Error is for someone who types, and may show command syntax.
// The cause is for someone who only taps.
type mistake struct {
	error
	cause string
	// needsSubject is set while the cause reads like "must be yes or no", and waits for a field's label.
	needsSubject bool
	// field is the name in an offer of what is at fault, and word is what was given for it. Either may be unknown.
	field, word string
}

func (m mistake) Unwrap() error { return m.error }

// asMistake reads any error as a mistake. One that has been wrapped in more text keeps all of that text,
// since it may say where the mistake is.
func asMistake(err error) mistake {
	if m, ok := err.(mistake); ok { //nolint:errorlint // Only the outermost counts.
		return m
	}
	if worded, ok := err.(interface{ Wording() Wording }); ok {
		return mistake{error: err, cause: worded.Wording().Plain}
	}
	inner, _ := errors.AsType[mistake](err)
	return mistake{error: err, cause: err.Error(), field: inner.field}
}

// Mistake makes an error from its wording for those who type, and its wording for those who tap.
func Mistake(typed, plain string) error { return Reword(errors.New(typed), plain) }

// Reword gives an error another wording for those who tap.
func Reword(err error, plain string) error {
	m := asMistake(err)
	m.cause, m.needsSubject = plain, false
	return m
}

// Predicate is [Reword] for a wording such as "must be yes or no", before which [InField] puts a label.
func Predicate(err error, plain string) error {
	m := asMistake(err)
	m.cause, m.needsSubject = plain, true
	return m
}

// Must makes an error such as "must be yes or no", which is a [Predicate] for those who type and those who tap.
func Must(text string) error { return Predicate(errors.New(text), text) }

// IsPredicate reports whether an error still needs a subject.
func IsPredicate(err error) bool { return err != nil && asMistake(err).needsSubject }

// Frame puts text around an error's wording for those who type. The wording for those who tap stays as it is.
func Frame(before string, err error, after string) error {
	m := asMistake(err)
	m.error = fmt.Errorf("%s%w%s", before, m.error, after)
	return m
}

// InField says which field an error is about, unless that is known already. It passes nil on.
func InField(field, label string, err error) error {
	if err == nil {
		return nil
	}
	m := asMistake(err)
	if m.needsSubject {
		m.cause, m.needsSubject = label+" "+m.cause, false
	}
	if m.field == "" {
		m.field = field
	}
	return m
}

// InKey is [InField] for a field whose label is made from its name.
func InKey(key string, err error) error { return InField(key, Label(key), err) }

// FieldAtFault returns the name of the field that an error is about, or "".
func FieldAtFault(err error) string { return asMistake(err).field }

// WordAtFault returns the word that an error from [Unknown] is about, or "".
func WordAtFault(err error) string {
	m, _ := errors.AsType[mistake](err)
	return m.word
}

// Cause words an error for someone who only taps, as a part of a sentence.
func Cause(err error) string {
	m := asMistake(err)
	if m.needsSubject {
		return "that " + m.cause
	}
	return m.cause
}

// Plain words an error for someone who only taps, as a whole sentence.
func Plain(err error) string { return Sentence(Cause(err)) }

// startsWithFile matches text whose first word is a file's name.
var startsWithFile = regexp.MustCompile(`^\S+\.\pL{2,}\b`)

// Sentence gives text a capital and a full stop. A file's name keeps its spelling.
func Sentence(text string) string {
	if !startsWithFile.MatchString(text) {
		text = Capital(text)
	}
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

// A Wording is a part of a refusal that is put one way to those who type, and another to those who tap.
type Wording struct{ Typed, Plain string }

// WordingOf gives both of an error's wordings, to be a part of a refusal.
func WordingOf(err error) Wording { return Wording{Typed: err.Error(), Plain: Cause(err)} }

func (w Wording) String() string { return w.Typed }
