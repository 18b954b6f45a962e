package web_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"snarl.example/snarl/internal/web"
)

func TestAPageNamesOnlyTheFilesOfItsOwnVersion(t *testing.T) {
	t.Parallel()
	first, second := web.Pocket([]byte("one"), []byte("go"), ""), web.Pocket([]byte("two"), []byte("go"), "")
	named := regexp.MustCompile(`"\./([^"]+\.(?:js|css))"`).FindAllStringSubmatch(string(first["index.html"]), -1)
	if len(named) != 2 {
		t.Errorf("the page names %v", named)
	}
	for _, match := range named {
		if first[match[1]] == nil || second[match[1]] != nil {
			t.Errorf("%s is not of the first version alone", match[1])
		}
	}
	if bytes.Equal(first["offline.js"], second["offline.js"]) {
		t.Error("a browser would not notice the second version")
	}
}

func TestTheServerStillHasTheBundleUnderItsReleasedNames(t *testing.T) {
	t.Parallel()
	for name, kind := range map[string]string{"/app.js": "text/javascript", "/app.css": "text/css", "/": "text/html"} {
		reply := httptest.NewRecorder()
		web.Handler().ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), "GET", name, nil))
		if got := reply.Header().Get("Content-Type"); reply.Code != http.StatusOK || !strings.HasPrefix(got, kind) {
			t.Errorf("%s is %d, %s", name, reply.Code, got)
		}
	}
}
