package datafile

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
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

// With returns a table's files with one more, in place of any of the same name. Folders do not count.
func With(files []rules.File, file rules.File) []rules.File {
	file.Name = path.Base(strings.ReplaceAll(file.Name, `\`, "/"))
	files = slices.Clone(files)
	if i := slices.IndexFunc(files, func(f rules.File) bool { return f.Name == file.Name }); i >= 0 {
		files[i] = file
		return files
	}
	return append(files, file)
}

// MergeAll merges files in order, each as [mergeFile] describes. An error names its file.
func MergeAll[T any](data *T, files []rules.File) error {
	for _, file := range files {
		if err := mergeFile(data, file); err != nil {
			return words.Reword(fmt.Errorf("%s: %w", file.Name, err), "in "+file.Name+", "+words.Cause(err))
		}
	}
	return nil
}
