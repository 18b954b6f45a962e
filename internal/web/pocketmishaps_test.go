package web_test

import (
	"maps"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/web"
)

const calmRoy = "add Roy kind=kaiju primal=3"

// hasPrimal checks Roy's sheet. Each frustration adds 1.
func (s *screen) hasPrimal(amount string) {
	s.t.Helper()
	s.until(`!!document.querySelector('.sheet [aria-label^="Primal ` + amount + `"]')`)
}

func TestAFullPocketSaysSoAndChangesNothing(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	host := hostPocket(t)
	gm := switchOn(t, t.TempDir(), host.address)
	gm.sees("The browser has refused to keep your tables")
	gm.sees(isStored)
	gm.restore(backupOf(t, lay(t, "kaiju", calmRoy).server))
	// A browser that has lately found room does not look again.
	gm = gm.reopen()
	setQuota := func(bytes float64) {
		_, err := chromedp.Call(gm.ctx, storage.OverrideQuotaForOrigin,
			storage.OverrideQuotaForOriginParams{Origin: host.URL, QuotaSize: &bytes})
		gm.must(err)
	}
	setQuota(1)
	gm.reload()
	gm.tap("Tonight", "Stress", "Frustration")
	gm.sees("This device is full, so nothing was changed.")
	gm.look("pocket full")

	gm.tap("Close")
	gm.hasPrimal("3")
	gm.reload()
	gm.hasPrimal("3")
	gm.tap("GM’s desk")
	gm.saves("Download a backup")
	setQuota(1 << 30)
	gm.tap("Close", "Stress", "Frustration")
	gm.hasPrimal("4")
}

func TestTwoTabsCannotForkATable(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	host := hostPocket(t)
	first := inPocket(t, host, "kaiju", calmRoy)
	tab, closeTab := chromedp.NewContext(first.ctx)
	t.Cleanup(closeTab)
	second := visitIn(tab, t, host.address+"#table/1", phone)
	first.sees("open in another tab")
	first.look("pocket other tab")
	second.tap("Stress", "Frustration")
	second.hasPrimal("4")

	// This tab misses the news that the other has come back, as one that is frozen might.
	second.eval("thumb.channel.close()")
	first.reload()
	first.tap("Stress", "Frustration")
	first.hasPrimal("5")
	second.tap("Stress")
	second.press("Frustration")
	second.sees("open in another tab")
	second.reload()
	second.hasPrimal("5")
}

// nextVersion is a pocket that differs from another in the script that runs its engine.
func nextVersion(site web.Files) web.Files {
	var program, script []byte
	for name, content := range site {
		if path.Ext(name) == ".wasm" {
			program = content
		} else if strings.HasPrefix(name, "go-") {
			script = append([]byte("// This is the next version.\n"), content...)
		}
	}
	return web.Pocket(program, script, api.PagePolicy)
}

func halfUploaded(site web.Files) web.Files {
	cutOff := maps.Clone(site)
	for name, content := range cutOff {
		if path.Ext(name) == ".wasm" {
			cutOff[name] = content[:len(content)/2]
		}
	}
	return cutOff
}

func TestAPocketMendsAFirstLoadThatFailedAndFilesThatWereCleared(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	host := hostPocket(t)
	whole := host.files
	host.upload(halfUploaded(whole))
	gm := visit(t, host.address, phone)
	gm.sees("The site did not send the whole of Snarl.")
	gm.look("pocket not whole")
	host.upload(whole)
	gm.reload()
	gm.sees(isStored)
	if gm.eval("thumb.isInReach('Table name') && scrollY === 0") != "true" {
		t.Error("a new table is not on the first screen")
	}

	// Any page of the same domain can do this.
	gm.eval("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
	gm.reload()
	gm.sees(isStored)
	host.Close()
	gm.reload()
	gm.sees(isStored)
}

func TestTablesThatTheBrowserClearsDuringPlayCanStillBeSaved(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	host := hostPocket(t)
	gm := inPocket(t, host, "kaiju", calmRoy)
	_, err := chromedp.Call(gm.ctx, storage.ClearDataForOrigin,
		storage.ClearDataForOriginParams{Origin: host.URL, StorageTypes: "indexeddb"})
	gm.must(err)
	gm.tap("Stress", "Frustration")
	gm.sees("The browser has cleared Snarl's storage, so nothing was changed.")
	gm.look("pocket cleared")
	gm.tap("Close", "GM’s desk")
	gm.saves("Download a backup")
	backup := gm.eval("saved.text()")

	gm.reload()
	gm.restore(backup)
	gm.lacks("no backup") // It has just come from one.
	gm.tap("Tonight")
	gm.hasPrimal("3")
}

func TestANewVersionComesWholeOrNotAtAll(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	host := hostPocket(t)
	gm := inPocket(t, host, "kaiju", calmRoy)
	const version = "document.documentElement.dataset.version"
	first, next := gm.eval(version), nextVersion(host.files)

	host.upload(halfUploaded(next))
	// It gives the state in which the new service worker ends up.
	const update = `navigator.serviceWorker.ready.then((site) => site.update()).then(({ installing }) =>
		new Promise((resolve) => installing.addEventListener('statechange', () => resolve(installing.state))))`
	if state := gm.eval(update); state != "redundant" {
		t.Errorf("a version that was half uploaded is %s", state)
	}
	gm.tap("Snarl, all tables")
	gm.lacks("new version")

	host.upload(next)
	gm.eval(update)
	gm.find("Restart with the new version")
	host.Close()
	gm.tap("Tonight", "Stress", "Frustration", "Snarl, all tables")
	gm.eval("thumb.pass(1000); thumb.find('Restart with'); setTimeout(() => thumb.aim.click())")
	gm.untilLoaded(version + " !== '" + first + "'")
	gm.tap("Tonight")
	gm.hasPrimal("4")
	if kept := gm.eval("caches.keys()"); strings.Contains(kept, first) || strings.Contains(kept, ",") {
		t.Errorf("the device still keeps %s", kept)
	}
}
