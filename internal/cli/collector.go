package cli

import (
	"os"
	"runtime/debug"
)

// heapGrowth is the percentage by which a server's heap may grow between collections. Go's own 100
// would have a busy server use a tenth more memory, to save about half as much of its time.
const heapGrowth = 70

// tuneCollector applies heapGrowth, unless the user has set GOGC.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(heapGrowth)
	}
}
