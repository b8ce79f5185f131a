import { indexBy, sameJson } from '../../core/base/collections.ts';
import { recapOf } from '../../core/meaning/answers/recap.ts';
import { SideHeading } from '../common/SideHeading.tsx';
import { picturesOn, RecapEntry } from '../form/Recap.tsx';
import { usePage } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { whoAndWhen } from './History.tsx';

/** Competing feedback files, side by side. Which of them holds is for the reviewer to say. */
export function CompetingFeedback() {
  const { feedback } = usePage().lastGoodView;
  const files = (feedback ? [feedback, ...feedback.competing] : []).map(({ name, value }) => ({
    name,
    feedback: value,
    lines: indexBy(value ? recapOf(value) : [], ({ answerKey }) => answerKey),
  }));
  const answerKeys = new Set(files.flatMap(({ lines }) => [...lines.keys()]));
  const rows = [...answerKeys].map((answerKey) => {
    const cells = files.map(({ lines, feedback }) => {
      const line = lines.get(answerKey);
      return line && { line, feedback };
    });
    const contents = cells.map((cell) => cell && [cell.line, picturesOn(cell).map(({ data }) => data)]);
    return { answerKey, cells, differs: contents.some((content) => !sameJson(content, contents[0])) };
  });

  return (
    <div class="stack">
      <SideHeading title="Competing feedback" />
      <p>These files answer the same review. They are never merged: keep the one that holds, and delete the others.</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard */}
      <section class="copies" aria-label="The files side by side" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {files.map(({ name, feedback }, index) => (
                <th key={index} scope="col">
                  {name}
                  <p class="muted small">{feedback ? whoAndWhen(feedback) : 'Cannot be read'}</p>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows.filter((row) => row.differs), ...rows.filter((row) => !row.differs)].map((row) => (
              <tr key={row.answerKey} data-tone={row.differs ? 'caution' : undefined}>
                {row.cells.map((cell, index) => (
                  <td key={index}>
                    <div class="stack">
                      {row.differs && <p class="eyebrow">Differs</p>}
                      {cell ? <RecapEntry {...cell} /> : <Badge>Not in this file</Badge>}
                    </div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
