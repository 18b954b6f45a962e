// The cards of waiting questions, and the pad for real dice.
import { Notes } from './log.js';
import { classes, html, percent, submit, title, typed, useEffect, useLoad, useRef, useState } from './ui.js';

export function Questions({ table }) {
  const pending = table.view.pending ?? [];
  // A question asked in passing shares a card with the one before it.
  const mine = pending.filter((q) => q.id);
  const rides = (q, i) => q.optional && mine[i - 1]?.for === q.for;
  const ids = mine.map((q) => q.id).join();
  // The odds are asked for again when the questions change, or those who are asked.
  const asked = table.everyone.filter((c) => mine.some((q) => q.for === c.name));
  const { data } = useLoad(() => ids && table.get('', { odds: true }), [JSON.stringify([mine, asked])]);
  const withOdds = (q) => ({ ...q, odds: data?.pending?.find((other) => other.id === q.id)?.odds });
  const seen = useRef([]);
  const ref = useRef();
  useEffect(() => {
    if (mine.some((q) => !seen.current.includes(q.id))) {
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
      if (!document.activeElement?.matches('input, select')) ref.current.scrollIntoView({ block: 'end' });
    }
    seen.current = mine.map((q) => q.id);
  }, [ids]);
  return html`<section class="asks" ref=${ref} aria-label="Questions" aria-live="assertive">
    ${mine.map((q, i) => !rides(q, i) && html`<${Card} key=${q.id} table=${table} question=${withOdds(q)} rider=${mine[i + 1] && rides(mine[i + 1], i + 1) && withOdds(mine[i + 1])} />`)}
    ${pending.filter((q) => !q.id).map((q) => html`<p key=${q.for} class="waiting">Waiting for ${q.for}…</p>`)}
  </section>`;
}

const rowOf = (question, option) => question.odds?.rows.find((row) => row.answer === option);

// Stakes are the question's three gravest chances, the same for each answer so that they compare. Those of the one asked need no name.
function Stakes({ question, option }) {
  const row = rowOf(question, option);
  const same = (c) => (other) => other.who === c.who && other.event === c.event;
  const lists = question.odds?.rows.map((r) => r.chances.filter((c) => c.p >= 0.05)).sort((a, b) => b.length - a.length);
  const all = lists?.flat().filter((c, i, flat) => flat.findIndex(same(c)) === i) ?? [];
  const harm = all.find((c) => c.unit);
  const likely = [...new Set([harm, ...all.slice(harm ? -2 : -3)])].filter(Boolean).map((c) => row?.chances.find(same(c)) ?? { ...c, p: 0, mean: 0 });
  return row && html`<span class="stakes">
    ${likely.map((c) => html`<span>${c.who === question.for ? '' : c.who} ${c.text}</span><b>${percent(c.p)}</b>`)}
    ${likely.map((c) => c.unit && c.who === question.for && html`<span>mean ${c.unit}</span><b>${c.mean.toFixed(1)}</b>`)}
    ${!likely.length && html`<span>little comes of it</span>`}
  </span>`;
}

function Card({ table, question: q, rider }) {
  const [aside, setAside] = useState(rider?.options?.[0]);
  const answer = (value) => table.act(`answer prompt=${q.id} ${value}${rider && aside && aside !== rider.options[0] ? ` ${rider.key}=${typed(aside)}` : ''}`);
  const faces = q.roll && q.key === 'dice';
  const label = (option) => (q.roll && option === 'roll' ? 'Let Snarl roll' : title(option));
  return html`<article class="ask" aria-label=${`A question for ${q.for}`}>
    <div class="row">
      <h2 class="grow">For ${q.for}${q.sealed && html` <em class="shape">sealed until both are in</em>`}</h2>
      ${table.seat.gm && html`<button class="quiet" onClick=${() => table.act(q.for === 'the GM' ? 'cancel' : `cancel ${typed(q.for)}`)}>Cancel action</button>`}
    </div>
    ${q.so_far && html`<${Notes} notes=${q.so_far.slice(-2)} table=${table} />`}
    <p class="question">${faces ? q.text.replace(/ Give what the dice show.*/, '') : q.text}</p>
    ${faces && html`<${Pad} enter=${(shown) => answer(`dice=${shown}`)} />`}
    ${rider && html`<div class="rider">
      <p>${rider.text}</p>
      <div class="row wrap">${rider.options.map((option) => html`<button class="chip" aria-pressed=${option === (aside ?? rider.options[0])} onClick=${() => setAside(option)}>${title(option)}</button>`)}</div>
      ${aside && aside !== rider.options[0] && html`<small>${rowOf(rider, aside)?.summary}</small>`}
    </div>`}
    <div class=${classes('answers', q.options.length > 6 && 'many', q.sealed && 'throws')}>
      ${q.options.map((option) => html`<button class="answer" onClick=${() => answer(`${q.key}=${typed(option)}`)}>
        <b>${label(option)}</b><${Stakes} question=${q} option=${option} />
      </button>`)}
    </div>
    ${[q, rider].some((each) => each?.command && each.options.length === 1) && html`
      <form class="row" onSubmit=${submit(({ line }) => table.act(line))}>
        <input name="line" class="grow" aria-label="A command to step in with" placeholder=${`attack ${typed(q.for)} …`} required autocapitalize="none" />
        <button>Step in</button>
      </form>`}
    ${q.barred && html`<details><summary>Why not the rest?</summary>
      <ul>${q.barred.map((b) => html`<li><b>${title(b.answer)}:</b> ${b.text}.</li>`)}</ul>
    </details>`}
  </article>`;
}

export function Pad({ enter, dice }) {
  const [faces, setFaces] = useState([]);
  return html`<div class="pad" role="group" aria-label="Real dice">
    <output class="dice">${faces.length ? faces.map((face) => html`<span class="die added">${face}</span>`) : html`<span class="hint">${dice ? `Roll ${dice}. Tap` : 'Tap'} each die’s face.</span>`}</output>
    <div class="keys">
      ${Array.from({ length: 10 }, (_, i) => html`<button onClick=${() => setFaces((shown) => [...shown, i + 1])}>${i + 1}</button>`)}
    </div>
    <div class="row">
      <button aria-label="Take the last die back" disabled=${!faces.length} onClick=${() => setFaces(faces.slice(0, -1))}>Back</button>
      <button class="primary grow" disabled=${!faces.length} onClick=${() => enter(faces.join())}>Enter ${faces.length} ${faces.length === 1 ? 'die' : 'dice'}</button>
    </div>
  </div>`;
}
