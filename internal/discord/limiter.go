package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/disgoorg/disgo/rest"
	"golang.org/x/time/rate"
)

var (
	errLimited    = errors.New("Discord has told the bot to wait")         //nolint:staticcheck // It is a name.
	errOldMessage = errors.New("Discord limits edits to so old a message") //nolint:staticcheck // It is a name.
)

// A limiter keeps to Discord's rate limits. The library's own ignores the limit of 50 requests a second, drops the
// fractions of a wait, does not see that routes share a bucket, and can stop every route for one route's 429.
type limiter struct {
	// refuseToken is called when Discord does not know the bot's token.
	refuseToken func()
	pace        *rate.Limiter

	mu sync.Mutex
	// names holds the bucket that Discord has named for each route.
	names map[*rest.Endpoint]string
	// buckets are by that name and the channel or webhook, since each of those has its own count.
	buckets map[string]*bucket
	// holds has the end of each wait that a 429 has asked for.
	holds map[hold]time.Time
}

// A bucket is how many requests some routes may still make before a time.
type bucket struct {
	limit, remaining int
	window           time.Duration
	reset            time.Time
}

// A hold is one route in one channel or webhook. The zero hold is every route that takes the bot's token.
type hold struct {
	route *rest.Endpoint
	in    string
}

func newLimiter(refuseToken func()) *limiter {
	l := &limiter{refuseToken: refuseToken, pace: rate.NewLimiter(40, 10)}
	l.Reset()
	return l
}

func (l *limiter) MaxRetries() int       { return rest.MaxRetries }
func (l *limiter) Close(context.Context) {}

func (l *limiter) Reset() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.names, l.buckets, l.holds = map[*rest.Endpoint]string{}, map[string]*bucket{}, map[hold]time.Time{}
}

// Wait returns when a request may be sent. It gives up at once if that would be after the context's deadline.
func (l *limiter) Wait(ctx context.Context, to *rest.CompiledEndpoint) error {
	for wait := l.take(to); wait > 0; wait = l.take(to) {
		if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < wait {
			return errLimited
		}
		if err := pause(ctx, wait); err != nil {
			return err
		}
	}
	if !to.Endpoint.BotAuth {
		return nil // Replies to interactions are exempt from the limit on all requests.
	}
	return l.pace.Wait(ctx)
}

// take counts a request against its bucket, or else says how long it must wait.
func (l *limiter) take(to *rest.CompiledEndpoint) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	wait := l.holds[hold{to.Endpoint, to.MajorParams}].Sub(now)
	if to.Endpoint.BotAuth {
		wait = max(wait, l.holds[hold{}].Sub(now))
	}
	b := l.buckets[l.bucketKey(to)]
	if wait > 0 || b == nil {
		return wait
	}
	if !now.Before(b.reset) {
		b.remaining, b.reset = b.limit, now.Add(b.window)
	}
	if b.remaining <= 0 {
		return b.reset.Sub(now)
	}
	b.remaining--
	return 0
}

func (l *limiter) bucketKey(to *rest.CompiledEndpoint) string {
	return l.names[to.Endpoint] + " " + to.MajorParams
}

// Unlock learns from a response. An error ends the request, where the library would send it again.
func (l *limiter) Unlock(to *rest.CompiledEndpoint, response *http.Response) error {
	if response == nil {
		return nil
	}
	l.noteHeaders(to, response.Header)
	switch {
	case response.StatusCode == http.StatusTooManyRequests:
		return l.holdBack(to, response)
	case response.StatusCode == http.StatusUnauthorized && to.Endpoint.BotAuth:
		l.refuseToken()
	}
	return nil
}

// noteHeaders updates a bucket from the headers that come with every response.
func (l *limiter) noteHeaders(to *rest.CompiledEndpoint, header http.Header) {
	name := header.Get("X-RateLimit-Bucket")
	remaining, err := strconv.Atoi(header.Get("X-RateLimit-Remaining"))
	if name == "" || err != nil {
		return
	}
	limit, _ := strconv.Atoi(header.Get("X-RateLimit-Limit")) // Without one, requests go one at a time.
	window := seconds(header.Get("X-RateLimit-Reset-After"))

	l.mu.Lock()
	defer l.mu.Unlock()
	l.dropExpired()
	l.names[to.Endpoint] = name
	now := &bucket{limit: max(limit, 1), remaining: remaining, window: window, reset: time.Now().Add(window)}
	if old := l.buckets[l.bucketKey(to)]; old != nil && time.Now().Before(old.reset) {
		// Requests that are still on their way are in the old count, and not yet in Discord's.
		now.remaining, now.window = min(remaining, old.remaining), max(window, old.window)
	}
	l.buckets[l.bucketKey(to)] = now
}

// dropExpired keeps the maps small, since every interaction has a bucket of its own.
func (l *limiter) dropExpired() {
	const many = 1000
	if len(l.buckets)+len(l.holds) < many {
		return
	}
	now := time.Now()
	maps.DeleteFunc(l.buckets, func(_ string, b *bucket) bool { return b.reset.Before(now) })
	maps.DeleteFunc(l.holds, func(_ hold, end time.Time) bool { return end.Before(now) })
}

// holdBack starts the wait that a 429 asks for.
func (l *limiter) holdBack(to *rest.CompiledEndpoint, response *http.Response) error {
	raw, _ := io.ReadAll(response.Body) // The headers are enough without it.
	_ = response.Body.Close()
	response.Body = io.NopCloser(bytes.NewReader(raw))
	var body struct {
		Code       int
		Global     bool
		RetryAfter json.Number `json:"retry_after"`
	}
	_ = json.Unmarshal(raw, &body)
	if body.Code == oldMessageEdits {
		return errOldMessage // The route is still open for newer messages.
	}
	header := response.Header
	held := hold{to.Endpoint, to.MajorParams}
	isGlobal := body.Global || header.Get("X-RateLimit-Global") != ""
	if isGlobal && to.Endpoint.BotAuth {
		held = hold{}
	}
	wait := cmp.Or(seconds(body.RetryAfter.String()), seconds(header.Get("Retry-After")), time.Second)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.holds[held] = time.Now().Add(wait)
	return nil
}

// seconds reads a number of seconds, which may have a fraction. It is 0 for what is no number.
func seconds(text string) time.Duration {
	n, _ := strconv.ParseFloat(text, 64)
	return time.Duration(n * float64(time.Second))
}
