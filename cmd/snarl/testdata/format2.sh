#!/usr/bin/env bash
# This made the other format2 files, in an empty folder, with the release that wrote format 2 as snarl on the PATH.
# It is kept to show what they hold. They are never regenerated. It also took curl, jq, sqlite3 and pg_dump, and
# an empty PostgreSQL database at SNARL_TEST_POSTGRES.
set -euo pipefail
export SNARL_DB=made.db

# table NAME SYSTEM makes a table, and gives it each line of "SEAT: LINE". All dice are entered.
table() {
	snarl new "$1" --system "$2"
	while read -r seat line; do
		case $seat in
		'' | '#') ;;
		GM:) snarl do --table "$1" "$line" ;;
		*) snarl do --table "$1" --as "${seat%:}" "$line" ;;
		esac
	done
}

cat >house.yaml <<'END'
abilities:
  seamanship: {group: skill}
weapons:
  boat-hook: {pool: dex+seamanship, damage: str+2, type: lethal}
conditions:
  rotting:
    triggers:
      on: turn-end
      do:
        - {count: count + 1}
        - {damage: count lethal unsoakable}
        - {if: count = 2, end: this}
powers:
  salt-blood:
    target: self
    cost: {gnosis: 1}
    roll: stamina+survival
    lasts: 10 * successes minutes
    limit: once a day
    modifiers: {stamina: successes}
END

table mill w20 <<'END'
GM: load house.yaml
GM: define iron-hide target=self cost.gnosis=1 lasts=1h modifiers="{armour: 2}"
GM: include starter
GM: option approve-xp=on player-modifiers=ask dice-dialect=foundry
GM: moon full
GM: add Mara player=Ann side=sept auspice=ahroun rank=cliath glory=6/2 str=3 dex=3 sta=3 wits=3 brawl=3 athletics=2 crafts=2 totem=3 rage=5 willpower=5 gifts=resist-pain
GM: add Kesh player=Ben side=sept auspice=theurge rank=cliath sta=2 survival=2 seamanship=2 totem=3 gnosis=4 gifts=salt-blood,iron-hide weapons=boat-hook
GM: add Bane kind=spirit willpower=6 rage=7 gnosis=5 essence=15/18 charms=materialize
GM: add Lurker kind=other side=wyrm str=3 dex=3 wits=2 brawl=2 hidden
GM: pack Rust members=Mara,Kesh totem=falcon rage=3 gnosis=4 willpower=4

# A skirmish that is over puts guns, an ambush and the like into the journal.
GM: option outnumbered=on open-odds=on
GM: add Sniper kind=human dex=3 firearms=3 stealth=3 weapons=scoped-rifle,light-pistol wears=flak-vest flaws=nightmares
GM: add Pica fera=corax breed=corvid wisdom=1 manoeuvres=taunt gnosis=2/6 enigmas=2
GM: add Clerk kind=human lethal=2
GM: meditate Pica successes=1
GM: roll Sniper strength+athletics with=Clerk target=9 task=gate successes=1/0
GM: ambush Sniper Pica successes=3/0
GM: fight Sniper Pica Clerk dice=10/5/1
GM: take-cover Clerk wall
GM: attack Sniper Clerk with=light-pistol successes=0
GM: round dice=10/5/1
GM: aim Sniper Clerk
GM: next
GM: delay Pica
GM: leave Clerk
GM: end
GM: wait 1h
GM: remove Sniper
GM: remove Pica
GM: remove Clerk
GM: option outnumbered=off open-odds=off
GM: break-ban Rust
GM: atone Rust
Ann: act Mara wits+alertness mod=+1
GM: answer no

# Session one ends with XP and Renown. Ann spends some, and asks to spend more.
GM: end-session xp=9 reason="the gate" Mara.glory=2 Mara.reason="held the door"
Ann: advance Mara crafts
GM: approve Mara
Ann: advance Mara athletics
Cy: build name=Wren breed=homid auspice=ragabash tribe=fianna dex=4 stealth=3
GM: downtime Mara 2d
Ann: project Mara a war drum pool=dexterity+crafts target=10 each=8h
Ann: work Mara successes=3

# Powers and conditions, five minutes before the fight.
Ann: use Mara resist-pain
Ann: draw Mara 1
Ben: claim-boon Kesh
Ben: use Kesh salt-blood successes=2
Ben: use Kesh iron-hide
GM: wait 5m
GM: whisper Mara The key is under the millstone.
Ben: always Kesh defence=dodge
GM: fight Mara Lurker dice=1/10
GM: condition Lurker rotting
GM: condition Mara dazed dice=-1 lasts=2 source=flashbang
GM: round dice=1/10

# Ann is asked how Mara defends, and Ben has a change of gear that he can redo.
GM: attack Lurker Mara with=punch successes=2
Ben: set Kesh gear=lantern
Ben: undo
END

table sept larp <<'END'
GM: include starter
GM: moon full
GM: option throws=sealed
GM: add Ash player=Ann side=sept auspice=ahroun rank=cliath form=crinos physical=9 rage=4 willpower=2/4 brawl=2 gifts=razor-claws
GM: add Bram player=Ben side=sept physical=7 social=5 willpower=3 gifts=resist-pain wears=chain other-abilities=lore-rivers:2
GM: add Cole player=Cy side=sept social=6 allies=2 flaws=nightmares:1 wears=light armour-lost=1
GM: stand-by Cole Bram
GM: sign-in Ash Bram
GM: award Ash xp=2 glory=1 reason="the moot"
Dee: build name=Dara breed=homid auspice=philodox tribe=Fianna physical=quick:4 brawl=2
Dee: submit
Eve: build name=Eli breed=metis auspice=galliard
Eve: submit
GM: send-back Eli reason="pick a tribe"

# Sue runs the mill and Tom the bridge. Only the mill's time moves on.
GM: open-scene The bridge with=Bram storyteller=Tom
GM: open-scene The old mill with=Ash storyteller=Sue
Ann: use Ash razor-claws
Ben: use Bram resist-pain
GM: run-scene The old mill
GM: add Dancer side=wyrm physical=6
GM: condition Dancer dazed traits=-2 lasts=30m
GM: wait 20m

# A fight at the bridge is on the floor.
GM: run-scene The bridge
GM: add Thug side=wyrm physical=4
GM: fight Bram Thug
GM: attack Bram Thug result=hit
GM: run-scene main

# Ann has thrown, and the Dancer has not.
GM: fight Ash Dancer
Ann: attack Ash Dancer with=claw
GM: answer Dancer dodge
Ann: answer rock
END

table docks kaiju <<'END'
GM: include starter
GM: define stone-skin target=self primal=2 lasts=10m modifiers="{armour: 3}"
GM: add June player=Ben kind=human wil=14 celestial=2
GM: add Roy player=Ann wil=12 kaiju.wil=15 kaiju.str=26 emotion=anger support=June primal=10
GM: add Dredger state=steering primal=12 str=24 powers=giant-size,basalt-hide,stone-skin
GM: add Eel state=steering primal=9
GM: fight Dredger Eel dice=10/1
GM: attack Dredger Eel defence=dodge dice=1,10
GM: leave Eel
GM: end
GM: remove Eel
GM: set Dredger primal=12
GM: award Roy xp=3 kp=1 reason="the storm"
GM: use Dredger stone-skin
GM: use Dredger basalt-hide
GM: condition June blinded lasts=5m
GM: add Zed primal=19
GM: gain Zed primal=2 trigger warning=let-go dice=1,1/1,1

# Roy has failed to resist, and Ann is asked whether he lets go.
GM: gain Roy primal=2 trigger dice=1,10
END

table uplink tainted-web <<'END'
GM: moon new
GM: option approve-goods=on specialty-difficulty=1 specialty-ones=ignore wounds-on-damage=on willpower-on-gifts=refuse
GM: define clear-head target=self cost.willpower=1 lasts=scene modifiers="{intelligence: 1}"
GM: add Kit player=Ann intelligence=4 computer=3 stamina=3 willpower=5 resources=3 gifts=clear-head
GM: store Kit diesel size=10
Ann: store Kit medicine size=5
Ann: use Kit clear-head
Ann: virus Kit encryption=1 potency=1 speed=1 intelligence=1 countermeasures=1 name=moth
GM: set Kit rolls=physical

# The task has had one roll, and Ann is asked for the next.
Ann: work Kit until=done
Ann: answer successes=2
END

table scrapped w20 <<'END'
GM: add Ghost player=Ann rage=3
END

# Seats are given by a server. Their tokens are random, so format2.seats records them.
snarl serve --json --addr 127.0.0.1:0 >serving &
until [ -s serving ]; do sleep 0.1; done
api() { curl -sSf -H "Authorization: Bearer $(jq -r .token serving)" "$(jq -r .url serving)/api/v1$1" ${2:+--json "$2"}; }
id() { api /tables | jq -r ".[] | select(.name == \"$1\") | .id"; }
while read -r table seat gm; do
	echo "$table $seat $(api "/tables/$(id "$table")/seats" "{\"name\": \"$seat\", \"gm\": $gm}" | jq -r .token)"
done >format2.seats <<'END'
mill Ann false
mill Ben false
mill Cy false
sept Ann false
sept Sue true
sept Tom true
docks Ann false
uplink Ann false
scrapped Ann false
END
api "/tables/$(id docks)/commands" '{"line": "note The tide turns.", "request_id": "once"}'
kill $!
wait

# Only the Discord bot writes these two rows, so they are given here in its shape.
last=$(snarl do --table mill --as Nobody --json log 1 | jq -r '.log[0].id')
sqlite3 made.db <<END
INSERT INTO passes VALUES ('discord:11', 1, 'Ann', 'ann', false);
INSERT INTO channels VALUES ('1', 1, '{"after":"$last","trackers":{"9":{"message":"500","digest":"x","key":"t:1:0:x"}},"questions":{"abcdef":[{"channel":"1","message":"501"}]},"missed":{"abcdef":true},"calls":{"abcdef 1":[{"channel":"1","message":"502"}]}}');
END

# A backup leaves out what is deleted, so PostgreSQL is given the table first.
snarl backup -o all.backup
snarl restore all.backup --db "$SNARL_TEST_POSTGRES"
snarl delete scrapped --db "$SNARL_TEST_POSTGRES"
snarl delete scrapped
snarl backup -o format2.backup
sqlite3 made.db 'PRAGMA wal_checkpoint(TRUNCATE)'
cp made.db format2.db
{
	echo '-- A PostgreSQL database of format 2, which format2.sh made. It is never regenerated.'
	pg_dump --inserts --no-owner --no-privileges "$SNARL_TEST_POSTGRES" | grep -v -e '^--' -e '^$' -e '^\\' -e '^SET transaction_timeout'
} >format2.postgres.sql
{
	echo 'The logs of the format 2 tables, as the release that wrote them exported them. They are never regenerated.'
	for table in mill sept docks uplink; do
		for reader in '' ' --players'; do
			echo "-- $table$reader --"
			snarl export --format log-md --table $table$reader
		done
	done
} >format2.logs
