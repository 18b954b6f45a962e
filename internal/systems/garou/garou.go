// Package garou names the forms, breeds and auspices, which the Garou games share.
package garou

import "snarl.example/snarl/internal/words"

// A Form is one of the five, in the order that a shift passes through them.
type Form uint8

// The forms.
const (
	Homid Form = iota
	Glabro
	Crinos
	Hispo
	Lupus
)

// Forms lists the forms in order.
var Forms = [...]Form{Homid, Glabro, Crinos, Hispo, Lupus}

var formTitles = words.NewEnum[Form]("form", "Homid", "Glabro", "Crinos", "Hispo", "Lupus")

var formKeys = words.NewEnum[Form]("form", "homid", "glabro", "crinos", "hispo", "lupus")

func (f Form) String() string                   { return formKeys.Name(f) }
func (f Form) MarshalText() ([]byte, error)     { return formKeys.Text(f) }
func (f *Form) UnmarshalText(text []byte) error { return formKeys.Parse(f, text) }
func (Form) Choices() []string                  { return formKeys.Names() }

// A Title is a form as a sentence writes it.
type Title Form

func (t Title) String() string { return formTitles.Name(Form(t)) }

// Title returns the form for use in a sentence.
func (f Form) Title() Title { return Title(f) }

// Steps counts the steps to another form.
func (f Form) Steps(to Form) int { return max(int(f)-int(to), int(to)-int(f)) }

// Toward returns the form reached after at most n steps toward another.
func (f Form) Toward(to Form, n int) Form {
	step := Form(min(n, f.Steps(to)))
	if to < f {
		return f - step
	}
	return f + step
}

// NaturalWeapon names what a Garou in this form attacks with, unless told otherwise. It is empty for a form
// that would use a weapon or a fist.
func (f Form) NaturalWeapon() string {
	switch f {
	case Crinos:
		return "claw"
	case Hispo, Lupus:
		return "bite"
	}
	return ""
}

// A Breed is what a Garou was born as.
type Breed uint8

// The breeds.
const (
	BornHomid Breed = iota
	Metis
	BornLupus
)

var breeds = words.NewEnum[Breed]("breed", "homid", "metis", "lupus")

func (b Breed) String() string                   { return breeds.Name(b) }
func (b Breed) MarshalText() ([]byte, error)     { return breeds.Text(b) }
func (b *Breed) UnmarshalText(text []byte) error { return breeds.Parse(b, text) }
func (Breed) Choices() []string                  { return breeds.Names() }

// Form returns the breed form.
func (b Breed) Form() Form { return [...]Form{Homid, Crinos, Lupus}[b] }

// Mortal reports whether a Garou of this breed is as frail as a human or a wolf while in a form.
// A homid or a lupus is frail in breed form, and a metis never is.
func (b Breed) Mortal(in Form) bool { return b != Metis && in == b.Form() }

// An Auspice is the moon that a Garou was born under, if the sheet says.
type Auspice uint8

// NoAuspice is that of a sheet which does not say.
const NoAuspice Auspice = 0

var auspices = words.NewEnum[Auspice]("auspice", "none", "ragabash", "theurge", "philodox", "galliard", "ahroun")

func (a Auspice) String() string                   { return auspices.Name(a) }
func (a Auspice) MarshalText() ([]byte, error)     { return auspices.Text(a) }
func (a *Auspice) UnmarshalText(text []byte) error { return auspices.Parse(a, text) }
func (Auspice) Choices() []string                  { return auspices.Names() }

// BreedFacts name the breeds in a power's tests, since homid and lupus alone are forms there.
var BreedFacts = []string{BornHomid: "homid-born", Metis: "metis", BornLupus: "lupus-born"}
