package offers

import (
	"bytes"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/textfile"
	"snarl.example/snarl/internal/words"
)

// An upload is a file as a screen sends it: with its text, or with its bytes as they were saved.
type upload struct {
	rules.File
	Bytes []byte `json:"bytes"`
}

func fileOf(value any) (*rules.File, error) {
	sent, err := as[upload](value, "a file's name, and its text or its bytes")
	if err != nil {
		return nil, err
	}
	if sent.Bytes == nil {
		return &sent.File, nil
	}
	sent.Text, err = textfile.Read(bytes.NewReader(sent.Bytes), datafile.MaxSize)
	if err != nil {
		return nil, words.Reword(err, "that is "+err.Error())
	}
	return &sent.File, nil
}
