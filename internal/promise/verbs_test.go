package promise

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	// probe is the name of the character who fills the first words of a line.
	probe = "Probe"
	// tooLarge is outside every range, so the error that it gets tells the range.
	tooLarge = "987654321"
)

var (
	rangeInError  = regexp.MustCompile(`from (-?\d+) to (-?\d+), not "` + tooLarge)
	choicesInHelp = regexp.MustCompile(`One of ([^.]+)\.$`)
)

// listVerbs learns each game's command language as a user would: from help, completion and errors.
func listVerbs(t *testing.T, all facts, s *server) {
	t.Helper()
	var systems []struct {
		Name  string
		Verbs []struct{ Name, Usage string }
	}
	s.call(t, apiRoot+"/systems", nil, &systems)
	for _, system := range systems {
		game := "game " + system.Name
		tb := s.newTable(t, "verbs-"+system.Name, system.Name)
		tb.do(t, "add "+probe)
		for _, key := range tb.complete(t, "expect last ") {
			all.addf("%s expect last key %s", game, strings.TrimSuffix(key, "="))
		}
		listExtras(t, all, game, tb)
		for _, verb := range system.Verbs {
			listVerb(t, all, game+" verb "+verb.Name, tb, verb.Usage)
			listOffer(t, all, game, tb, verb.Name)
		}
	}
}

// listExtras lists the keys and flags that go with any command.
func listExtras(t *testing.T, all facts, game string, tb table) {
	t.Helper()
	for _, list := range tb.do(t, "help").Lists {
		if list.Title != "With any command" {
			continue
		}
		for _, item := range list.Items {
			name, _, _ := strings.Cut(item.Name, "=")
			subject := game + " any verb takes " + name
			all.addf("%s", subject)
			if name == "mod" || name == "difficulty" {
				listRange(t, all, subject, tb, "roll 1d6 "+name+"=")
			}
		}
	}
}

// listVerb reads a usage such as "attack NAME [TARGET...] reason= [with=] [silver] key=value...".
func listVerb(t *testing.T, all facts, verb string, tb table, usage string) {
	t.Helper()
	all.addf("%s", verb)
	parts := strings.Fields(usage)
	choices := tb.choicesOf(t, parts[0])
	// start is the verb, with a good value for each word so far.
	start := parts[0] + " "
	place := 0
	var required []string
	for _, part := range parts[1:] {
		name := strings.Trim(part, "[].=")
		var what string
		switch {
		case name == "key=value":
			all.addf("%s takes any key", verb)
			continue
		case strings.Contains(part, "="):
			what = "key " + name
			listRange(t, all, verb+" "+what, tb, parts[0]+" "+name+"=")
		case name == strings.ToLower(name):
			what = "flag " + name
		default:
			place++
			what = fmt.Sprintf("word %d", place)
			start += listWord(t, all, verb+" "+what, tb, start, part, choices[name]) + " "
		}
		all.addf("%s %s", verb, what)
		all.addChoices(verb+" "+what, choices[name])
		if !strings.HasPrefix(part, "[") {
			required = append(required, strings.ReplaceAll(what, " ", ":"))
		}
	}
	all.addSet(verb, requiresOnly, required)
}

// listWord lists a parameter that is known by its place, and returns a value that it takes.
func listWord(t *testing.T, all facts, subject string, tb table, start, part string, choices []string) string {
	t.Helper()
	all.addf("%s is %s", subject, strings.Trim(part, "[]."))
	if strings.Contains(part, "...") {
		all.addf("%s takes the rest", subject)
	}
	if len(choices) > 0 {
		return choices[0]
	}
	if offered := tb.complete(t, start); slices.Contains(offered, probe) {
		all.addf("%s can be a character", subject)
		// These words stand in for a character in a few verbs.
		for _, word := range []string{"table", "last"} {
			if slices.Contains(offered, word) {
				all.addf("%s can be %s", subject, word)
			}
		}
		return probe
	}
	listRange(t, all, subject, tb, start)
	return "1"
}

// listRange ends a line with too large a number, and lists the range if the error tells one.
func listRange(t *testing.T, all facts, subject string, tb table, start string) {
	t.Helper()
	if match := rangeInError.FindStringSubmatch(tb.try(t, start+tooLarge).Detail); match != nil {
		all.addRange(subject, match[1], match[2])
	}
}

// choicesOf returns the fixed words of a verb's parameters, by the parameter's name.
func (tb table) choicesOf(t *testing.T, verb string) map[string][]string {
	t.Helper()
	choices := map[string][]string{}
	for _, list := range tb.do(t, "help "+verb).Lists {
		for _, item := range list.Items {
			if match := choicesInHelp.FindStringSubmatch(item.Value); match != nil {
				choices[strings.Trim(item.Name, "[].=")] = members(strings.ReplaceAll(match[1], " or ", " "))
			}
		}
	}
	return choices
}

func (tb table) complete(t *testing.T, line string) []string {
	t.Helper()
	var reply struct{ Words []struct{ Word string } }
	tb.server.call(t, tb.path+"/completions?line="+url.QueryEscape(line), nil, &reply)
	var words []string
	for _, completion := range reply.Words {
		words = append(words, completion.Word)
	}
	return words
}
