package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/discord"
	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/words"
)

func (a *app) discordCommand() *cobra.Command {
	var url string
	var backups backupCount
	cmd := &cobra.Command{
		Use: "discord", Short: "Run the Discord bot, with the token in SNARL_DISCORD_TOKEN",
		Args: needs(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			config, err := a.botConfig(url)
			if err != nil {
				return err
			}
			run := func(ctx context.Context, h *hall.Hall, db *sqlstore.Store) error {
				return discord.Run(ctx, h, db, config)
			}
			return a.withHall(cmd.Context(), backups, run)
		},
	}
	cmd.Flags().StringVar(&url, "url", "", "the address of a snarl serve on the same database, for /table link")
	backups.addFlag(cmd)
	cmd.AddCommand(&cobra.Command{
		Use: "commands", Short: "Print the commands that the bot registers",
		Args: needs(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			commands := discord.Commands(a.systems)
			if a.json {
				return a.writeJSON(commands)
			}
			for _, command := range commands {
				fmt.Fprintln(a.out, "/"+command.CommandName())
			}
			return nil
		},
	})
	return cmd
}

// botConfig takes the token from the environment, since a flag would show in the list of processes.
func (a *app) botConfig(url string) (discord.Config, error) {
	token := strings.Trim(os.Getenv("SNARL_DISCORD_TOKEN"), " \t\r\n\"'")
	config := discord.Config{Token: strings.TrimPrefix(token, "Bot ")}
	if config.Token == "" || strings.ContainsFunc(config.Token, words.Unprintable) {
		return config, errors.New("set SNARL_DISCORD_TOKEN to your bot's token, from Bot in Discord's Developer Portal")
	}
	if url != "" {
		config.Link = func(token string) string { return api.Link(url, token) }
	}
	if !a.json {
		config.Ready = func(invitation string) {
			fmt.Fprintf(a.out, "The bot is running. To add it to a server, open:\n\n  %s\n\n", invitation)
		}
	}
	return config, checkURL(url)
}
