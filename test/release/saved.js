// The files that the release 235c318 stored. README.md says how each was made.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { isPressed, textOf } from '../support/panel-suite.js';

const pathOf = (name) => fileURLToPath(new URL(`235c318/${name}`, import.meta.url));
export const saved = (name) => readFileSync(pathOf(name), 'utf8');

export const REVIEW = 'tools-r2.review.json';
export const FEEDBACK = 'tools-r2.feedback.json';

/** The workspace at its end: three answered rounds, the report, and the code. */
export function workspace() {
  const names = readdirSync(pathOf('workspace'), { recursive: true });
  const files = names.filter((name) => statSync(pathOf(`workspace/${name}`)).isFile());
  return Object.fromEntries(files.map((name) => [name, saved(`workspace/${name}`)]));
}

/** The workspace while round 2 waits for its answers. */
export function unanswered() {
  const isLater = (name) => name === FEEDBACK || /r3|report/.test(name);
  return Object.fromEntries(Object.entries(workspace()).filter(([name]) => !isLater(name)));
}

/** The feedback on round 2, as if it were sent at any time. */
export function savedFeedback() {
  return { ...JSON.parse(saved(`workspace/${FEEDBACK}`)), respondedAt: expect.any(String) };
}

/** Asserts that a page of round 2 shows every saved answer, and none as stale. It ends on "Finish". */
export async function expectEveryAnswer(page) {
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const item = (name) => page.getByRole('article', { name, exact: true });
  const typedIn = (field) => expect.poll(() => field.inputValue());
  const renewal = item('A loan can be renewed once');
  const [picture, screenshot] = savedFeedback().pictures.map(({ type, data }) => `data:${type};base64,${data}`);

  await isPressed(button('Partly', renewal)).toBe(true);
  await typedIn(renewal.getByRole('textbox', { name: 'Note' })).toBe('Twice in winter, für alle 🌱');
  await isPressed(button('Picked', item('A text message'))).toBe(true);
  await isPressed(button('Approve')).toBe(true);
  expect(await renewal.getByAltText('Attachment 1').getAttribute('src')).toBe(picture);
  expect(await page.getByAltText('Your screenshot 1').first().getAttribute('src')).toBe(screenshot);
  await textOf(page.locator('body')).not.toMatch(/earlier wording|(?<!settled, and not )asked again|no longer/);

  await button('Finish').click();
  const group = (name) => page.getByRole('region', { name, exact: true });
  const lines = async (name) =>
    (await group(name).locator('.recap > li').allInnerTexts()).map((line) => line.replace(/\s+/g, ' ').trim());
  await expect
    .poll(() => lines('Gaps'))
    .toEqual([
      'A late day costs 50 cents Disagree Asked: Show me an example: A week late. Asked: Explain it differently: Do Sundays count?',
      'Damage may go unreported Agree: the concern is real It happened in May.',
    ]);
  expect(await lines('Everything else')).toEqual([
    'The reminder: A text message Picked',
    'Invite the members Approve',
    'Borrow a tool: Loan insert Agree',
  ]);
  expect(await lines('Also open')).toEqual([
    'Borrow a tool Agree',
    'A loan can be renewed once Partly Twice in winter, für alle 🌱',
    'A waiting list · Added by you Agree For the ladder. Before spring.',
    'Borrow a tool: guard Is it in? · exists · src/loans.js:4 Partly Check repairs too.',
    'Inspect Comment Who does this?',
    'Bring → Inspect Comment On the same day.',
    'Shelve Rename Hang up',
    'Inspect Add a box after it Repair Some come back broken.',
    'Repair → Hang up Add an arrow',
  ]);
  expect(await group('Not sent').count()).toBe(0);
  await typedIn(page.getByLabel('Your name')).toBe('The reviewer');
  await typedIn(page.getByLabel('Your role')).toBe('Treasurer');
}
