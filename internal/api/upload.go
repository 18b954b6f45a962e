package api

import (
	"encoding/base64"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/textfile"
	"snarl.example/snarl/internal/words"
)

// fileParam is the name of the parameter that takes a data file.
const fileParam = "file"

// decodeFile gives a file among an offer's values its text, if it was sent as the bytes that were saved.
// They are read as the command line reads them.
func decodeFile(values map[string]any) error {
	file, _ := values[fileParam].(map[string]any)
	encoded, hasBytes := file["bytes"].(string)
	if !hasBytes {
		return nil
	}
	text, err := textfile.Read(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)), rules.MaxFileSize)
	if err != nil {
		return words.InKey(fileParam, words.Frame("file: ", words.Reword(err, "it cannot be read: "+err.Error()), ""))
	}
	file["text"] = text
	delete(file, "bytes")
	return nil
}
