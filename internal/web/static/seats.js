// Inviting players, and taking their seats back.
import { call } from './api.js';
import { Dialog, html, Problem, submit, Toggle, useLoad, useState } from './ui.js';

function QR({ rows }) {
  const dark = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === '1' ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return html`<svg class="qr" viewBox=${`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="The link as a QR code"><path d=${dark} /></svg>`;
}

export function Seats({ table, close }) {
  const [invitation, setInvitation] = useState();
  const [edits, setEdits] = useState(0);
  const [characters, setCharacters] = useState([]);
  const [error, setError] = useState();
  const { data: seats } = useLoad(() => table.get('/seats'), [edits]);
  const done = () => { setError(); setEdits(edits + 1); };
  const invite = (seat) => table.post('/seats', seat).then((made) => { setInvitation({ ...made, name: seat.name }); setCharacters([]); done(); }, setError);
  const revoke = (seat) => call(`/tables/${table.id}/seats/${encodeURIComponent(seat.name)}`, { method: 'DELETE' }).then(done, setError);
  if (invitation) {
    return html`<${Dialog} name=${`${invitation.name}’s seat`} close=${close}>
      <div class="invitation">
        <${QR} rows=${invitation.qr} />
        <p class="code">${invitation.token}</p>
        <p class="hint">Scan this, or type the code at ${new URL(invitation.link).host}. It is shown only now.
          ${/\/\/(127\.|localhost|\[::1)/.test(invitation.link) && ' Phones cannot reach this address until Snarl is started with --lan.'}</p>
        <input readonly value=${invitation.link} aria-label="The seat’s link" onFocus=${(e) => e.target.select()} />
        <div class="row">
          <button onClick=${() => setInvitation()}>Back</button>
          <a class="button" href=${invitation.link} target="_blank" rel="noopener noreferrer">Open it in a new tab</a>
        </div>
      </div>
    <//>`;
  }
  return html`<${Dialog} name="Seats" close=${close}>
    <ul class="stack">${seats?.map((seat) => html`<li class="row">
      <p class="grow"><b>${seat.name}</b> <small>${seat.gm ? 'GM' : seat.characters.join(', ') || 'no character'}${seat.passes > 0 && ' · invited'}</small></p>
      ${seat.passes > 0 && html`<button class="quiet" aria-label=${`Revoke ${seat.name}`} onClick=${() => revoke(seat)}>Revoke</button>`}
      <button aria-label=${`Invite ${seat.name}`} onClick=${() => invite({ name: seat.name, gm: seat.gm })}>Invite</button>
    </li>`)}</ul>
    <form class="stack" onSubmit=${submit(({ name }) => invite({ name, characters }))}>
      <h3>A new player, and their characters</h3>
      <div class="row wrap">${table.everyone.map(({ name }) => html`
        <${Toggle} on=${characters.includes(name)} set=${(on) => setCharacters(on ? [...characters, name] : characters.filter((c) => c !== name))}>${name}<//>`)}</div>
      <div class="row"><input name="name" class="grow" aria-label="The player’s name" placeholder="The player’s name" required /><button class="primary">Invite</button></div>
    </form>
    <${Problem} error=${error} />
  <//>`;
}
