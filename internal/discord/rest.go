package discord

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
)

// Discord's error codes.
const (
	unknownChannel  = 10003
	unknownMessage  = 10008
	unknownWebhook  = 10015
	oldMessageEdits = 30046
	tooManyDMs      = 40003
	missingAccess   = 50001
	closedDMs       = 50007
	missingRights   = 50013
	badWebhookToken = 50027
	threadArchived  = 50083
	threadLocked    = 160005
	uploadsLimited  = 400001
)

const userAgent = "DiscordBot (https://snarl.example, 1)"

// noMentions lets a message ping no one. The library's default lets it ping everyone.
var noMentions = discord.AllowedMentions{Parse: []discord.AllowedMentionType{}}

func (b *bot) newClient() *http.Client {
	transport := &http.Transport{
		DialContext: b.Dial, Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true,
		IdleConnTimeout: time.Minute, MaxIdleConnsPerHost: 16,
	}
	// No redirect is followed, since it could lead a download away from Discord's hosts.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &http.Client{Transport: transport, Timeout: 30 * time.Second, CheckRedirect: stay}
}

func (b *bot) newREST() rest.Rest {
	options := []rest.ClientConfigOpt{
		rest.WithLogger(silentLog), rest.WithHTTPClient(b.client), rest.WithUserAgent(userAgent),
		rest.WithRateLimiter(newLimiter(func() { b.fail(errBadToken) })),
	}
	if b.API != "" {
		options = append(options, rest.WithURL(b.API))
	}
	return rest.New(rest.NewClient(b.Token, options...), rest.WithDefaultAllowedMentions(noMentions))
}

// refusalCodes returns Discord's status and code for an error, or zeros if it did not answer.
func refusalCodes(err error) (status, code int) {
	if e, ok := errors.AsType[*rest.Error](err); ok && e.Response != nil {
		return e.Response.StatusCode, int(e.Code)
	}
	return 0, 0
}

// refused reports whether Discord turned a request down, as against failing, being busy or not answering.
func refused(err error) bool {
	status, _ := refusalCodes(err)
	return status/100 == 4 && status != http.StatusTooManyRequests
}

// isThreadShut reports whether a request failed because its thread is archived or locked.
func isThreadShut(err error) bool {
	_, code := refusalCodes(err)
	return code == threadArchived || code == threadLocked
}

// isRefusedByChannel reports whether a message was refused for where it was sent, whatever it holds.
func isRefusedByChannel(err error) bool {
	status, code := refusalCodes(err)
	places := []int{
		unknownChannel, unknownMessage, unknownWebhook, tooManyDMs, missingAccess, closedDMs, badWebhookToken,
	}
	return status == http.StatusUnauthorized || isThreadShut(err) || slices.Contains(places, code)
}

// explain says what to do about an error, and leaves out its URL, which may hold an interaction's token.
func explain(err error) string {
	switch _, code := refusalCodes(err); code {
	case missingAccess, missingRights:
		return "the bot may not post there; in the channel's permissions, give its role " +
			strings.Join(permissionNames(invitedPermissions), ", ") +
			"; and in a private thread, mention the bot to bring it in"
	case threadLocked, threadArchived: // A post fails in an archived thread only if it is locked.
		return "the thread is locked; unlock it, or use /table bind in another"
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return "Discord cannot be reached: " + failed.Err.Error()
	}
	return err.Error()
}
