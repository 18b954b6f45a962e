package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

//go:embed static
var static embed.FS

// Files are the contents of a site's one folder, by name.
type Files map[string][]byte

// Browsers look for these two under the same names in every version.
const (
	pageName    = "index.html"
	offlineName = "offline.js"
)

// programName is the engine of the pocket.
const programName = "snarl.wasm"

// bundle returns the pages as they are built and committed.
func bundle() Files {
	files := Files{}
	entries, _ := static.ReadDir("static") // What is embedded can be read.
	for _, entry := range entries {
		files[entry.Name()], _ = static.ReadFile("static/" + entry.Name())
	}
	return files
}

// Pocket returns the site that needs no server. It takes the engine's program, the script with which Go runs that,
// and the content security policy that a server would send.
func Pocket(program, goScript []byte, policy string) Files {
	files := bundle()
	files[programName], files["go.js"] = program, goScript
	const charset = `<meta charset="utf-8">`
	withPolicy := fmt.Sprintf("%s\n    <meta http-equiv=\"Content-Security-Policy\" content=%q>", charset, policy)
	files[pageName] = []byte(strings.Replace(string(files[pageName]), charset, withPolicy, 1))
	return publish(files, fmt.Sprintf(` data-engine-bytes="%d"`, len(program)))
}

// A keptSite tells the service worker what to keep. Its JSON names are those of pages/src/workers/offline.ts.
type keptSite struct {
	Version  string     `json:"version"`
	IsPocket bool       `json:"isPocket"`
	Files    []keptFile `json:"files"`
}

type keptFile struct {
	Name      string `json:"name"`
	Integrity string `json:"integrity,omitempty"`
}

// publish puts the site's version into the names of its code and styles. So a page gets the files that it was
// built with or none, whatever a host or a browser has cached. The attributes go on the page's root.
func publish(files Files, attributes string) Files {
	kept := keptSite{Version: files.version(), IsPocket: files[programName] != nil}
	page := string(files[pageName])
	site := Files{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if name == pageName || name == offlineName {
			continue
		}
		file := keptFile{Name: name}
		if extension := path.Ext(name); slices.Contains([]string{".js", ".css", ".wasm"}, extension) {
			sum := sha256.Sum256(files[name])
			file.Name = strings.TrimSuffix(name, extension) + "-" + kept.Version + extension
			file.Integrity = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
			page = strings.ReplaceAll(page, `"./`+name+`"`, `"./`+file.Name+`"`)
		}
		site[file.Name] = files[name]
		kept.Files = append(kept.Files, file)
	}
	root := fmt.Sprintf("<html data-version=%q%s ", kept.Version, attributes)
	site[pageName] = []byte(strings.Replace(page, "<html ", root, 1))
	list, _ := json.Marshal(kept) // It holds only strings.
	site[offlineName] = fmt.Appendf(nil, "const site = %s;\n%s", list, files[offlineName])
	return site
}

// version differs whenever any file does.
func (f Files) version() string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(sum, "%s %x\n", name, sha256.Sum256(f[name]))
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
}
