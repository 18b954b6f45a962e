// Buttons for what is legal now, with their odds.
import { classes, Dialog, html, percent, submit, title, typed, useLoad, useState } from './ui.js';

const perRequest = 16;
const blank = '"..."';
const labels = { next: 'End go', act: 'Other action' };

// useOdds gives each line's report, where there is one. They are asked for again when the basis changes.
export function useOdds(table, lines, basis) {
  const { data } = useLoad(async () => {
    const found = {};
    for (let at = 0; at < Math.min(lines.length, 3 * perRequest); at += perRequest) {
      const some = lines.slice(at, at + perRequest);
      (await table.post('/odds', { lines: some })).forEach((report, i) => { found[some[i]] = report?.rows[0].chances.length ? report : null; });
    }
    return found;
  }, [JSON.stringify([lines, basis])]);
  return data ?? {};
}

// parse reads "attack Mara Thug with=claw" as a verb, and the words "Thug" and "claw".
function parse(line) {
  const [verb, , ...rest] = line.replace(`say=${blank}`, '').match(/(?:[^\s"]|"[^"]*")+/g);
  return { line, verb, words: rest.map((word) => word.replace(/^[\w-]+=/, '').replaceAll('"', '')) };
}

function headline(report, bare) {
  const chances = report?.rows[0].chances ?? [];
  const main = chances.find((c) => ['hit', 'frenzy', 'win', 'steering', 'come-down'].includes(c.event)) ?? chances[0];
  return main && (!bare || main.p < 0.995) ? `${main.text} ${percent(main.p)}` : '';
}

export function Moves({ table, sheet, lines }) {
  const [verb, setVerb] = useState();
  const moves = lines.map(parse);
  const groups = [...new Set(moves.map((m) => m.verb))].sort((a, b) => (b === 'attack') - (a === 'attack')).map((name) => moves.filter((m) => m.verb === name));
  const single = (group) => group.length === 1 && !group[0].line.includes(blank);
  const odds = useOdds(table, groups.filter(single).map(([m]) => m.line), sheet);
  if (!moves.length) return html`<p class="hint">${sheet.name} can do nothing just now.</p>`;
  return html`<div class="moves" role="group" aria-label=${`What ${sheet.name} can do now`}>
    ${groups.map((group) => {
      const [{ verb: name, line, words }] = group;
      return html`<button key=${name} class=${classes('move', name === 'attack' && 'primary', name === 'next' && 'ender')}
          title=${table.system.verbs.find((v) => v.name === name)?.summary} aria-haspopup=${!single(group) && 'dialog'}
          onClick=${() => (single(group) ? table.act(line) : setVerb(name))}>
        <b>${labels[name] ?? title(name)}${!single(group) && '…'}</b>
        ${single(group) && html`<small>${[...words, headline(odds[line], true)].filter(Boolean).join(' · ')}</small>`}
      </button>`;
    })}
    ${verb && html`<${Ways} table=${table} sheet=${sheet} verb=${verb} lines=${lines} close=${() => setVerb()} />`}
  </div>`;
}

// Ways asks for the moves again, since targets can come and go with no stale mark. It draws no button until it has
// them, so that none moves under a thumb. If they cannot be had, it shows the sheet's own.
function Ways({ table, sheet, verb, lines, close }) {
  const [narrated, narrate] = useState();
  const { data, error } = useLoad(() => table.get('/character', { name: sheet.name }), []);
  const moves = (data?.moves ?? (error ? lines : [])).map(parse).filter((m) => m.verb === verb);
  const odds = useOdds(table, moves.map((m) => m.line), sheet);
  const give = (line) => { close(); table.act(line); };
  const heads = [...new Set(moves.map((m) => m.words[0]))];
  const grouped = moves.length > heads.length && verb === 'attack';
  const way = ({ line, words }) => {
    const report = odds[line];
    return html`<button key=${line} class="way" onClick=${() => (line.includes(blank) ? narrate(line) : give(line))}>
      <b>${title(words[+grouped] ?? verb)}</b>
      <small>${grouped ? headline(report) : [words[1] && report?.rows[0].summary.startsWith(words[1]) ? '' : words.slice(1).join(' '), report?.rows[0].summary].filter(Boolean).join(' · ')}</small>
      ${grouped && report?.rows[0].chances.filter((c) => c.event === 'damage' && c.who !== sheet.name).map((c) => html`<small>${c.mean.toFixed(1)} ${c.unit}</small>`)}
    </button>`;
  };
  const sample = Object.values(odds).find((r) => r?.key);
  return html`<${Dialog} name=${`${sheet.name}: ${title(verb).toLowerCase()}`} close=${close}>
    ${narrated ? html`<form class="row" onSubmit=${submit(({ say }) => give(narrated.replace(blank, () => typed(say))))}>
      <input name="say" class="grow" aria-label="What happens" placeholder=${`What does ${sheet.name} do?`} required autofocus />
      <button class="primary">Do it</button>
    </form>` : !moves.length ? html`<p class="hint">${data || error ? `${sheet.name} cannot do that just now.` : 'One moment…'}</p>` : html`
      ${grouped ? heads.map((head) => html`<div><h3>${head}</h3><div class="ways blows">${moves.filter((m) => m.words[0] === head).map(way)}</div></div>`) : html`<div class="ways broad">${moves.map(way)}</div>`}
      ${(grouped || sample) && html`<small class="assumed">${sample && html`The odds are for ${sample.key}: ${sample.rows[0].answer}.`}</small>`}`}
  <//>`;
}
