package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"snarl.example/snarl/internal/hall"
)

// listen opens the port, and returns the address for this machine's own browser. It sets the URL for other devices.
func (s *serving) listen(ctx context.Context) (listener net.Listener, local string, err error) {
	host, port, err := net.SplitHostPort(cmp.Or(s.addr, usualAddr))
	if err != nil {
		return nil, "", fmt.Errorf("--addr must be HOST:PORT, such as %s", usualAddr)
	}
	if s.lan && (s.addr == "" || net.ParseIP(host).IsLoopback()) {
		host = ""
	}
	listener, err = listenAt(ctx, net.JoinHostPort(host, port), "--addr")
	if err != nil {
		return nil, "", err
	}
	addr := listener.Addr().(*net.TCPAddr)
	if s.isSecure() {
		s.URL = cmp.Or(s.URL, s.secureURL(addr.Port))
		return listener, s.URL, nil
	}
	at := func(ip net.IP) string { return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(addr.Port)) }
	if !addr.IP.IsUnspecified() {
		return listener, at(addr.IP), nil
	}
	if s.lan && s.URL == "" {
		s.URL = at(lanAddress())
	}
	return listener, at(net.IPv4(127, 0, 0, 1)), nil
}

// listenAt opens a port. Flag is the one that chooses another.
func listenAt(ctx context.Context, addr, flag string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, explainListening(err, addr, flag)
	}
	return listener, nil
}

func explainListening(err error, addr, flag string) error {
	_, port, _ := net.SplitHostPort(addr) // It has been checked.
	switch {
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("this user is not allowed to listen on port %s; choose another with %s, "+
			"or on Linux allow it with: sudo setcap cap_net_bind_service=+ep \"$(command -v snarl)\"", port, flag)
	case errors.Is(err, syscall.EADDRINUSE):
		return fmt.Errorf("port %s is already in use; stop the program that has it, or choose another with %s",
			port, flag)
	}
	return fmt.Errorf("%w; choose another with %s", err, flag)
}

// start begins to serve. If the server stops, its error is sent on failed.
func (s *serving) start(
	ctx context.Context, h *hall.Hall, server *http.Server, listener net.Listener, failed chan<- error,
) error {
	if s.isSecure() {
		return s.serveSecurely(ctx, h, server, listener, failed)
	}
	go func() { failed <- server.Serve(listener) }()
	return nil
}

// abandon stops a server that could not start. Ctrl-C while it waits for a certificate is no failure.
func abandon(ctx context.Context, server *http.Server, cause error) error {
	interrupted := ctx.Err() != nil
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_ = server.Shutdown(ctx) // The cause matters more.
	if interrupted {
		return nil
	}
	return cause
}

// lanAddress picks this machine's likeliest address on a home network.
func lanAddress() net.IP {
	best, bestRank := net.IPv4(127, 0, 0, 1), 0
	addrs, _ := net.InterfaceAddrs() // If they cannot be listed, loopback is used.
	for _, addr := range addrs {
		network, ok := addr.(*net.IPNet)
		if !ok || network.IP.To4() == nil || !network.IP.IsGlobalUnicast() {
			continue
		}
		if rank := homeNetworkRank(network.IP.To4()); rank > bestRank {
			best, bestRank = network.IP, rank
		}
	}
	return best
}

// homeNetworkRank is higher for an IPv4 address that is likelier to be on a home network. Those mostly start with
// 192, and then with 10. Addresses that start with 172 are most often those of containers.
func homeNetworkRank(ip net.IP) int {
	switch ip[0] {
	case 192:
		return 3
	case 10:
		return 2
	}
	return 1
}
