package web_test

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

// storeAsFormat2 fills a browser's storage as a pocket of format 2 left it. Its names must never change.
const storeAsFormat2 = `(items) => new Promise((resolve) => {
	const opening = indexedDB.open('snarl /some/park/', 1);
	opening.onupgradeneeded = () => {
		const store = opening.result.createObjectStore('items', { keyPath: ['table', 'number'] });
		items.forEach((item) => store.put({ ...item, data: new TextEncoder().encode(item.data) }));
		opening.result.createObjectStore('counts').put(5, 'writes');
	};
	opening.onsuccess = () => resolve(opening.result.close());
})`

// The frozen file is never regenerated. At Docks, Roy has failed to resist 32 Primal, and is asked whether he lets
// go. The other table came from a backup of format 1, and has not been opened since.
func TestWhatAPocketOfFormat2StoredOpensAndIsUpgraded(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	items, err := os.ReadFile("testdata/format2.pocket.json")
	if err != nil {
		t.Fatal(err)
	}
	host := hostPocket(t)
	gm := visit(t, host.address+"nothing", phone)
	gm.eval("(" + storeAsFormat2 + ")(" + string(items) + ")")
	gm.do(chromedp.Navigate(host.address))
	gm.tap("Docks", "Repress")
	gm.sees("Rampaging")
	gm.hasPrimal("32")
	gm.tap("Snarl, all tables", "harbour", "Log")
	gm.sees("Snarl has upgraded this table.")
}
