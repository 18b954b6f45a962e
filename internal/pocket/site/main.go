// Site writes the pocket's files into a folder. Run it through scripts/pocket, which builds what it needs.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/web"
)

func main() {
	if len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: site PROGRAM.wasm GO.js FOLDER")
		os.Exit(2)
	}
	if err := build(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		fmt.Fprintln(os.Stderr, "pocket:", err)
		os.Exit(1)
	}
}

// versioned matches the files of any version that have it in their names.
var versioned = regexp.MustCompile(`^(app|engine|go|snarl)-[0-9a-f]{12}\.(js|css|wasm)$`)

func build(programPath, scriptPath, folder string) error {
	program, programErr := os.ReadFile(programPath)
	script, scriptErr := os.ReadFile(scriptPath)
	if err := errors.Join(programErr, scriptErr, os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	present, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	isPage := func(file os.DirEntry) bool { return file.Name() == "index.html" }
	isPockets := func(file os.DirEntry) bool { return versioned.MatchString(file.Name()) }
	if slices.ContainsFunc(present, isPage) && !slices.ContainsFunc(present, isPockets) {
		return fmt.Errorf("%s holds another site, which would be overwritten; name a new folder", folder)
	}
	site := web.Pocket(program, script, api.PagePolicy)
	for name, content := range site {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	for _, file := range present {
		if !isPockets(file) || site[file.Name()] != nil {
			continue
		}
		if err := os.Remove(filepath.Join(folder, file.Name())); err != nil {
			return err
		}
	}
	return nil
}
