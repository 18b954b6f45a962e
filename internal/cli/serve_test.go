package cli

import (
	"strings"
	"testing"
)

func TestTheHostsLinkIsPrintedOnceForEachAddress(t *testing.T) {
	const local, public = "http://127.0.0.1:7627", "https://snarl.example.org"
	for url, want := range map[string][]string{"": {local}, local: {local}, public: {local, public}} {
		var out strings.Builder
		var s serving
		s.URL = url
		err := (&app{out: &out}).announce(s, local, "token")
		if err != nil || strings.Count(out.String(), "/#join/") != len(want) {
			t.Errorf("with the address %q: %v, %s", url, err, &out)
		}
		for _, address := range want {
			if !strings.Contains(out.String(), address+"/#join/token") {
				t.Errorf("there is no link at %s in %s", address, &out)
			}
		}
	}
}
