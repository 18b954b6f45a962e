package discord_test

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// Channels, and permissions.
const (
	general = "1"
	thread  = "2"

	manageChannels = 1 << 4
	botsUsual      = 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<16 | 1<<38
)

// A person uses the stand-in as Discord's own program would.
type person struct {
	*standIn
	user
	channel           string
	rights, botRights int
}

func (p person) send(kind int, data object, on *message) *interaction {
	channel := object{"id": p.channel, "type": 0}
	if p.channel == thread {
		channel = object{"id": thread, "type": 11, "parent_id": general}
	}
	i := &interaction{sent: time.Now()}
	p.with(func() {
		id := p.newID()
		i.payload = object{
			"id": id, "token": "token-" + id, "application_id": botID, "type": kind, "data": data,
			"channel": channel, "message": on, "app_permissions": strconv.Itoa(p.botRights),
		}
		if on != nil && on.ChannelID == p.ID {
			i.payload["user"] = p.user
			channel["id"], channel["type"] = p.ID, 1
		} else {
			i.payload["guild_id"] = "7"
			i.payload["member"] = object{"user": p.user, "permissions": strconv.Itoa(p.rights)}
		}
		if on != nil {
			i.flags = on.Flags
		}
		p.interactions["token-"+id] = i
		p.dispatch("INTERACTION_CREATE", i.payload)
	})
	return i
}

func (p person) reply(i *interaction, want string) (reply message) {
	p.t.Helper()
	p.until("a reply", func() bool {
		if i.reply != nil {
			reply = *i.reply
		}
		return i.reply != nil
	})
	if !strings.Contains(reply.text(), want) {
		p.t.Fatalf("%s: %v\n got %s\nwant %s", p.Name, i.payload["data"], reply.text(), want)
	}
	return reply
}

// command writes "table seat" with its options, which come in pairs.
func command(path string, options ...any) object {
	given, users := []object{}, object{}
	for pair := range slices.Chunk(options, 2) {
		option := object{"name": pair[0], "type": 3, "value": pair[1], "focused": true}
		switch value := pair[1].(type) {
		case bool:
			option["type"] = 5
		case person:
			option["type"], option["value"] = 6, value.ID
			users[value.ID] = value.user
		}
		given = append(given, option)
	}
	name, sub, nested := strings.Cut(path, " ")
	if nested {
		given = []object{{"name": sub, "type": 1, "options": given}}
	}
	return object{"id": "5", "type": 1, "name": name, "options": given, "resolved": object{"users": users}}
}

func (p person) slash(want, path string, options ...any) message {
	p.t.Helper()
	return p.reply(p.send(2, command(path, options...), nil), want)
}

// say gives a line, whose reply must be private.
func (p person) say(line, want string) message {
	p.t.Helper()
	reply := p.slash(want, "snarl", "line", line)
	if reply.Flags != ephemeral {
		p.t.Errorf("the reply to %s is public", line)
	}
	return reply
}

func (p person) press(m message, label, want string) message {
	p.t.Helper()
	for _, row := range m.Components {
		for _, c := range row.Components {
			data := object{"custom_id": c.CustomID, "component_type": c.Type}
			if i := slices.IndexFunc(c.Options, func(o component) bool { return o.Label == label }); i >= 0 {
				data["values"] = []string{c.Options[i].Value}
			} else if c.Label != label {
				continue
			}
			reply := p.reply(p.send(3, data, &m), want)
			if reply.Flags != ephemeral {
				p.t.Errorf("the reply to %s is public", label)
			}
			return reply
		}
	}
	p.t.Fatalf("no %s on %+v", label, m)
	return m
}

func (p person) completes(path, option, typed string) (values []string) {
	p.t.Helper()
	i := p.send(4, command(path, option, typed), nil)
	p.until("choices", func() bool { return i.answer != 0 })
	for _, c := range i.choices {
		values = append(values, c.Value)
	}
	return values
}

func (p person) inChannel(channel string) person {
	p.channel = channel
	return p
}
