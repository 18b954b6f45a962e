package web_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"snarl.example/snarl/internal/playtest"
)

var shots = flag.String("shots", "", "a `folder` in which to save a picture of each screen, at each size")

const axePath = "../../pages/node_modules/axe-core/axe.min.js"

// isThorough reports whether each screen is checked at every size, and by axe. That doubles the tests' time.
func isThorough() bool { return os.Getenv("CI") == "true" || *shots != "" }

// skipUnlessWanted skips a long test in a plain run of them all, which must stay quick enough to be run often.
func skipUnlessWanted(t *testing.T) {
	t.Helper()
	if !isThorough() && flag.Lookup("test.run").Value.String() == "" {
		t.Skip("it is long, so it runs with CI=true, with -shots, or when -run names it")
	}
}

// look checks the screen as it is: nothing may be wider than its place, and axe may find nothing serious.
func (s *screen) look(name string) {
	s.t.Helper()
	s.settle()
	if !isThorough() {
		s.checkFit(name)
		return
	}
	s.checkAccess(name)
	for _, width := range []int64{phone, tablet, desk} {
		s.do(chromedp.EmulateViewport(width, height))
		s.checkFit(fmt.Sprintf("%s-%d", name, width))
	}
	s.do(chromedp.EmulateViewport(phone, height))
	s.eval("document.documentElement.style.fontSize = '150%'")
	s.checkFit(name + "-large")
	s.eval("document.documentElement.style.fontSize = ''")
	s.do(chromedp.EmulateViewport(s.width, height))
}

// reaches checks that a small phone shows some controls whole, with no scrolling and nothing over them.
func (s *screen) reaches(name string, labels ...string) {
	s.t.Helper()
	s.settle()
	s.do(chromedp.EmulateViewport(phone, short))
	s.eval("document.querySelector('.to-sheet').click()")
	for _, label := range labels {
		s.find(label)
		if s.eval("thumb.isInReach("+playtest.JSON(label)+")") != "true" {
			s.t.Errorf("%s: %q is out of reach on a small phone", name, label)
		}
	}
	s.checkFit(name + "-small")
	s.do(chromedp.EmulateViewport(s.width, height))
}

func (s *screen) checkFit(name string) {
	s.t.Helper()
	if parts := s.eval("thumb.overflowing()"); parts != "" {
		s.t.Errorf("%s: too wide: %s", name, parts)
	}
	s.shoot(name)
}

// checkAccess needs the pages' own tools, which only CI is sure to have.
func (s *screen) checkAccess(name string) {
	s.t.Helper()
	axe, err := os.ReadFile(axePath)
	if err != nil && os.Getenv("CI") != "true" {
		s.t.Logf("%s: axe is skipped, since npm ci has not been run in pages", name)
		return
	}
	s.must(err)
	if s.eval("'axe' in window") != "true" {
		s.eval(string(axe))
	}
	// Only colours differ between the themes.
	for _, run := range []struct{ theme, rules string }{{"light", "['color-contrast']"}, {"dark", ""}} {
		s.eval("document.documentElement.dataset.theme = '" + run.theme + "'")
		if found := s.eval("thumb.violations(" + run.rules + ")"); found != "" {
			s.t.Errorf("%s, in %s: axe finds\n%s", name, run.theme, found)
		}
	}
}

// shoot saves a picture of the screen, if pictures were asked for.
func (s *screen) shoot(name string) {
	s.t.Helper()
	if *shots == "" {
		return
	}
	picture, err := chromedp.Run(s.ctx, chromedp.CaptureScreenshot())
	s.must(err)
	s.must(os.WriteFile(filepath.Join(*shots, strings.ReplaceAll(name, " ", "-")+".png"), picture, 0o600))
}
