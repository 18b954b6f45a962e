// Package api serves the HTTP API, which the pages use too. It parses and presents, and holds no rule.
package api

import (
	"context"
	"net/http"
	"path"
	"reflect"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

const prefix = "/api/v1"

// A Config is how a server is run.
type Config struct {
	// URL is where others reach it, for seats' links. If it is empty, they use the request's own host.
	URL    string
	Limits Limits
	// Proxies are those that may say whom they call for.
	Proxies Proxies
	// Pages serves every path outside the API.
	Pages http.Handler
	// OneUser lifts the time limit on a simulation, since it holds nobody else up.
	OneUser bool
}

type server struct {
	Config
	hall *hall.Hall
	api  huma.API
	*guard
	shared sharedEntries
}

// Handler serves a hall.
func Handler(h *hall.Hall, config Config) http.Handler {
	mux := http.NewServeMux()
	s := newServer(mux, h, config)
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) { notFound.write(w) })
	if config.Pages != nil {
		mux.Handle("/", config.Pages)
	}
	return s.protect(mux)
}

// Document returns the OpenAPI document that a server would give.
func Document() ([]byte, error) {
	return newServer(http.NewServeMux(), nil, Config{}).api.OpenAPI().MarshalJSON()
}

// newServer adds the API's routes to a mux.
func newServer(mux *http.ServeMux, h *hall.Hall, config Config) *server {
	spec := huma.DefaultConfig("Snarl", "1")
	spec.OpenAPIPath = prefix + "/openapi"
	// The documentation page would load a script from the internet.
	spec.DocsPath = ""
	// The library's default hook would add a link to its schema to every response.
	spec.CreateHooks = nil
	spec.SchemasPath = ""
	spec.Info.Description = "Errors are problem+json. " +
		"A rule's refusal is 422 with its rule, and any other bad input is 400."
	spec.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	spec.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	s := &server{Config: config, hall: h, api: humago.New(mux, spec), guard: newGuard(config.Limits)}
	s.api.UseMiddleware(s.requireToken)
	s.publicRoutes()
	s.tableRoutes()
	s.seatRoutes()
	s.screenRoutes()
	s.offerRoutes()
	s.fileRoutes()
	s.housekeepingRoutes()
	s.eventRoutes()
	return s
}

// schemaName adds the package's name to types whose own names would clash in the OpenAPI document.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if pkg := path.Base(t.PkgPath()); pkg == "odds" || pkg == "sim" || pkg == "sheet" {
		return words.Capital(pkg) + t.Name()
	}
	return huma.DefaultSchemaNamer(t, hint)
}

// A reply is a response that has only a body.
type reply[T any] struct{ Body T }

// An access is who may use a route.
type access uint8

const (
	anyone access = iota
	tokenHolder
)

// route registers a handler that returns a body.
func route[I, O any](s *server, who access, op huma.Operation, handle func(context.Context, *I) (O, error)) {
	register(s, who, op, func(ctx context.Context, in *I) (*reply[O], error) {
		body, err := handle(ctx, in)
		return &reply[O]{body}, err
	})
}

func register[I, O any](s *server, who access, op huma.Operation, handle func(context.Context, *I) (*O, error)) {
	op.Path = prefix + op.Path
	if who != anyone {
		op.Security = []map[string][]string{{"token": {}}}
	}
	if op.MaxBodyBytes == 0 {
		op.MaxBodyBytes = maxBody
	}
	huma.Register(s.api, op, func(ctx context.Context, in *I) (*O, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, s.problem(err)
		}
		return out, nil
	})
}

func operation(method, path, id, summary string) huma.Operation {
	return huma.Operation{Method: method, Path: path, OperationID: id, Summary: summary}
}

func (s *server) requireToken(ctx huma.Context, next func(huma.Context)) {
	if len(ctx.Operation().Security) > 0 && guestOf(ctx.Context()).Holder == "" {
		_, w := humago.Unwrap(ctx)
		needsToken.write(w)
		return
	}
	next(ctx)
}

// At names a table in a route.
type At struct {
	ID string `path:"id" doc:"The table's id."`
}

// table reads the id. A table where the caller has no seat is reported as missing.
func (at At) table(ctx context.Context) (int64, error) {
	id, err := strconv.ParseInt(at.ID, 10, 64)
	if err != nil || id < 1 || !guestOf(ctx).Sits(id) {
		return 0, noTable
	}
	return id, nil
}

// sit finds a table and the caller's seat at it.
func (s *server) sit(ctx context.Context, at At) (*play.Table, rules.Seat, error) {
	seat := guestOf(ctx).Seat
	id, err := at.table(ctx)
	if err != nil {
		return nil, seat, err
	}
	table, err := s.hall.Table(ctx, id)
	return table, seat, err
}

func (s *server) sitAsGM(ctx context.Context, at At) (*play.Table, rules.Seat, error) {
	table, seat, err := s.sit(ctx, at)
	if err == nil && !seat.GM {
		err = gmOnly
	}
	return table, seat, err
}

func (s *server) health(w http.ResponseWriter, r *http.Request) {
	if err := s.hall.CheckHealth(r.Context()); err != nil {
		s.problem(err).write(w)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write([]byte(`{"status":"ok"}` + "\n")) // It fails only if the caller has gone.
}
