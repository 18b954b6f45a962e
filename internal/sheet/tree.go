package sheet

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// JSON, YAML and XML are all read into a tree of fields, within these limits.
const (
	maxDepth  = 32
	maxValues = 150_000
	// maxYAML is lower than MaxSize, since the library reads a whole document before anything can count it.
	maxYAML = 1 << 20
)

// A budget counts the values and text of one file, with its aliases followed.
type budget struct{ values, text int }

func (b *budget) spend(place string, depth int, text string) error {
	b.values, b.text = b.values+1, b.text+len(text)
	switch {
	case depth > maxDepth:
		return fmt.Errorf("%s: the file is nested more than %d deep", place, maxDepth)
	case b.values > maxValues || b.text > 2*MaxSize:
		return fmt.Errorf("%s: the file comes to more than 150,000 values or 16 MiB", place)
	}
	return nil
}

func line(n int) string { return "line " + strconv.Itoa(n) }

// at follows keys down from a field. What is not there is empty.
func at(f rules.Field, path ...string) rules.Field {
	for _, key := range path {
		i := slices.IndexFunc(f.Fields, func(field rules.Field) bool { return words.Same(field.Key, key) })
		if i < 0 {
			return rules.Field{}
		}
		f = f.Fields[i]
	}
	return f
}

type jsonReader struct {
	*json.Decoder
	budget
	text string
	// place is that of offset, which is on the line after so many.
	offset, lines int
	place         string
}

func parseJSON(text string) (rules.Field, error) {
	r := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, place: line(1)}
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
		r.place = line(r.lines + 1)
	}
	if r.offset = end; errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, fmt.Errorf("%s: the JSON stops short; the file may be cut off", r.place)
	} else if err != nil {
		return nil, fmt.Errorf("%s: this is not JSON: %w", r.place, err)
	}
	return token, nil
}

func (r *jsonReader) value(depth int) (rules.Field, error) {
	token, err := r.next()
	f := rules.Field{Place: r.place}
	if err == nil {
		err = r.spend(f.Place, depth, "")
	}
	bracket, opens := token.(json.Delim)
	if !opens || err != nil {
		if number, ok := token.(json.Number); ok {
			f.Text = whole(string(number))
		} else if token != nil {
			f.Text = clean(fmt.Sprint(token))
		}
		return f, err
	}
	list := []rules.Field{}
	for r.More() {
		var key json.Token = ""
		if bracket == '{' {
			if key, err = r.next(); err != nil {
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
	if f.Items = list; bracket == '{' {
		f.Items, f.Fields = nil, list
	}
	_, err = r.next()
	return f, err
}

// parseYAML returns the file's documents.
func parseYAML(text string) (documents []rules.Field, err error) {
	marks := 0
	for _, mark := range []string{"\n", ",", "[", "{", "- ", "? "} {
		marks += strings.Count(text, mark)
	}
	if len(text) > maxYAML || marks > maxValues {
		return nil, errors.New("YAML is limited to 1 MiB and 150,000 values; split the file")
	}
	var b budget
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, datafile.SyntaxError(err)
		}
		for _, node := range document.Content {
			root, err := b.fromYAML(node, 0)
			if err != nil {
				return nil, err
			}
			documents = append(documents, root)
		}
	}
}

func (b *budget) fromYAML(node *yaml.Node, depth int) (rules.Field, error) {
	f := rules.Field{Place: line(node.Line)}
	if err := b.spend(f.Place, depth, node.Value); err != nil {
		return f, err
	}
	if node.Kind == yaml.AliasNode {
		return b.fromYAML(node.Alias, depth+1)
	}
	children := []rules.Field{}
	for _, node := range node.Content {
		child, err := b.fromYAML(node, depth+1)
		if err != nil {
			return f, err
		}
		children = append(children, child)
	}
	switch {
	case node.Kind == yaml.SequenceNode:
		f.Items = children
	case node.Kind == yaml.MappingNode:
		f.Fields = paired(children)
	case node.Tag == "!!float":
		f.Text = whole(node.Value)
	case node.Tag != "!!null":
		f.Text = clean(node.Value)
	}
	return f, nil
}

// paired makes fields of keys and values in turn. What "<<" brings gives way to the mapping's own.
func paired(children []rules.Field) []rules.Field {
	fields, merged, own := []rules.Field{}, []rules.Field(nil), map[string]bool{}
	for pair := range slices.Chunk(children, 2) {
		if key, value := pair[0], pair[1]; key.Text == "<<" {
			for _, source := range append(value.Items, value) {
				merged = append(merged, source.Fields...)
			}
		} else {
			value.Key, value.Place, own[words.Fold(key.Flat())] = key.Flat(), key.Place, true
			fields = append(fields, value)
		}
	}
	for _, field := range merged {
		if key := words.Fold(field.Key); !own[key] {
			fields, own[key] = append(fields, field), true
		}
	}
	return fields
}

// parseXML gives each element its attributes as Fields, and its children as Items.
func parseXML(text string) (rules.Field, error) {
	if strings.Count(text, "=") > maxValues { // the library reads all of a tag's attributes at once
		return rules.Field{}, errors.New("the file has more than 150,000 values")
	}
	decoder := xml.NewDecoder(strings.NewReader(strings.Map(legalInXML, text)))
	decoder.Strict = false // Grapevine leaves a bare & in names
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var b budget
	for open, texts := []rules.Field{{}}, [][]byte{nil}; ; {
		token, err := decoder.Token()
		n, _ := decoder.InputPos()
		last := len(open) - 1
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return open[0], fmt.Errorf("%s: the XML is broken: %s", line(n), syntax.Msg)
		} else if err != nil {
			return open[0], fmt.Errorf("%s: the XML has no content that can be read", line(n))
		}
		switch token := token.(type) {
		case xml.StartElement:
			f := rules.Field{Key: clean(token.Name.Local), Place: line(n)}
			for _, attr := range token.Attr {
				f.Fields = append(f.Fields, rules.Field{Key: clean(attr.Name.Local), Text: clean(attr.Value)})
			}
			if open, texts = append(open, f), append(texts, nil); b.spend(f.Place, last, "") != nil {
				return f, b.spend(f.Place, last, "")
			}
		case xml.CharData:
			texts[last] = append(texts[last], token...)
		case xml.EndElement:
			if open[last].Text = strings.Join(strings.Fields(clean(string(texts[last]))), " "); last == 1 {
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
