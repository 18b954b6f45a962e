package sheet

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"snarl.example/snarl/internal/rules/keyset"
)

// parseXML gives each element its attributes as Fields, and its children as Items.
func parseXML(text string) (keyset.Field, error) {
	if strings.Count(text, "=") > maxValues { // The library reads all of a tag's attributes at once.
		return keyset.Field{}, errTooManyValues
	}
	decoder := xml.NewDecoder(strings.NewReader(strings.Map(legalInXML, text)))
	decoder.Strict = false // Grapevine leaves a bare & in names.
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var b budget
	// open is the stack of elements that have not ended, over an empty one. Texts holds the text of each so far.
	open := []keyset.Field{{}}
	texts := [][]byte{nil}
	for {
		token, err := decoder.Token()
		n, _ := decoder.InputPos()
		last := len(open) - 1
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return open[0], fmt.Errorf("%s: the XML is broken: %s", linePlace(n), syntax.Msg)
		} else if err != nil {
			return open[0], fmt.Errorf("%s: the XML has no content that can be read", linePlace(n))
		}
		switch token := token.(type) {
		case xml.StartElement:
			f := keyset.Field{Key: clean(token.Name.Local), Place: linePlace(n), Line: n}
			for _, attr := range token.Attr {
				f.Fields = append(f.Fields, keyset.Field{Key: clean(attr.Name.Local), Text: clean(attr.Value)})
			}
			if err := b.spend(f.Place, last, ""); err != nil {
				return f, err
			}
			open, texts = append(open, f), append(texts, nil)
		case xml.CharData:
			texts[last] = append(texts[last], token...)
		case xml.EndElement:
			open[last].Text = strings.Join(strings.Fields(clean(string(texts[last]))), " ")
			if last == 1 {
				return open[1], nil
			}
			open[last-1].Items = append(open[last-1].Items, open[last])
			open, texts = open[:last], texts[:last]
		}
	}
}

func legalInXML(r rune) rune {
	if r < ' ' && r != '\n' {
		return ' '
	}
	return r
}
