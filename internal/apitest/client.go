package apitest

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/show/seen"
)

// A Client calls a server with one token. Its failures fail the test.
type Client struct {
	TB         testing.TB
	URL, Token string
	// Table is the route of its table: "/tables/1".
	Table string
}

func (c Client) must(err error) {
	c.TB.Helper()
	if err != nil {
		c.TB.Fatal(err)
	}
}

var caller = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 128, ExpectContinueTimeout: time.Minute}}

// Send makes a request of the API. A body that is no string is sent as JSON. Headers come in pairs.
func (c Client) Send(ctx context.Context, method, path string, body any, headers ...string) (*http.Response, error) {
	text, isText := body.(string)
	if !isText && body != nil {
		text = playtest.JSON(body)
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+"/api/v1"+path, strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return caller.Do(request)
}

// Try is Send, with the response read.
func (c Client) Try(method, path string, body any, headers ...string) (status int, text string, err error) {
	response, err := c.Send(c.TB.Context(), method, path, body, headers...)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close() //nolint:errcheck // It has been read.
	read, err := io.ReadAll(response.Body)
	return response.StatusCode, string(read), err
}

// Call is Try, for a server that must answer.
func (c Client) Call(method, path string, body any, headers ...string) (status int, text string) {
	c.TB.Helper()
	status, text, err := c.Try(method, path, body, headers...)
	c.must(err)
	return status, text
}

// Must makes a call that must succeed, and decodes its result.
func Must[T any](c Client, method, path string, body any) (result T) {
	c.TB.Helper()
	status, text := c.Call(method, path, body)
	if status >= 300 {
		c.TB.Fatalf("%s %s %v: %d %s", method, path, body, status, text)
	}
	c.must(json.Unmarshal([]byte(text), &result))
	return result
}

// NewTable makes a table, gives it the GM's lines, and returns a client that sits there.
func (c Client) NewTable(name, system, lines string) Client {
	c.TB.Helper()
	c.Table = "/tables/" + Must[api.Table](c, "POST", "/tables", api.NewTable{Name: name, System: system}).ID
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		c.Do(strings.TrimSpace(line))
	}
	return c
}

// Seat returns a player's client.
func (c Client) Seat(name string, characters ...string) Client {
	c.TB.Helper()
	seat := api.NewSeat{Name: name, Characters: characters}
	c.Token = Must[api.Invitation](c, "POST", c.Table+"/seats", seat).Token
	return c
}

// Do gives a line that must go through.
func (c Client) Do(line string) seen.Result {
	c.TB.Helper()
	return Must[seen.Result](c, "POST", c.Table+"/commands", api.Command{Line: line})
}
