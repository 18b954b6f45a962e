package api

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"snarl.example/snarl/internal/fair"
	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/sheet"
)

const (
	// maxBody bounds any request but an import or a backup. The largest data file fits, in base64.
	maxBody    = 352 << 10
	uploadWait = 50 * time.Second
	// maxBackup keeps a restore short, since in SQLite play waits for it.
	maxBackup  = 64 << 20
	backupWait = 5 * time.Minute
)

// Limits keep one caller from slowing the server for the rest. A zero field means the default limit.
type Limits struct {
	// Rate is the requests a second for each token, and for each address without one.
	// Ten seconds' worth may come at once.
	Rate int
	// Streams is how many may be open for each token, and AllStreams in all.
	Streams, AllStreams int
}

// heavy is how many ordinary requests a request counts as when it may compute for a second.
const heavy = 20

type guard struct {
	limits Limits
	places fair.Queues

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
	streams map[string]int
	open    int
}

func newGuard(l Limits) *guard {
	return &guard{
		limits:  Limits{cmp.Or(l.Rate, 20), cmp.Or(l.Streams, 16), cmp.Or(l.AllStreams, 10_000)},
		buckets: map[string]*rate.Limiter{}, streams: map[string]int{},
	}
}

// allow takes cost from a caller's allowance, and reports whether there was enough.
func (g *guard) allow(caller string, cost int) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := time.Now()
	burst := max(10*g.limits.Rate, heavy+1)
	if now.Sub(g.swept) > time.Minute {
		// A full bucket can be forgotten, since a new one starts full.
		maps.DeleteFunc(g.buckets, func(_ string, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(burst) })
		g.swept = now
	}
	if g.buckets[caller] == nil {
		g.buckets[caller] = rate.NewLimiter(rate.Limit(g.limits.Rate), burst)
	}
	return g.buckets[caller].AllowN(now, cost)
}

// compute runs a long calculation for a table, or with 0 for none, if the caller can afford one.
func (g *guard) compute(ctx context.Context, table int64, cost int, do func() error) error {
	who := ctx.Value(callerKey{}).(caller)
	if !g.allow(who.name, cost) {
		return tooFast
	}
	return g.places.Run(ctx, gatesOf(who, table), do)
}

// countStream adds 1 or -1 to a token's streams, and reports whether there was room.
func (g *guard) countStream(holder string, change int) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.streams[holder]+change > g.limits.Streams || g.open+change > g.limits.AllStreams {
		return false
	}
	g.streams[holder] += change
	g.open += change
	if g.streams[holder] == 0 {
		delete(g.streams, holder)
	}
	return true
}

type callerKey struct{}

type caller struct {
	hall.Guest
	// name picks the allowance that the request is taken from: the token's, or else the address's.
	name string
}

func guestOf(ctx context.Context) hall.Guest { return ctx.Value(callerKey{}).(caller).Guest }

// PagePolicy is the content security policy of the pages, as far as a page can state it for itself.
const PagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

var safeHeaders = http.Header{
	"Content-Security-Policy":      {PagePolicy + "; frame-ancestors 'none'"},
	"Referrer-Policy":              {"no-referrer"},
	"X-Content-Type-Options":       {"nosniff"},
	"Cross-Origin-Resource-Policy": {"same-origin"},
	"Cross-Origin-Opener-Policy":   {"same-origin"},
	"Cache-Control":                {"no-store"},
}

// protect stands before every route, and logs each request by its route alone, since a URL may hold what was typed.
func (s *server) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		maps.Copy(w.Header(), safeHeaders)
		start := time.Now()
		recorded := &recorder{ResponseWriter: w, status: http.StatusOK}
		who, refused := s.admit(r)
		if refused != nil {
			refused.write(recorded)
		} else {
			r = r.WithContext(context.WithValue(r.Context(), callerKey{}, who))
			next.ServeHTTP(recorded, r)
		}
		level := slog.LevelDebug
		if recorded.status == http.StatusUnauthorized || recorded.status >= http.StatusTooManyRequests {
			level = slog.LevelWarn
		}
		s.hall.Log.LogAttrs(r.Context(), level, "request", slog.String("route", r.Pattern),
			slog.Int("status", recorded.status), slog.Duration("took", time.Since(start)))
	})
}

var origins = http.NewCrossOriginProtection()

func (s *server) admit(r *http.Request) (who caller, refused *Problem) {
	if !strings.HasPrefix(r.URL.Path, "/api/") {
		return who, nil
	}
	// The library lets other sites read. Checking every request as a write refuses that too.
	asWrite := *r
	asWrite.Method = http.MethodPost
	if origins.Check(&asWrite) != nil {
		return who, crossSite
	}
	if r.ContentLength > largestBody(r.URL.Path) {
		return who, tooLarge
	}
	who.name = s.Proxies.addressOf(r)
	var err error
	scheme, token, given := strings.Cut(r.Header.Get("Authorization"), " ")
	if given && strings.EqualFold(scheme, "Bearer") {
		who.Guest, err = s.hall.Admit(r.Context(), token)
		who.name = cmp.Or(who.Holder, who.name)
	}
	// An unknown token is charged before it is refused, so that guessing is slow.
	allowed := s.allow(who.name, 1)
	if !allowed {
		return who, tooFast
	}
	if err != nil {
		return who, s.problem(err)
	}
	return who, nil
}

func largestBody(path string) int64 {
	switch {
	case path == prefix+backupsPath:
		return maxBackup
	case strings.HasSuffix(path, "/imports"):
		return sheet.MaxSize
	}
	return maxBody
}

// A recorder notes a response's status, for the log.
type recorder struct {
	http.ResponseWriter
	status int
	sent   bool
}

// WriteHeader passes on only the first status. The library sets a second if the caller hangs up during the body.
func (r *recorder) WriteHeader(status int) {
	if r.sent {
		return
	}
	r.status, r.sent = status, true
	r.ResponseWriter.WriteHeader(status)
}

// FlushError lifts the deadline of a write that has gone through. Over HTTP/2, one that was left standing
// would end a stream while it is quiet.
func (r *recorder) FlushError() error {
	control := http.NewResponseController(r.ResponseWriter)
	err := control.Flush()
	_ = control.SetWriteDeadline(time.Time{}) // If this fails, so does the next write.
	return err
}

func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
