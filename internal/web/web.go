// Package web holds the pages. They are one small program in the browser that
// knows only the API, so all that keeps a secret is in one place.
package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// served also has the bundle's files under their plain names, as they were released.
var served = sync.OnceValue(func() Files {
	files := bundle()
	maps.Copy(files, publish(bundle(), ""))
	return files
})

// Handler serves the pages.
func Handler() http.Handler {
	// Some systems' own tables call scripts plain text, which browsers then refuse.
	_ = mime.AddExtensionType(".js", "text/javascript; charset=utf-8")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(path.Clean(r.URL.Path), "/")
		if name == "" {
			name = pageName
		}
		text, found := served()[name]
		if !found || r.Method != http.MethodGet && r.Method != http.MethodHead {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(text)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(text))
	})
}
