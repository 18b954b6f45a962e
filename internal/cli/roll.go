package cli

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/dialects"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
)

func (a *app) rollCommand() *cobra.Command {
	var faces string
	var dialect dice.Dialect
	cmd := &cobra.Command{
		Use: "roll EXPR", Short: "Roll dice", Args: needs(1, -1), ValidArgsFunction: cobra.NoFileCompletions,
		Example: "  snarl roll 7 vs 6 specialty\n" +
			"  snarl roll '4d6kh3+2 # strength'\n  snarl roll 3wod6 --dice 7,8,1\n" +
			"  snarl roll --dialect roll20 '7d10>6f1'",
		RunE: func(cmd *cobra.Command, args []string) error {
			expr, err := dialect.Parse(strings.Join(args, " "))
			if err != nil {
				return err
			}
			roll := rules.FreeRoll(expr)
			card := roll.Card()
			var outcome rules.Outcome
			if cmd.Flags().Changed("dice") {
				card, outcome, err = roll.Enter(rules.DiceKey, faces)
			} else {
				outcome, err = roll.Chance.Throw(cmp.Or(a.dice, play.RandomDice()), card)
			}
			switch {
			case err != nil:
				return err
			case a.json:
				result := dice.Result{
					Total: outcome.Value, Botch: outcome.Botch(), Faces: append([]dice.Face{}, card.Faces...),
					Totals: card.Totals, Remark: card.Remark,
				}
				return a.writeJSON(struct {
					dice.Result
					Label string `json:"label,omitempty"`
				}{result, expr.Label()})
			}
			a.printer().card("", card.SummedUp(), "")
			return nil
		},
	}
	cmd.Flags().StringVar(&faces, "dice", "", "the faces of real dice, such as 7,8,1")
	dialectFlag(cmd, &dialect)
	a.seedFlag(cmd)
	return cmd
}

func dialectFlag(cmd *cobra.Command, dialect *dice.Dialect) {
	cmd.Flags().TextVar(dialect, "dialect", dice.NoDialect,
		"read dice notation as this `roller` does: "+strings.Join(dialects.Words, ", "))
	completeChoices(cmd, "dialect", dialects.Words)
}

var negativeDie = regexp.MustCompile(`^-[dD][\d%]`)

// protectNegativeDice puts a space before the "-d12" of "snarl roll -d12", which would otherwise be taken for flags.
func protectNegativeDice(args []string) []string {
	args = slices.Clone(args)
	takesDice := false
	for i, arg := range args {
		if takesDice && negativeDie.MatchString(arg) {
			args[i] = " " + arg
		}
		takesDice = takesDice || arg == "roll" || arg == "odds"
	}
	return args
}
