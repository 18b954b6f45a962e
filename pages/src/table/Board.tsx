import './Board.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { keepOnlySheets } from '../app/savedSeats';
import { Welcome } from '../builder/Welcome';
import { CharacterPane } from '../character/CharacterPane';
import { Guide } from '../gm/Guide';
import { useTable } from '../live/table';
import { CommandBar } from '../log/CommandBar';
import { Log } from '../log/Log';
import { Ticker } from '../log/Ticker';
import { DialogStack } from '../parts/DialogStack';
import { Fold } from '../parts/Fold';
import { classes } from '../parts/words';
import { Cues } from '../questions/Cues';
import { Dock } from '../questions/Dock';
import { AwayNotice } from '../scenes/AwayNotice';
import { Banner } from './Banner';
import { Cast } from './Cast';
import { useFloor } from './floor';
import { Heading } from './Heading';
import { NowBar } from './NowBar';
import { Reminders } from './Reminders';
import { Tabs } from './Tabs';

/** The table's screen: one pane at a time on a phone, two on a tablet, and three on a desk. */
export function Board(): JSX.Element {
  const table = useTable();
  const { focus, feed } = table;
  const going = table.played.find((who) => who.go)?.id;
  const run = table.isGM ? table.scenes.find((scene) => scene.followed && scene.title)?.key : undefined;
  // A storyteller who goes over to another scene leaves the open sheet behind.
  useLayoutEffect(() => {
    focus.chosen.value = table.present.find((who) => who.id === focus.chosen.value)?.id;
  }, [focus, run]);
  useLayoutEffect(() => {
    focus.chosen.value = going ?? focus.chosen.value;
  }, [focus, going]);
  useLayoutEffect(() => focus.showNewcomer(table.cast), [focus, table.view, focus.known.value]);
  useEffect(() => {
    document.title = `${table.view.name} · Snarl`;
  }, [table.view.name]);
  const played = table.played.map((who) => who.id);
  useEffect(() => keepOnlySheets(played), [played.join()]);

  const chosen = table.find(focus.chosen.value) ?? table.present.find((who) => table.plays(who));
  const floorFight = useFloor(chosen);
  const { Floor } = table.game;
  const isNewcomer = !table.isGM && table.played.length === 0 && table.verb('build') !== undefined;
  const tab = focus.tab.value;
  const latest = feed.entries[0];
  const news = latest && feed.fresh.has(latest.id) ? latest.notes?.filter((note) => !note.detail) : undefined;
  return (
    <div class={classes('screen', `on-${tab}`)} aria-busy={table.isBusy} data-seen={feed.seen.value}>
      <Heading />
      <main class="board">
        {Floor && floorFight ? <Floor fight={floorFight} /> : <NowBar chosen={chosen} />}
        <section class="pane cast" aria-label="The table">
          {tab === 'cast' && <Reminders />}
          <Cast chosen={chosen} />
        </section>
        <section class="pane sheet" aria-label="Sheet" key={chosen?.id}>
          {(tab === 'sheet' || tab === 'floor') && <Reminders />}
          {table.isGM && <Guide />}
          {isNewcomer && <Welcome />}
          {chosen && <AwayNotice who={chosen} />}
          {!floorFight && (chosen || !isNewcomer) && <CharacterPane who={chosen} />}
        </section>
        <section class="pane log" aria-label="Log">
          {tab === 'log' && <Reminders />}
          <Fold name="Type a command">
            <CommandBar />
          </Fold>
          <Log />
        </section>
        {!floorFight && (
          <div class="foot">
            <Ticker />
            <Cues />
          </div>
        )}
        <Dock />
        <Banner />
        <p class="unseen" aria-live="polite">
          {news?.map((note) => note.reason ?? note.text).join(' ')}
        </p>
      </main>
      <Tabs />
      <DialogStack banner={<Banner isInDialog />} />
    </div>
  );
}
