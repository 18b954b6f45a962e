package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/demo"
	"snarl.example/snarl/internal/discord"
	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/qr"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/web"
)

const (
	usualAddr    = "127.0.0.1:7627"
	shutdownWait = 10 * time.Second
)

// serving is the flags of serve.
type serving struct {
	addr                            string
	lan, demo, discord, revokeHosts bool
	backups                         backupCount
	api.Config
	fronting
}

func (a *app) serveCommand() *cobra.Command {
	var s serving
	cmd := &cobra.Command{
		Use: "serve", Short: "Serve the GM's screen, the players' phones and the API",
		Args: needs(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		Example: "  snarl serve --demo\n  snarl serve --lan\n  snarl serve --tls snarl.example.org",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkURL(s.URL); err != nil {
				return err
			}
			if err := a.readFronting(cmd, &s); err != nil {
				return err
			}
			if _, err := a.botConfig(""); s.discord && err != nil {
				return err
			}
			if min(s.Limits.Rate, s.Limits.Streams) < 0 {
				return errors.New("--rate and --streams cannot be negative")
			}
			if s.demo && a.db == "" && os.Getenv("SNARL_DB") == "" {
				folder, err := os.MkdirTemp("", "snarl-demo")
				if err != nil {
					return err
				}
				defer os.RemoveAll(folder) //nolint:errcheck // The system clears its temporary folder in the end.
				a.db = filepath.Join(folder, "demo.db")
				s.backups = 0
			}
			run := func(ctx context.Context, h *hall.Hall, db *sqlstore.Store) error {
				return a.serve(ctx, h, db, s)
			}
			return a.withHall(cmd.Context(), s.backups, run)
		},
	}
	s.addFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&s.addr, "addr", "", "where to listen; --tls makes it :443 (default "+usualAddr+")")
	flags.BoolVar(&s.lan, "lan", false, "listen for the whole local network, and print a QR code")
	flags.BoolVar(&s.demo, "demo", false,
		"lay a ready table for each game; unless a database is named, nothing is kept")
	flags.BoolVar(&s.discord, "discord", false, "run the Discord bot too, with the token in SNARL_DISCORD_TOKEN")
	flags.StringVar(&s.URL, "url", "", "the address that others use, if it is behind a proxy")
	flags.BoolVar(&s.revokeHosts, "revoke-hosts", false, "take back every host's token from earlier runs")
	flags.IntVar(&s.Limits.Rate, "rate", 0, "requests a second for each token or address (default 20)")
	flags.IntVar(&s.Limits.Streams, "streams", 0, "open streams for each token (default 16)")
	s.backups.addFlag(cmd)
	flags.BoolVar(&a.verbose, "verbose", false, "log every request")
	return cmd
}

func checkURL(address string) error {
	if address == "" {
		return nil
	}
	if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return errors.New("--url must be a whole address, such as https://snarl.example.org")
	}
	return nil
}

// withHall opens the database for a server, which runs until it is interrupted.
func (a *app) withHall(
	ctx context.Context, backups backupCount, do func(context.Context, *hall.Hall, *sqlstore.Store) error,
) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	tuneCollector()
	options := &slog.HandlerOptions{}
	if a.verbose {
		options.Level = slog.LevelDebug
	}
	log := slog.New(slog.NewTextHandler(a.errOut, options))
	if a.json {
		log = slog.New(slog.NewJSONHandler(a.errOut, options))
	}
	return a.withDatabase(ctx, func(store *sqlstore.Store) error {
		h := hall.Open(a.hostOn(store), store, log)
		defer h.Close()
		finishBackups := backups.start(ctx, store, log)
		defer finishBackups()
		return do(ctx, h, store)
	})
}

func (a *app) serve(ctx context.Context, h *hall.Hall, db *sqlstore.Store, s serving) error {
	listener, local, err := s.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // The server has closed it, unless it never started.
	token, err := s.prepare(ctx, h)
	if err != nil {
		return err
	}
	s.Pages = web.Handler()
	server := &http.Server{
		Handler:           api.Handler(h, s.Config),
		ErrorLog:          newServerLog(h.Log),
		MaxHeaderBytes:    32 << 10,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
	}
	failed := make(chan error, 3)
	err = s.start(ctx, h, server, listener, failed)
	if err == nil {
		err = a.announce(s, local, token)
	}
	if err != nil {
		return abandon(ctx, server, err)
	}
	var bot sync.WaitGroup
	running, stopBot := context.WithCancel(ctx)
	if s.discord {
		config, _ := a.botConfig(cmp.Or(s.URL, local)) // It was checked before the server started.
		bot.Go(func() { failed <- discord.Run(running, h, db, config) })
	}
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	stopBot()
	bot.Wait()
	h.Close() // This ends the streams, so that the shutdown waits only for commands.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownWait)
	defer cancel()
	if unfinished := server.Shutdown(ctx); unfinished != nil {
		return cmp.Or(err, server.Close())
	}
	return err
}

// prepare returns a new token for the host. Earlier ones cannot be shown again, since only their hashes are kept.
func (s *serving) prepare(ctx context.Context, h *hall.Hall) (token string, err error) {
	if s.demo {
		err = demo.Lay(ctx, h.Host)
	}
	if s.revokeHosts && err == nil {
		_, err = h.Unseat(ctx, 0, rules.GM)
	}
	if err != nil {
		return "", err
	}
	return h.Invite(ctx, 0, rules.GM)
}

func (a *app) announce(s serving, local, token string) error {
	if a.json {
		return a.writeJSON(struct {
			URL   string `json:"url"`
			Token string `json:"token"`
			// PublicURL is the one that seats' links use.
			PublicURL string `json:"public_url,omitempty"`
		}{local, token, s.URL})
	}
	p := a.printer()
	p.line("", p.bold.Render("Snarl is serving.")+" Open this as the GM, and keep it to yourself:")
	fmt.Fprintf(a.out, "\n  %s\n\n", p.cool.Render(api.Link(local, token)))
	if s.URL != "" && s.URL != local {
		p.line("", "From another machine, open this:")
		fmt.Fprintf(a.out, "\n  %s\n\n", p.cool.Render(api.Link(s.URL, token)))
	}
	if s.lan {
		address := cmp.Or(s.URL, local)
		rows, err := qr.Rows(address)
		if err != nil {
			return err
		}
		for _, line := range qr.Lines(rows) {
			fmt.Fprintln(a.out, margin+p.paper.Render(line))
		}
		p.line("", "Players go to "+p.cool.Render(address)+
			" and type their seat's code, or scan the seat's own link from your screen.")
	}
	p.line("", p.faint.Render("Ctrl-C stops it."))
	return nil
}
