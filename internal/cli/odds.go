package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/words"
)

// poolTable holds the flags that ask for a table of pools.
type poolTable struct {
	dice, difficulty, specialty string
	csv                         bool
}

func (a *app) oddsCommand() *cobra.Command {
	var table poolTable
	var dialect dice.Dialect
	cmd := &cobra.Command{
		Use: "odds [EXPR]", ValidArgsFunction: cobra.NoFileCompletions,
		Short: "Give the exact odds of a roll, or a table of pools",
		Long: "With dice notation, chart its exact odds. With none, give a table of Werewolf pools.\n" +
			"For the odds of an action, give a table the line: odds COMMAND",
		Example: "  snarl odds 7 vs 6 specialty\n" +
			"  snarl odds 4d6kh3 --json\n" +
			"  snarl odds --dice 1-30 --difficulty 2-10 --specialty=both --csv",
		RunE: func(cmd *cobra.Command, args []string) error {
			flags := cmd.Flags()
			switch {
			case table.csv && a.json:
				return errors.New("give --csv or --json, not both")
			case len(args) == 0:
				return a.poolTable(table)
			case flags.Changed("dice") || flags.Changed("difficulty") || flags.Changed("specialty"):
				return errors.New("--dice, --difficulty and --specialty make a table of pools, so leave out the EXPR")
			}
			roll, err := odds.OfRoll(dialect, strings.Join(args, " "))
			switch {
			case err != nil:
				return err
			case a.json:
				return a.writeJSON(roll)
			case table.csv:
				records := [][]string{{"value", "p", "at_least"}}
				for _, o := range roll.Outcomes {
					records = append(records, []string{strconv.Itoa(o.Value), decimal(o.P), decimal(o.AtLeast)})
				}
				return csv.NewWriter(a.out).WriteAll(records)
			}
			a.printer().rollOdds("", roll)
			return nil
		},
	}
	cmd.Flags().StringVar(&table.dice, "dice", "1-12", "the table's pools: a number or a range")
	cmd.Flags().StringVar(&table.difficulty, "difficulty", "3-10", "the table's difficulties")
	cmd.Flags().StringVar(&table.specialty, "specialty", "off", "off, on or both")
	cmd.Flags().Lookup("specialty").NoOptDefVal = "on"
	cmd.Flags().BoolVar(&table.csv, "csv", false, "write CSV")
	dialectFlag(cmd, &dialect)
	return cmd
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', 12, 64) }

func (a *app) poolTable(table poolTable) error {
	pools, err := odds.ParseRange(table.dice, 1, odds.MaxTableDice)
	if err != nil {
		return fmt.Errorf("--dice: %w", err)
	}
	difficulties, err := odds.ParseRange(table.difficulty, 2, 10)
	if err != nil {
		return fmt.Errorf("--difficulty: %w", err)
	}
	which, err := words.Find("--specialty", []string{"off", "on", "both"}, table.specialty)
	if err != nil {
		return err
	}
	specialties := [][]bool{{false}, {true}, {false, true}}[which]
	rows, err := odds.OfPools(pools, difficulties, false, specialties...)
	switch {
	case err != nil:
		return err
	case a.json:
		return a.writeJSON(rows)
	case table.csv:
		records := [][]string{{"dice", "difficulty", "specialty", "botch", "success", "four_plus", "six_plus", "mean"}}
		for _, r := range rows {
			records = append(records, []string{
				strconv.Itoa(r.Dice), strconv.Itoa(r.Difficulty), strconv.FormatBool(r.Specialty),
				decimal(r.Botch), decimal(r.Success), decimal(r.FourPlus), decimal(r.SixPlus), decimal(r.Mean),
			})
		}
		return csv.NewWriter(a.out).WriteAll(records)
	}
	for _, specialty := range specialties {
		a.printer().pools(rows, difficulties, specialty)
	}
	return nil
}
