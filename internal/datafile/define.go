package datafile

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// bundledFolder starts the name of each file that comes with Snarl. No loaded file can have it, since folders are
// left out of their names.
const bundledFolder = "snarl/"

// BaseName is the name of a game's base file, and StarterName the one under which a table keeps the starter set.
const (
	BaseName    = bundledFolder + "base"
	StarterName = bundledFolder + "starter"
)

// Include returns a table's files with the starter set under them all.
func Include(files []rules.File, starter string) []rules.File {
	_, own := Starter(files)
	return slices.Concat([]rules.File{{Name: StarterName, Text: starter}}, own)
}

// Starter splits a table's files into the starter set, if it has that, and its own.
func Starter(files []rules.File) (starter, own []rules.File) {
	if len(files) > 0 && files[0].Name == StarterName {
		return files[:1], files[1:]
	}
	return nil, files
}

// Define returns a table's files with an entry that was given on a line. Each entry has a file of its own,
// which comes last and grows with each change. A key may be a path, such as cost.rage.
func Define(files []rules.File, table, name string, given Pairs) ([]rules.File, error) {
	entry := &yaml.Node{Kind: yaml.MappingNode}
	for _, pair := range given {
		value, err := valueOf(pair.Value)
		if err != nil {
			return nil, words.InKey(pair.Key, words.Frame(pair.Key+": ", err, ""))
		}
		putAt(entry, strings.Split(pair.Key, "."), value)
	}
	return withEntry(files, table, name, entry)
}

// Replace is [Define] for an entry that is given whole, and keeps nothing of any other of its name.
func Replace(files []rules.File, table, name string, fields []keyset.Field) ([]rules.File, error) {
	files = slices.DeleteFunc(slices.Clone(files), func(f rules.File) bool { return f.Name == table+"/"+name })
	fields = slices.Concat([]keyset.Field{{Key: anewKey, Text: "yes"}}, fields)
	return withEntry(files, table, name, nodeOf(keyset.Field{Fields: fields}))
}

func withEntry(files []rules.File, table, name string, entry *yaml.Node) ([]rules.File, error) {
	root := &yaml.Node{Kind: yaml.MappingNode}
	putAt(root, []string{table, name}, entry)
	text, err := yaml.Marshal(root)
	if err != nil {
		return nil, err
	}
	file := rules.File{Name: table + "/" + name, Text: string(text)}
	files = slices.Clone(files)
	if i := slices.IndexFunc(files, func(f rules.File) bool { return f.Name == file.Name }); i >= 0 {
		file.Text = files[i].Text + "---\n" + file.Text
		files = slices.Delete(files, i, i+1)
	}
	return append(files, file), nil
}

// valueOf reads what is in braces or brackets as YAML. Anything else is one value, as it stands.
func valueOf(text string) (*yaml.Node, error) {
	if !strings.HasPrefix(text, "{") && !strings.HasPrefix(text, "[") {
		return scalar(text), nil
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		err = errors.New("its braces, brackets or commas do not match; write it as in a data file")
		return nil, words.Predicate(err, "has braces, brackets or commas that do not match")
	}
	return document.Content[0], nil
}

func scalar(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

// putAt adds a value at a path of keys, and makes the mappings on the way.
func putAt(mapping *yaml.Node, path []string, value *yaml.Node) {
	if len(path) == 1 {
		mapping.Content = append(mapping.Content, scalar(path[0]), value)
		return
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if inner := mapping.Content[i+1]; mapping.Content[i].Value == path[0] && inner.Kind == yaml.MappingNode {
			putAt(inner, path[1:], value)
			return
		}
	}
	inner := &yaml.Node{Kind: yaml.MappingNode}
	mapping.Content = append(mapping.Content, scalar(path[0]), inner)
	putAt(inner, path[1:], value)
}
