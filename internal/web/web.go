// Package web holds the pages. They are one small program in the browser that
// knows only the API, so all that keeps a secret is in one place.
package web

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
)

//go:embed static
var static embed.FS

// Handler serves the pages.
func Handler() http.Handler {
	files, _ := fs.Sub(static, "static") // The folder is there.
	// Some systems' own tables call scripts plain text, which browsers then refuse.
	_ = mime.AddExtensionType(".js", "text/javascript; charset=utf-8")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(path.Clean(r.URL.Path), "/")
		if name == "" {
			name = "index.html"
		}
		text, err := fs.ReadFile(files, name)
		if err != nil || r.Method != http.MethodGet && r.Method != http.MethodHead {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(text)))
		http.ServeFileFS(w, r, files, name)
	})
}
