package sheet

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
)

type jsonReader struct {
	*json.Decoder
	budget
	text string
	// offset is how many bytes have been read, and lines how many line ends were among them.
	offset, lines int
	// place names the line that offset is on.
	place string
}

func parseJSON(text string) (keyset.Field, error) {
	r := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, place: linePlace(1)}
	r.UseNumber()
	root, err := r.value(0)
	if err == nil && strings.TrimSpace(text[r.offset:]) != "" {
		err = fmt.Errorf("%s: more follows the end of the JSON; put several characters in one list", r.place)
	}
	return root, err
}

func (r *jsonReader) next() (json.Token, error) {
	token, err := r.Token()
	end := int(r.InputOffset())
	if passed := strings.Count(r.text[r.offset:end], "\n"); passed > 0 {
		r.lines += passed
		r.place = linePlace(r.lines + 1)
	}
	r.offset = end
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, fmt.Errorf("%s: the JSON stops short; the file may be cut off", r.place)
	} else if err != nil {
		return nil, fmt.Errorf("%s: this is not JSON: %w", r.place, err)
	}
	return token, nil
}

func (r *jsonReader) value(depth int) (keyset.Field, error) {
	token, err := r.next()
	f := keyset.Field{Place: r.place, Line: r.lines + 1}
	if err == nil {
		err = r.spend(f.Place, depth, "")
	}
	bracket, opens := token.(json.Delim)
	if !opens || err != nil {
		if number, ok := token.(json.Number); ok {
			f.Text = withoutZeroDecimals(string(number))
		} else if token != nil {
			f.Text = clean(fmt.Sprint(token))
		}
		return f, err
	}
	list := []keyset.Field{}
	for r.More() {
		var key json.Token = ""
		if bracket == '{' {
			key, err = r.next()
			if err != nil {
				return f, err
			}
		}
		child, err := r.value(depth + 1)
		if err != nil {
			return f, err
		}
		child.Key = clean(fmt.Sprint(key))
		list = append(list, child)
	}
	if bracket == '{' {
		f.Fields = list
	} else {
		f.Items = list
	}
	_, err = r.next()
	return f, err
}
