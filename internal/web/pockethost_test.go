package web_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"snarl.example/snarl/internal/web"
)

// All the tests share one build of the pocket, which the first of them makes.
var (
	builtPocket  = sync.OnceValues(buildPocket)
	removePocket = func() {}
)

func buildPocket() (web.Files, error) {
	folder, err := os.MkdirTemp("", "snarl-pocket")
	if err != nil {
		return nil, err
	}
	removePocket = func() { _ = os.RemoveAll(folder) }
	said, err := exec.CommandContext(context.Background(), "../../scripts/pocket", folder).CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, said)
	}
	entries, err := os.ReadDir(folder)
	site := web.Files{}
	for i := 0; i < len(entries) && err == nil; i++ {
		site[entries[i].Name()], err = os.ReadFile(filepath.Join(folder, entries[i].Name()))
	}
	return site, err
}

// A staticHost serves the pocket from a folder, with nothing but the files' types.
type staticHost struct {
	*httptest.Server
	address string

	mu    sync.Mutex
	files web.Files
	// downloads counts the requests for an engine.
	downloads int
}

func hostPocket(t testing.TB) *staticHost {
	t.Helper()
	requireChromium(t)
	site, err := builtPocket()
	if err != nil {
		t.Fatal(err)
	}
	const folder = "/some/park/"
	host := &staticHost{files: site}
	host.Server = httptest.NewServer(http.StripPrefix(folder, host))
	host.address = host.URL + folder
	t.Cleanup(host.Close)
	return host
}

var fileTypes = map[string]string{
	"": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml",
}

func (h *staticHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, extension := r.URL.Path, path.Ext(r.URL.Path)
	// Many hosts do this, and a browser will not open a kept page that came by a redirect.
	if name == "index.html" {
		w.Header().Set("Location", "./")
		w.WriteHeader(http.StatusMovedPermanently)
		return
	}
	if name == "" {
		name = "index.html"
	}
	h.mu.Lock()
	content, found := h.files[name]
	if extension == ".wasm" {
		h.downloads++
	}
	h.mu.Unlock()
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", fileTypes[extension])
	_, _ = w.Write(content)
}

func (h *staticHost) upload(files web.Files) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.files = files
}

// A handset is a browser of its own, whose storage outlasts it.
type handset struct {
	*screen
	profile, address string
	stop             func()
}

func switchOn(t testing.TB, profile, address string, more ...chromedp.ExecAllocatorOption) *handset {
	t.Helper()
	tab, stop, err := launch(append(more, chromedp.UserDataDir(profile))...)
	t.Cleanup(stop)
	if err != nil {
		t.Fatal(err)
	}
	return &handset{visitIn(tab, t, address, phone), profile, address, stop}
}

// reopen closes the browser as its user would, and opens the site in a new one.
func (h *handset) reopen() *handset {
	h.t.Helper()
	h.checkFaults()
	_, _ = chromedp.Call(h.ctx, browser.Close, struct{}{}) // It may close before it can answer.
	<-h.ctx.Done()
	h.stop()
	return switchOn(h.t, h.profile, h.address)
}

// killAndReopen gives the browser no chance to save anything.
func (h *handset) killAndReopen() *handset {
	h.t.Helper()
	h.checkFaults()
	h.must(chromedp.FromContext(h.ctx).Browser.Process().Kill())
	h.stop()
	return switchOn(h.t, h.profile, h.address)
}
