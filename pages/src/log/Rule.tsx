import type { JSX } from 'preact';
import { api, send } from '../api/client';
import { useLoad } from '../api/useLoad';

export function Rule({ id }: { id: string }): JSX.Element {
  const { data } = useLoad(() => send(api.GET('/api/v1/rules/{rule}', { params: { path: { rule: id } } })), [id]);
  return <p class="rule">{data?.text}</p>;
}
