import { beforeEach, expect, it } from 'vitest';
import { MemoryHost } from '../../support/memory-host.js';
import { inboxOf, Window } from './support.js';

const TEXT = '# Garden\n\n## Beds\n\nDig four beds.\n\n## Pond\n\nLine the pond.\n';
const EDITED = TEXT.replace('four', 'two');
const [FIRST, SECOND] = ['.verdict/garden-1.review.json', '.verdict/garden-2.review.json'];
const PLACE = { file: 'garden.md', folder: '.verdict', root: '.' };

let host;
beforeEach(() => {
  host = new MemoryHost({ 'garden.md': TEXT });
  host.service.plan({ ...PLACE, text: TEXT });
});

const edit = (text, how) =>
  host.service.followPlanEdit({ ...PLACE, stem: 'garden', text, isTyped: true, isAwaited: false, ...how });
const snapshot = () => Object.fromEntries(host.files().map((file) => [file, host.text(file)]));
const detailOf = (file) => inboxOf(host, file)[0].detail;

function answer(decision, beds = decision) {
  const window = new Window(host, FIRST);
  window.give('beds', beds);
  window.give('pond', 'agree');
  window.give('go-ahead', decision);
  expect(window.send().kind).toBe('sent');
  return window;
}

it('puts an edit in the unanswered round, and keeps what was typed there', () => {
  const window = new Window(host, FIRST);
  window.note('pond', 'With what?');
  expect(edit(EDITED)).toBe(FIRST);
  window.refresh();
  expect(host.service.planOrigin(FIRST)).toEqual({ stem: 'garden', path: 'garden.md', text: EDITED });
  expect([window.answers.notes, window.stale]).toEqual([{ pond: 'With what?' }, []]);
});

it('names a part by its whole heading, unless it was answered while that was typed', () => {
  const ids = () => host.json(FIRST).items.map(({ id }) => id);
  const typeHeadings = (...headings) => {
    for (const heading of headings) edit(`${TEXT}\n## ${heading}\n\nBuild it of larch.\n`);
  };
  typeHeadings('Sh', 'Shed', 'Shed:');
  expect(ids()).toEqual(['beds', 'pond', 'shed', 'go-ahead']);
  new Window(host, FIRST).note('shed', 'How big?');
  typeHeadings('Shed: a small one');
  expect(ids()).toEqual(['beds', 'pond', 'shed', 'go-ahead']);
});

it.each([true, false])('makes the next round after changes were asked, and touches no other (typed: %s)', (isTyped) => {
  answer('change');
  const before = snapshot();
  expect(edit(EDITED, { isTyped })).toBe(SECOND);
  expect(snapshot()).toMatchObject(before);
});

it('makes a round after "Go ahead" only for an edit that was typed', () => {
  answer('agree');
  const before = snapshot();
  expect([edit(EDITED, { isTyped: false }), snapshot()]).toEqual([FIRST, before]);
  expect(edit(EDITED)).toBe(SECOND);
});

it('takes the round back when its edit is undone, so that the agent still gets the answers', () => {
  answer('change');
  const before = snapshot();
  edit(EDITED);
  expect([edit(TEXT.replaceAll('\n', '\r\n')), snapshot()]).toEqual([FIRST, before]);
  expect(host.service.plan({ ...PLACE, text: TEXT })).toMatchObject({ status: 'same', file: FIRST });
});

it.each([
  ['has answers', () => new Window(host, SECOND).note('beds', 'Better.'), {}],
  ['is waited for', () => {}, { isAwaited: true }],
  ['was given that text by a command', () => host.service.plan({ ...PLACE, text: TEXT }), {}],
])('keeps a round that %s', (_, act, how) => {
  answer('change');
  edit(EDITED);
  act();
  expect(edit(TEXT, how)).toBe(SECOND);
});

it('makes no round while changes to the sent answers are not sent', () => {
  const window = answer('change');
  window.note('beds', 'Two will do.');
  expect(() => edit(EDITED)).toThrow('has answers that are not sent');
  window.send();
  expect(edit(EDITED)).toBe(SECOND);
});

it('begins no chain', () => {
  for (const file of host.files()) host.remove(file);
  expect([edit(EDITED), host.files()]).toEqual([undefined, []]);
});

it('follows a plan that was renamed and rewritten at once', () => {
  answer('change');
  expect(edit('# Yard\n\n## Lawn\n\nMow it.\n', { file: 'yard.md' })).toBe(SECOND);
  expect(host.service.planOrigin(FIRST)).toMatchObject({ path: 'yard.md', text: TEXT });
});

it.each([
  ['agree', 'agree', 'go ahead'],
  ['agree', 'change', 'go ahead, with notes'],
  ['change', 'change', 'changes asked'],
])('says in the inbox how the plan was decided: %s, with a part marked %s', (decision, beds, detail) => {
  expect(inboxOf(host, FIRST)).toMatchObject([{ detail: '2 parts', plan: { path: 'garden.md' } }]);
  answer(decision, beds);
  expect(detailOf(FIRST)).toBe(detail);
});

it('says in the inbox how much of a revised plan is asked', () => {
  answer('change');
  expect(detailOf(edit(EDITED))).toBe('1 of 2 parts');
});
