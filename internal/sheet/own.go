package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// version is that of Snarl's own format.
const version = "1"

func readYAML(text string) (File, error) {
	documents, err := parseYAML(text)
	if err != nil {
		return File{}, err
	}
	return readOwn(documents...)
}

func readJSON(root keyset.Field) (File, error) {
	documents := root.Items
	if len(documents) == 0 {
		documents = []keyset.Field{root}
	}
	if isFoundry(documents[0]) {
		return readFoundry(documents)
	}
	return readOwn(root)
}

// readOwn takes one character, a list of them, or either under "characters".
func readOwn(roots ...keyset.Field) (file File, err error) {
	file.Format = "a Snarl sheet"
	for _, root := range roots {
		if v := at(root, "snarl"); !v.Empty() && v.Text != version {
			return file, fmt.Errorf("%s: this is version %s of the format, and this Snarl reads %s; upgrade Snarl",
				v.Place, words.Quote(v.Flat()), version)
		}
		characters := root.Items
		if listed := at(root, "characters"); listed.Key != "" {
			characters = slices.Concat(listed.Items, listed.Fields)
			for _, f := range root.Fields {
				if !isEnvelope(f) && !words.Same(f.Key, "characters") {
					skipped := fmt.Sprintf("%s: %s is outside the characters", f.Place, words.Quote(f.Key))
					file.Skipped = append(file.Skipped, skipped)
				}
			}
		} else if root.Items == nil && !root.Empty() {
			characters = []keyset.Field{root}
		}
		for _, c := range append(characters, root) {
			system := words.Fold(at(c, "system").Text)
			if file.System != "" && system != "" && system != words.Fold(file.System) {
				return file, fmt.Errorf("%s: one file cannot be for two systems", at(c, "system").Place)
			}
			file.System = cmp.Or(file.System, slug(at(c, "system").Text))
		}
		for _, c := range characters {
			draft, err := draftOf(c)
			if err != nil {
				return file, err
			}
			file.Drafts = append(file.Drafts, draft)
		}
	}
	return file, nil
}

func draftOf(c keyset.Field) (ruleset.Draft, error) {
	draft := ruleset.Draft{Name: cmp.Or(at(c, "name").Text, c.Key), Place: c.Place, Line: c.Line}
	if draft.Name == "" {
		return draft, fmt.Errorf("%s: a character needs a name, as in name: Mara", c.Place)
	}
	named := false
	for _, f := range c.Fields {
		switch isName := words.Same(f.Key, "name"); {
		case isName && named:
			const advice = `start each character with "- name:", or put --- between them`
			return draft, fmt.Errorf("%s: a second name; %s", f.Place, advice)
		case isName:
			named = true
		case !isEnvelope(f):
			draft.Fields = append(draft.Fields, f)
		}
	}
	return draft, nil
}

// isEnvelope reports whether a field describes the file, and not a character.
func isEnvelope(f keyset.Field) bool {
	return words.Index([]string{"$schema", "snarl", "system"}, f.Key) >= 0
}
