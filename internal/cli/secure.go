package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/https"
	"snarl.example/snarl/internal/store/sqlstore"
)

const (
	httpsPort = 443
	httpPort  = "80"
	// noPlainHTTP is the value of --http-addr that opens no port.
	noPlainHTTP = "off"
)

// fronting is the flags of serve that face the internet.
type fronting struct {
	tls       https.Settings
	plainAddr string
	proxies   []string
}

func (f *fronting) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.tls.Domain, "tls", "",
		"serve HTTPS for this `DOMAIN`, with a free certificate; this accepts the authority's terms")
	flags.StringVar(&f.tls.Folder, "tls-dir", "", "where to keep certificates (default: beside the database)")
	flags.StringVar(&f.tls.Directory, "acme-directory", "",
		"another certificate authority's `URL` (default: SNARL_ACME_DIRECTORY, or else Let's Encrypt)")
	flags.StringVar(&f.tls.Email, "acme-email", "", "an address at which the certificate authority can reach you")
	flags.StringVar(&f.plainAddr, "http-addr", "",
		"with --tls, where to redirect plain HTTP from, or off (default :80)")
	flags.StringSliceVar(&f.proxies, "trust-proxy", nil,
		"believe X-Forwarded-For from a proxy at this `ADDRESS`, or range of them")
}

func (f *fronting) isSecure() bool { return f.tls.Domain != "" }

// readFronting checks the flags and fills in their defaults, before anything is opened.
func (a *app) readFronting(cmd *cobra.Command, s *serving) (err error) {
	s.Proxies, err = api.ParseProxies(s.proxies)
	if err != nil {
		return fmt.Errorf("--trust-proxy: %w", err)
	}
	if !cmd.Flags().Changed("tls") {
		if s.tls != (https.Settings{}) || s.plainAddr != "" {
			return errors.New("--tls-dir, --acme-directory, --acme-email and --http-addr go with --tls DOMAIN")
		}
		return nil
	}
	s.tls.Domain, err = https.Domain(s.tls.Domain)
	if err != nil {
		return fmt.Errorf("--tls: %w", err)
	}
	if s.URL != "" && !isAddressOf(s.URL, s.tls.Domain) {
		return fmt.Errorf("with --tls, --url must be https://%s, with or without a port", s.tls.Domain)
	}
	s.addr = cmp.Or(s.addr, ":"+strconv.Itoa(httpsPort))
	s.tls.Directory = cmp.Or(s.tls.Directory, os.Getenv("SNARL_ACME_DIRECTORY"), https.LetsEncrypt)
	if s.tls.Folder == "" {
		s.tls.Folder, err = a.certificateFolder()
	}
	return cmp.Or(err, s.tls.Check())
}

func isAddressOf(address, domain string) bool {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "https" || strings.Trim(u.Path, "/") != "" {
		return false
	}
	name, err := https.Domain(u.Hostname())
	return err == nil && name == domain
}

// certificateFolder is beside a SQLite file, and otherwise in the data folder.
func (a *app) certificateFolder() (string, error) {
	const name = "certificates"
	db := a.namedDatabase()
	if db != "" && !sqlstore.IsURL(db) {
		return filepath.Join(filepath.Dir(db), name), nil
	}
	folder, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("there is no data folder (%w); name one for certificates with --tls-dir", err)
	}
	return filepath.Join(folder, name), nil
}

// secureURL is where a server on a port is reached. Its certificate is good for no other name.
func (f *fronting) secureURL(port int) string {
	if port == httpsPort {
		return "https://" + f.tls.Domain
	}
	return "https://" + net.JoinHostPort(f.tls.Domain, strconv.Itoa(port))
}

// serveSecurely starts to serve HTTPS, and returns once there is a certificate.
// If a server stops, its error is sent on failed.
func (s *serving) serveSecurely(
	ctx context.Context, h *hall.Hall, server *http.Server, listener net.Listener, failed chan<- error,
) error {
	keeper, err := https.NewKeeper(s.tls, h.Log)
	if err != nil {
		return err
	}
	plainListener, err := s.listenPlainly(ctx)
	switch {
	case err != nil && s.plainAddr != "":
		return err
	case err != nil: // The authority can check the server on the HTTPS port alone.
		h.Log.Warn("plain HTTP is not redirected", "reason", err)
	case plainListener != nil:
		plain := &http.Server{
			Handler: keeper.Redirect(s.URL), ErrorLog: server.ErrorLog, MaxHeaderBytes: server.MaxHeaderBytes,
			ReadTimeout: 5 * time.Second, WriteTimeout: 5 * time.Second,
		}
		server.RegisterOnShutdown(func() { _ = plain.Close() }) // It has nothing to finish.
		go func() { failed <- plain.Serve(plainListener) }()
	}
	server.TLSConfig = keeper.TLSConfig()
	go func() { failed <- server.ServeTLS(listener, "", "") }()
	err = keeper.Obtain(ctx)
	if err != nil {
		return err
	}
	go keeper.Watch(ctx)
	return nil
}

// listenPlainly opens the port for plain HTTP. It gives nil if none is wanted.
func (s *serving) listenPlainly(ctx context.Context) (net.Listener, error) {
	if s.plainAddr == noPlainHTTP {
		return nil, nil
	}
	host, _, _ := net.SplitHostPort(s.addr) // The server is listening there already.
	addr := cmp.Or(s.plainAddr, net.JoinHostPort(host, httpPort))
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, errors.New("--http-addr must be off, or HOST:PORT, such as :80")
	}
	return listenAt(ctx, addr, "--http-addr")
}
