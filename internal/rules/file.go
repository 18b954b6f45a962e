package rules

// MaxFileSize bounds a data file as it was saved, in bytes.
const MaxFileSize = 256 << 10

// A File is a data file that a table keeps. As a command's argument, it takes a name and is given the text.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}
