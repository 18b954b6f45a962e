package promise

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// flagLine matches `  -t, --table string[="on"]   what it is for`.
	flagLine = regexp.MustCompile(`^ +(?:-(\w), )?--([\w-]+)(?: (\w+))?(?:\[=(.*?)\])?  +(.*)$`)
	// flagDefault matches a default that is a value. One in words, such as "all cores", is free to be reworded.
	flagDefault = regexp.MustCompile(`\(default (".*"|-?\d\S*|true|\[.*\])\)$`)
)

// listCommands reads the help of the command that the words name, and of each command under it.
func listCommands(t *testing.T, all facts, p program, words ...string) {
	t.Helper()
	subject := strings.TrimSpace("command snarl " + strings.Join(words, " "))
	all.addf("%s", subject)
	section := ""
	for _, line := range splitLines(string(p.run(t, slices.Concat(words, []string{"--help"})...))) {
		switch {
		case !strings.HasPrefix(line, " "):
			section = line
		case section == "Available Commands:":
			listCommands(t, all, p, append(slices.Clip(words), strings.Fields(line)[0])...)
		case section == "Aliases:":
			all.addChoices(subject, members(line))
		case strings.HasSuffix(section, "Flags:"):
			listFlag(t, all, p, words, subject, line)
		}
	}
}

func listFlag(t *testing.T, all facts, p program, words []string, command, line string) {
	t.Helper()
	match := flagLine.FindStringSubmatch(line)
	if match == nil {
		t.Errorf("%s: this line of its help is not a flag: %s", command, line)
		return
	}
	shorthand, name, kind, alone, usage := match[1], match[2], match[3], match[4], match[5]
	subject := command + " --" + name
	all.addf("%s takes %s", subject, cmp.Or(kind, "no value"))
	if shorthand != "" {
		all.addf("%s is also -%s", subject, shorthand)
	}
	if alone != "" {
		all.addf("%s alone means %s", subject, alone)
	}
	if value := flagDefault.FindStringSubmatch(usage); value != nil {
		all.addf("%s defaults to %s", subject, value[1])
	} else {
		all.addf("%s is unset by default", subject)
	}
	// These flags take one of a few words, which completion lists. Its last line is an order to the shell.
	if name == "format" || name == "system" || name == "dialect" {
		offered := p.run(t, slices.Concat([]string{"__completeNoDesc"}, words, []string{"--" + name, ""})...)
		choices, _, _ := strings.Cut(string(offered), ":")
		all.addChoices(subject, splitLines(choices))
	}
}
