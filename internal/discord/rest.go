package discord

import (
	"cmp"
	"errors"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"golang.org/x/time/rate"
)

// Discord's error codes.
const (
	unknownChannel = 10003
	unknownMessage = 10008
	missingAccess  = 50001
	closedDMs      = 50007
	missingRights  = 50013
	threadArchived = 50083
	threadLocked   = 160005
)

// nobody lets a message ping no one. The library's default lets it ping everyone.
var nobody = discord.AllowedMentions{Parse: []discord.AllowedMentionType{}}

func (b *bot) newREST() rest.Rest {
	transport := &limitedTransport{
		RoundTripper: &http.Transport{
			DialContext: b.Dial, Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true,
			IdleConnTimeout: time.Minute, MaxIdleConnsPerHost: 16,
		},
		bot: b,
		all: rate.NewLimiter(40, 10),
	}
	options := []rest.ClientConfigOpt{
		rest.WithLogger(silent), rest.WithRateLimiterConfigOpts(rest.WithRateLimiterLogger(silent)),
		rest.WithHTTPClient(&http.Client{Transport: transport, Timeout: 30 * time.Second}),
		rest.WithUserAgent("DiscordBot (https://snarl.example, 1)"),
	}
	if b.API != "" {
		options = append(options, rest.WithURL(b.API))
	}
	return rest.New(rest.NewClient(b.Token, options...), rest.WithDefaultAllowedMentions(nobody))
}

// A limitedTransport keeps to Discord's rate limits where the library does not. The library ignores the limit
// of 50 requests a second, drops the fractions of a wait, and heeds a 429 only if it names a bucket.
type limitedTransport struct {
	http.RoundTripper
	bot *bot
	all *rate.Limiter
}

func (t *limitedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	// Replies to interactions carry no authorization, and are exempt from the limit.
	asBot := request.Header.Get("Authorization") != ""
	if asBot {
		if err := t.all.Wait(request.Context()); err != nil {
			return nil, err
		}
	}
	response, err := t.RoundTripper.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	header := response.Header
	if response.StatusCode == http.StatusTooManyRequests {
		header.Set("X-RateLimit-Bucket", cmp.Or(header.Get("X-RateLimit-Bucket"), "unnamed"))
		header.Set("Retry-After", cmp.Or(header.Get("Retry-After"), "1"))
	}
	for _, name := range []string{"Retry-After", "X-RateLimit-Reset-After"} {
		if seconds, err := strconv.ParseFloat(header.Get(name), 64); err == nil {
			header.Set(name, strconv.Itoa(int(math.Ceil(seconds))))
		}
	}
	if asBot && response.StatusCode == http.StatusUnauthorized {
		t.bot.fail(errBadToken)
	}
	return response, nil
}

// refusal returns Discord's status and code for an error, or zeros if it did not answer.
func refusal(err error) (status, code int) {
	if e, ok := errors.AsType[*rest.Error](err); ok && e.Response != nil {
		return e.Response.StatusCode, int(e.Code)
	}
	return 0, 0
}

// refused reports whether Discord turned a request down, as against failing or not answering.
func refused(err error) bool {
	status, _ := refusal(err)
	return status/100 == 4
}

// explain says what to do about an error, and leaves out its URL, which may hold an interaction's token.
func explain(err error) string {
	switch _, code := refusal(err); code {
	case missingAccess, missingRights:
		return "the bot may not post there; in the channel's permissions, give its role " +
			strings.Join(permissionNames(wanted), ", ") + "; and in a private thread, mention the bot to bring it in"
	case threadLocked:
		return "the thread is locked; unlock it, or use /table bind in another"
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return "Discord cannot be reached: " + failed.Err.Error()
	}
	return err.Error()
}

func permissionNames(set discord.Permissions) (names []string) {
	for _, p := range []struct {
		bit  discord.Permissions
		name string
	}{
		{discord.PermissionViewChannel, "View Channel"},
		{discord.PermissionSendMessages, "Send Messages"},
		{discord.PermissionSendMessagesInThreads, "Send Messages in Threads"},
		{discord.PermissionEmbedLinks, "Embed Links"},
		{discord.PermissionAttachFiles, "Attach Files"},
		{discord.PermissionReadMessageHistory, "Read Message History"},
	} {
		if set.Has(p.bit) {
			names = append(names, p.name)
		}
	}
	return names
}
