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
