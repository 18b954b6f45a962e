package promise

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A source is the module's own packages, of those that the program and the root package are built from.
type source struct {
	packages []sourcePackage
	files    *token.FileSet
	// importer reads the types of compiled packages from the build cache.
	importer types.Importer
}

type sourcePackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
}

func isInModule(path string) bool { return path == module || strings.HasPrefix(path, module+"/") }

func loadSource(t *testing.T) *source {
	t.Helper()
	listed := goTool(t, "list", "-buildvcs=false", "-export", "-deps", "-json=ImportPath,Dir,Export,GoFiles",
		module, module+"/dice", module+"/cmd/snarl")
	s := &source{files: token.NewFileSet()}
	compiled := map[string]string{}
	decoder := json.NewDecoder(bytes.NewReader(listed))
	for decoder.More() {
		var p sourcePackage
		must(t, decoder.Decode(&p))
		compiled[p.ImportPath] = p.Export
		if isInModule(p.ImportPath) {
			s.packages = append(s.packages, p)
			// The go command reuses a test's result until something that the test opened has changed.
			// It cannot see what the build opens, so the folder is opened here.
			_, err := os.ReadDir(p.Dir)
			must(t, err)
		}
	}
	open := func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) }
	s.importer = importer.ForCompiler(s.files, "gc", open)
	return s
}

// listEnvironment finds the variables in the source, since trying some would need a terminal or Discord.
func listEnvironment(t *testing.T, all facts, s *source) {
	t.Helper()
	for _, p := range s.packages {
		var files []*ast.File
		var names []ast.Expr
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(s.files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			must(t, err)
			files = append(files, file)
			names = append(names, variablesReadIn(file)...)
		}
		if len(names) == 0 {
			continue
		}
		// Checking the package gives the value of a name that is a constant.
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		config := types.Config{Importer: s.importer}
		_, err := config.Check(p.ImportPath, s.files, files, info)
		must(t, err)
		for _, name := range names {
			// GOGC is Go's own, and Snarl only gives way to it.
			if value := info.Types[name].Value; value != nil && constant.StringVal(value) != "GOGC" {
				all.addf("env %s", constant.StringVal(value))
			}
		}
	}
}

// variablesReadIn returns the argument of each call that reads the environment.
func variablesReadIn(file *ast.File) []ast.Expr {
	var names []ast.Expr
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		if called := types.ExprString(call.Fun); called == "os.Getenv" || called == "os.LookupEnv" {
			names = append(names, call.Args[0])
		}
	}
	return names
}
