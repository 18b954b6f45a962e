package cli

import (
	"log"
	"log/slog"
	"strings"
)

// A serverLog passes on the complaints of net/http.
type serverLog struct{ *slog.Logger }

func newServerLog(to *slog.Logger) *log.Logger { return log.New(serverLog{to}, "", 0) }

// Write keeps failed handshakes for --verbose, since scanners cause them all day on an open port.
func (l serverLog) Write(complaint []byte) (int, error) {
	text := strings.TrimSpace(string(complaint))
	if strings.HasPrefix(text, "http: TLS handshake error") {
		l.Debug(text)
	} else {
		l.Warn(text)
	}
	return len(complaint), nil
}
