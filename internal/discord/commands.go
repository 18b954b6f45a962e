package discord

import (
	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/ruleset"
)

type options = []discord.ApplicationCommandOption

func textOption(name, description string, required bool) discord.ApplicationCommandOptionString {
	return discord.ApplicationCommandOptionString{
		Name: name, Description: description, Required: required, MaxLength: new(syntax.MaxLine),
	}
}

func fileOption(description string, required bool) discord.ApplicationCommandOptionAttachment {
	return discord.ApplicationCommandOptionAttachment{Name: "file", Description: description, Required: required}
}

func withCompletion(option discord.ApplicationCommandOptionString) discord.ApplicationCommandOptionString {
	option.Autocomplete = true
	return option
}

// Commands returns the definitions that the bot registers.
// The games have more verbs than Discord allows commands, so those are typed as a line to /snarl.
func Commands(systems []*ruleset.System) []discord.ApplicationCommandCreate {
	system := textOption("system", "The game", true)
	for _, s := range systems {
		choice := discord.ApplicationCommandOptionChoiceString{Name: s.Title, Value: s.Name}
		system.Choices = append(system.Choices, choice)
	}
	user := discord.ApplicationCommandOptionUser{Name: "user", Description: "Who", Required: true}
	sub := func(name, description string, given ...discord.ApplicationCommandOption) discord.ApplicationCommandOption {
		return discord.ApplicationCommandOptionSubCommand{Name: name, Description: description, Options: given}
	}
	inServers := []discord.InteractionContextType{discord.InteractionContextTypeGuild}
	commands := []discord.SlashCommandCreate{
		{Name: "snarl", Description: "Give any command to this channel's table", Contexts: inServers, Options: options{
			withCompletion(textOption("line", "Such as: attack Mara Thug. Try help.", true)),
		}},
		{Name: "roll", Description: "Roll dice, with no table needed", Options: options{
			textOption("dice", "Such as: 7 vs 6 specialty, or 2d6+1", true),
			discord.ApplicationCommandOptionBool{Name: "secret", Description: "Show it only to you"},
		}},
		{Name: "odds", Description: "The exact odds of dice or, at a table, of a command", Options: options{
			textOption("of", "Such as: 7 vs 6, or attack Mara Thug", true),
		}},
		{Name: "sheet", Description: "See a character's sheet, in private", Contexts: inServers, Options: options{
			withCompletion(textOption("name", "Leave it out for your own character", false)),
		}},
		{Name: "whisper", Description: "Tell only some characters' players", Contexts: inServers, Options: options{
			withCompletion(textOption("to", "A character, several with commas between, or gm", true)),
			textOption("text", "What to say. The GM can read it too.", true),
		}},
		{Name: "pending", Description: "See and answer the questions that wait for you", Contexts: inServers},
		{Name: "act", Description: "Choose what a character does, by buttons", Contexts: inServers, Options: options{
			withCompletion(textOption("name", "Leave it out for your character whose go it is", false)),
		}},
		{Name: "import", Description: "As the GM, bring in characters", Contexts: inServers, Options: options{
			fileOption(
				"A stat block, a roster, or a file from Snarl, Foundry or Grapevine. Leave it out to paste.", false),
		}},
		{Name: "load", Description: "As the GM, load a data file", Contexts: inServers, Options: options{
			fileOption("A YAML file of house rules, powers or weapons", true),
		}},
		{Name: "table", Description: "Set up this channel's table", Contexts: inServers, Options: options{
			sub("create", "Make a table here, and be its GM", textOption("name", "What to call it", true), system),
			sub("bind", "Play a table that exists here too",
				textOption("name", "The table's name", true),
				textOption("code", "A GM's code or link, unless you are its GM on Discord already", false)),
			sub("unbind", "Stop playing here. The table is kept."),
			sub("seat", "Give someone a seat",
				user,
				textOption("characters", "Whom they play, with commas between", false),
				textOption("name", "The seat's name, if not their own here", false),
				discord.ApplicationCommandOptionBool{Name: "gm", Description: "Make them a GM"}),
			sub("unseat", "Take someone's seat away, and its links", user),
			sub("link", "Get a private link to your seat on the web"),
		}},
	}
	var all []discord.ApplicationCommandCreate
	for _, command := range commands {
		// Commands are offered only in servers that have installed the bot, since it could not post elsewhere.
		command.IntegrationTypes = []discord.ApplicationIntegrationType{discord.ApplicationIntegrationTypeGuildInstall}
		all = append(all, command)
	}
	return all
}
