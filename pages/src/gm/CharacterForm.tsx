import './CharacterForm.css';
import './gm.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Param, Values } from '../api/types';
import { useTable } from '../live/table';
import { openVerb } from '../offers/act';
import { FormDialog } from '../offers/FormDialog';
import { FormField } from '../offers/FormField';
import { KeyField } from '../offers/fields/KeyField';
import { type Form, useForm, type VerbProps } from '../offers/useForm';
import { Section } from '../parts/Section';
import { byGroup } from '../parts/words';
import { namesIn } from './cast';
import { NewcomerFields } from './NewcomerFields';
import { PageTabs } from './PageTabs';

/** A form with no more keys than this, such as a player's, has only one page. */
const mostOnOnePage = 6;

/** A new character, or changes to one or several. Only the keys that are touched are sent, so the rest follow. */
export function CharacterForm(props: VerbProps): JSX.Element {
  const table = useTable();
  const isNew = props.verb === 'add';
  const { cast } = table;
  const form = useForm(props, { onDone: isNew ? () => table.focus.expectNewcomer(cast) : undefined });
  const [turnedTo, turnTo] = useState<string>();
  const [tries, setTries] = useState(0);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector('.field.at-fault')?.scrollIntoView({ block: 'center' }), [tries]);

  const names = namesIn(form.values);
  const keys = (form.values.keys ?? {}) as Values;
  const fields = (form.param('keys')?.fields ?? []).filter((key) => key.name !== 'name' || names.length === 1);
  const pageOf = (key: Param): string => (fields.length > mostOnOnePage && key.page) || '';
  const pages = byGroup(fields, pageOf).map(([name]) => name);
  const page = turnedTo ?? pages[0] ?? '';
  // That nothing has been changed is no mistake until someone tries to save.
  const isUnchanged = form.mistake?.field === 'keys';
  const mistake = isUnchanged && tries === 0 ? undefined : form.mistake;
  const keyAtFault = fields.find((key) => key.name === mistake?.field);
  const isOfFirstPage = mistake?.field !== undefined && !isUnchanged;
  const pageAtFault = keyAtFault ? pageOf(keyAtFault) : isOfFirstPage ? pages[0] : undefined;

  const shownForm: Form = {
    ...form,
    mistake,
    submit() {
      turnTo(pageAtFault ?? page);
      setTries(tries + 1);
      return form.submit();
    },
  };
  const draw = (key: Param): JSX.Element => (
    <KeyField
      key={key.name}
      param={table.game.briefKeys?.includes(key.name) ? inBrief(key, keys[key.name] ?? key.value) : key}
      value={keys}
      mistake={form.mistake}
      isNew={isNew}
      Control={table.game.lists?.[key.name]}
      onChange={(changed) => form.change({ keys: changed })}
    />
  );
  const isFirst = page === pages[0];
  const isLast = page === pages.at(-1);
  const canRemove = table.isGM && names.length > 0 && names.every((name) => table.find(name));
  return (
    <FormDialog
      form={shownForm}
      name={isNew ? 'A new character' : undefined}
      shown={['who', 'name', 'count', 'like', 'keys', isLast ? '' : 'secret']}
      submit={isNew ? addLabel(form.values) : 'Save changes'}
      isWide={pages.length > 1}
    >
      {pages.length > 1 && (
        <PageTabs
          pages={pages}
          current={page}
          touched={fields.filter((key) => key.name in keys).map(pageOf)}
          atFault={pageAtFault}
          onTurn={turnTo}
        />
      )}
      <div ref={body} class="stack sheet-form">
        {isFirst && isNew && <NewcomerFields form={form} />}
        {isFirst && !isNew && !props.given.who && <FormField form={form} name="who" />}
        {!table.isGM && <p class="hint">Only the GM can change the rest of the sheet.</p>}
        {names.length > 1 && <p class="hint">Only what you touch is changed, and it is changed for all of them.</p>}
        {runsOf(fields.filter((key) => pageOf(key) === page)).map((run) => (
          <Section key={run[0]?.name} name={run[0]?.group}>
            <div class="key-fields">{run.map(draw)}</div>
          </Section>
        ))}
        {isFirst && canRemove && (
          <button type="button" class="danger" onClick={() => openVerb(table, 'remove', { who: names })}>
            Remove from the game…
          </button>
        )}
      </div>
    </FormDialog>
  );
}

/** Turns a key's tiles into chips, with the meaning of the chosen one below them. */
function inBrief(key: Param, value: unknown): Param {
  const chosen = key.choices?.find((choice) => choice.value === value);
  return { ...key, help: chosen?.help, choices: key.choices?.map((choice) => ({ ...choice, help: undefined })) };
}

function addLabel({ count }: Values): string {
  return typeof count === 'number' && count > 1 ? `Add ${count} characters` : 'Add character';
}

/** Cuts a page's keys wherever their heading changes. */
function runsOf(keys: Param[]): Param[][] {
  const starts = keys.flatMap((key, index) => (index === 0 || key.group !== keys[index - 1]?.group ? [index] : []));
  return starts.map((start, index) => keys.slice(start, starts[index + 1]));
}
