package cli

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
)

type ruleJSON struct {
	ID string `json:"id"`
	// System is "all" for a rule of the table itself.
	System string `json:"system"`
	Text   string `json:"text"`
}

// allRules lists each rule once, under the first system that has it.
func (a *app) allRules() (book rules.Book, owner map[string]string) {
	owner = map[string]string{}
	add := func(system string, more rules.Book) {
		for _, rule := range more {
			if owner[rule.ID] == "" {
				book = append(book, rule)
				owner[rule.ID] = system
			}
		}
	}
	for _, system := range a.systems {
		add(system.Name, system.Rules)
	}
	add("all", rules.TableRules)
	return book, owner
}

func (a *app) rulesCommand() *cobra.Command {
	book, owner := a.allRules()
	cmd := &cobra.Command{
		Use: "rules [ID-OR-WORDS]", Short: "List the rules, or look one up",
		RunE: func(_ *cobra.Command, args []string) error {
			found, err := play.FindRules(book, strings.Join(args, " "))
			if err != nil {
				return err
			}
			var list []ruleJSON
			var group display.Group
			for _, rule := range found {
				list = append(list, ruleJSON{rule.ID, owner[rule.ID], rule.Text})
				group.Items = append(group.Items, display.Item{Name: rule.ID, Value: rule.Text})
			}
			if a.json {
				return a.writeJSON(list)
			}
			a.printer().list(group)
			return nil
		},
	}
	for _, rule := range book {
		cmd.ValidArgs = append(cmd.ValidArgs, rule.ID)
	}
	return cmd
}

func (a *app) moonCommand() *cobra.Command {
	return &cobra.Command{
		Use: "moon [TIME]", ValidArgsFunction: cobra.NoFileCompletions,
		Short:   "Give the real moon's phase, now or at a time in UTC",
		Example: "  snarl moon\n  snarl moon 2025-03-14",
		RunE: func(_ *cobra.Command, args []string) error {
			at, err := moon.ParseTime(cmp.Or(strings.Join(args, " "), "now"), time.Now())
			switch {
			case err != nil:
				return err
			case a.json:
				return a.writeJSON(struct {
					Phase moon.Phase `json:"phase"`
					Time  time.Time  `json:"time"`
				}{moon.At(at), at})
			}
			phase := moon.At(at)
			fmt.Fprintf(a.out, "%c %s, %.0f%% lit at %s UTC\n",
				'🌑'+rune(phase), phase, 100*moon.Lit(at), at.Format("2006-01-02 15:04"))
			return nil
		},
	}
}
