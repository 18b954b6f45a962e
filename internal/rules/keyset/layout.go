package keyset

import "snarl.example/snarl/internal/rules/display"

// A Layout arranges keys on a form, and words them for someone who taps. It changes nothing about what they take.
type Layout []Section

// A Section is some keys under one heading, which may be empty, on one page.
type Section struct {
	Page, Heading string
	Captions      []Caption
}

// The pages that every game's form has. The first is Basics and the last is Other, which takes any key that
// a layout leaves out.
const (
	Basics = "Basics"
	Nature = "Nature"
	Powers = "Powers"
	Gear   = "Gear"
	State  = "State"
	Other  = "Other"
)

// A Caption is what a form says of one key.
type Caption struct {
	Key string
	// Label is needed only if the key's own will not do. Help is needed only if the label does not say enough.
	Label, Help string
	// Meanings explain the key's choices, or suggest words for a key that takes any.
	Meanings []display.Meaning
}

// Captions makes a caption for each of some keys that need no words.
func Captions(keys ...string) []Caption {
	captions := make([]Caption, len(keys))
	for i, key := range keys {
		captions[i].Key = key
	}
	return captions
}

// Caption finds a key's caption. It is empty if the layout leaves the key out.
func (l Layout) Caption(key string) Caption {
	for _, section := range l {
		for _, caption := range section.Captions {
			if caption.Key == key {
				return caption
			}
		}
	}
	return Caption{}
}
