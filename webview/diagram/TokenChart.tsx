import { largest, sum } from '../../core/meaning/layout/geometry.ts';
import type { TokenUsage } from '../../core/schema/types.ts';
import { Badge } from '../ui/Badge.tsx';

const BASES = { estimated: 'Estimated by the author', reported: 'As reported, not verified' };
const figure = (tokens: number) => tokens.toLocaleString('en');

function percentOf(tokens: number, whole: number): string {
  const percent = Math.round((100 * tokens) / (whole || 1));
  return tokens > 0 && percent === 0 ? '<1%' : `${percent}%`;
}

export function TokenChart({ usage: { basis, total, parts } }: { usage: TokenUsage }) {
  const amounts = parts.map(({ tokens }) => tokens);
  const [whole, most] = [sum(amounts), largest(amounts, 1)];
  return (
    <figure class="stack token-chart">
      <figcaption class="row">
        <b>Tokens in one run: {figure(total)}</b>
        <Badge icon="unverified">{BASES[basis]}</Badge>
      </figcaption>
      <table>
        <tbody>
          {parts.map(({ label, tokens }, place) => (
            <tr key={place}>
              <th scope="row" dir="auto">
                {label}
              </th>
              <td class="token-track">
                {tokens > 0 && <span class="token-bar" style={{ width: `${(100 * tokens) / most}%` }} />}
              </td>
              <td>{figure(tokens)}</td>
              <td class="muted">{percentOf(tokens, whole)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {whole !== total && <p class="muted small">The parts add up to {figure(whole)}, not to the total.</p>}
    </figure>
  );
}
