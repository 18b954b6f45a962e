package datafile

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/words"
)

// An Error is a mistake in a file.
type Error struct {
	Place
	Err error
}

func (e *Error) Error() string {
	text := fmt.Sprintf("line %d: %s: %v", e.Line, e.Path, e.Err)
	if e.File != "" {
		return e.File + ": " + text
	}
	return text
}

func (e *Error) Unwrap() error { return e.Err }

// Cause words the mistake for someone who only taps, with the last key of its path for a label.
func (e *Error) Cause() string {
	key := e.Path[strings.LastIndex(e.Path, ".")+1:]
	return words.Cause(words.InKey(key, e.Err))
}

func errorAt(node *yaml.Node, path string, err error) error {
	return &Error{Place{Line: node.Line, Path: path}, err}
}

// usualCauses explains the YAML library's messages for the commonest slips.
var usualCauses = map[string]string{
	"found character that cannot start any token":    " (indent with spaces and not tabs, and leave out ``` lines)",
	"mapping values are not allowed in this context": " (check the indenting, and put any text with a colon in quotes)",
}

// SyntaxError words an error of the YAML library.
func SyntaxError(err error) error {
	if load, ok := errors.AsType[*yaml.LoadError](err); ok && load.Mark.Line > 0 {
		line, cause := fmt.Sprint("line ", load.Mark.Line), load.Message+usualCauses[load.Message]
		return words.Mistake(line+": this is not YAML: "+cause, line+" is not YAML: "+cause)
	}
	return fmt.Errorf("this is not YAML: %s", strings.Join(strings.Fields(err.Error()), " "))
}
