package discord

import (
	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/words"
)

// This file has the permissions that the bot needs in a channel.

func (v *visit) checkPermissions() {
	send := discord.PermissionSendMessages
	if _, ok := v.Channel().MessageChannel.(discord.GuildThread); ok {
		send = discord.PermissionSendMessagesInThreads
	}
	needed := postingPermissions | send
	if has := v.AppPermissions(); has != nil && !has.Has(discord.PermissionAdministrator) && !has.Has(needed) {
		missing := words.And(permissionNames(needed &^ *has))
		v.warning = "Snarl cannot post the game here until its role has " + missing +
			", in this channel's permissions. Nothing is lost meanwhile."
	}
}

// The permissions that posting needs, and those that an invitation asks for.
const (
	postingPermissions = discord.PermissionViewChannel | discord.PermissionEmbedLinks | discord.PermissionAttachFiles |
		discord.PermissionReadMessageHistory
	invitedPermissions = postingPermissions | discord.PermissionSendMessages | discord.PermissionSendMessagesInThreads
)

func permissionNames(set discord.Permissions) (names []string) {
	for _, p := range []struct {
		bit  discord.Permissions
		name string
	}{
		{discord.PermissionViewChannel, "View Channel"},
		{discord.PermissionSendMessages, "Send Messages"},
		{discord.PermissionSendMessagesInThreads, "Send Messages in Threads"},
		{discord.PermissionEmbedLinks, "Embed Links"},
		{discord.PermissionAttachFiles, "Attach Files"},
		{discord.PermissionReadMessageHistory, "Read Message History"},
	} {
		if set.Has(p.bit) {
			names = append(names, p.name)
		}
	}
	return names
}
