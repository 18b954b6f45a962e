package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"snarl.example/snarl/internal/fair"
	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/expect"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// A Problem is an error, as RFC 9457 writes one. Its JSON names are a promise.
type Problem struct {
	Title      string          `json:"title"`
	Status     int             `json:"status"`
	Detail     string          `json:"detail"`
	Plain      string          `json:"plain" doc:"The cause as one plain sentence, with no command syntax."`
	Field      string          `json:"field,omitempty" doc:"The name of the offer's parameter, or of the key, that is at fault."`
	Rule       string          `json:"rule,omitempty" doc:"The rule that refused a command."`
	Suggests   string          `json:"suggests,omitempty" doc:"A line that would get past the refusal."`
	Suggestion *seen.Selection `json:"suggestion,omitempty" doc:"The same command, to send back as it is."`
	Clash      *backup.Clash   `json:"clash,omitempty" doc:"The table that kept a backup from being restored."`
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus gives the HTTP status.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType marks the response as a problem.
func (*Problem) ContentType(string) string { return "application/problem+json" }

// GetHeaders gives the headers that tell the caller how to try again.
func (p *Problem) GetHeaders() http.Header {
	switch p.Status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {"1"}}
	}
	return nil
}

func (p *Problem) write(w http.ResponseWriter) {
	for name, values := range p.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", p.ContentType(""))
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // It fails only if the caller has gone.
}

// newProblem is for a detail that is plain already.
func newProblem(status int, detail string) *Problem { return problemOf(status, errors.New(detail)) }

func problemOf(status int, err error) *Problem {
	clash, _ := errors.AsType[*backup.Clash](err)
	return &Problem{
		Title: http.StatusText(status), Status: status,
		Detail: err.Error(), Plain: words.Plain(err), Field: words.FieldAtFault(err), Clash: clash,
	}
}

// plainly gives a new problem its plain sentence, where the detail is for programmers.
func (p *Problem) plainly(sentence string) *Problem {
	p.Plain = sentence
	return p
}

var (
	needsToken = newProblem(http.StatusUnauthorized, "this needs a token, as Authorization: Bearer TOKEN").
			plainly("Open your link, or type your code, to take your seat.")
	gmOnly    = newProblem(http.StatusForbidden, "only the GM can do that")
	hostOnly  = newProblem(http.StatusForbidden, "only the host can do that")
	crossSite = newProblem(http.StatusForbidden, "requests from other sites are refused")
	notFound  = newProblem(http.StatusNotFound, "there is no such route; see "+prefix+"/openapi.json").
			plainly("This Snarl does not know that request.")
	noTable  = newProblem(http.StatusNotFound, journal.ErrNoTable.Error())
	tooLarge = newProblem(http.StatusRequestEntityTooLarge, "the request is too large")
	tooFast  = newProblem(http.StatusTooManyRequests, "too many requests; wait a moment")
	tooMany  = newProblem(http.StatusTooManyRequests, "too many streams are open").
			plainly("This seat is open in too many places; close one of them.")
	fileLost = newProblem(http.StatusServiceUnavailable, journal.ErrFileLost.Error()+"; see the server's log").
			plainly("Snarl’s file was deleted or replaced, so play has stopped. " +
			"The window in which the host started Snarl says what to do.")
)

// The library's own errors take our shape, and leave 422 to the rules.
func init() {
	huma.NewError = func(status int, detail string, causes ...error) huma.StatusError {
		if status == http.StatusUnprocessableEntity {
			status = http.StatusBadRequest
		}
		parts := []string{detail}
		for _, cause := range causes {
			if d, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
				parts = append(parts, d.Location+": "+d.Message)
			}
		}
		p := newProblem(status, strings.Join(parts, "; "))
		if status == http.StatusBadRequest {
			p.Plain = "Snarl could not read that request, since a part of it is missing, too long or of the wrong kind."
		}
		return p
	}
}

// problem words an error for the caller. The details of a database failure go only to the log.
func (s *server) problem(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		p := newProblem(http.StatusUnprocessableEntity, refusal.Text)
		p.Plain, p.Rule = refusal.Plain(), refusal.Rule
		p.Suggests, p.Suggestion = refusal.Suggests, refusal.Suggestion
		return p
	}
	if failure, ok := errors.AsType[*journal.StoreError](err); ok && errors.Is(err, journal.ErrNotStored) {
		return problemOf(http.StatusInsufficientStorage, failure.Err)
	}
	_, unmet := errors.AsType[*expect.Unmet](err)
	switch {
	case errors.Is(err, context.Canceled):
		return newProblem(http.StatusServiceUnavailable, "the request was given up")
	case errors.Is(err, journal.ErrFileLost):
		return fileLost // The hall has logged where the data was saved.
	case journal.Failed(err) || errors.Is(err, context.DeadlineExceeded):
		s.hall.Log.Error("the database failed", "error", err)
		return newProblem(http.StatusServiceUnavailable, "the database failed; try again with the same request_id").
			plainly("Snarl could not reach its database; try again in a moment.")
	case errors.Is(err, fair.ErrBusy):
		return tooFast
	case unmet:
		return newProblem(http.StatusConflict, err.Error()).plainly("The table is not as was expected.")
	case errors.Is(err, play.ErrStale):
		return newProblem(http.StatusPreconditionFailed, err.Error())
	case errors.Is(err, journal.ErrNoTable):
		return noTable
	case errors.Is(err, hall.ErrUnknownToken):
		return newProblem(http.StatusUnauthorized, err.Error())
	}
	return problemOf(http.StatusBadRequest, err)
}
