// One test for each case of the report's specification, under the case's name.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nextPlan, plan } from '../../support/fixtures.js';
import { hasSharedFor, SHARED } from '../../support/shared.js';
import { answers, chain, filesOf, REPORT } from './reporting.js';

const FIRST = [plan(), answers(plan(), { beds: 'disagree' }, { beds: 'Too many.' })];
const later = (round, item) =>
  nextPlan({ id: `garden-${round}`, continues: round > 2 ? `garden-${round - 1}` : 'garden', items: [item] });
const TWO_BEDS = later(2, { id: 'beds', title: 'Three raised beds', reply: 'Two would not feed us.' });
const SECOND = [TWO_BEDS, answers(TWO_BEDS, {}, { beds: 'Fair.' })];
const CLEAN = [plan(), answers(plan())];

const SUPPORTS = {
  criterion: 'No bed floods.',
  evidence: 'Bed 2 stood in water.',
  risk: 'Roots rot.',
  outcome: 'Beds drain.',
};

function findings(fields) {
  const option = (label, tone = 'positive') => ({ value: label.toLowerCase().replace(' ', '-'), label, tone });
  const settling = ['Accept', 'Narrow', 'Reject', 'Acknowledge'].map((label) => option(label));
  return plan({
    verdictSet: { id: 'findings', options: [...settling, option('Needs owner', 'neutral')] },
    fields: ['class', ...Object.keys(SUPPORTS), 'remedy'].map((key) => ({ key, label: key })),
    items: [{ id: 'drain', title: 'The beds do not drain', fields: { class: 'BLOCKER', ...fields } }],
  });
}

function judgedFinding(fields, verdict, note) {
  const review = findings(fields);
  return chain([[review, answers(review, { drain: verdict }, { drain: note })]]);
}

test('no-intermediate-report-writes', () => {
  for (const rounds of [[[plan()]], [FIRST], [FIRST, [TWO_BEDS]]]) {
    const folder = chain(rounds);
    const before = folder.names();
    expect(folder.report()).toMatchObject({ kind: 'active', text: expect.stringMatching(/waiting for|1 point open/) });
    expect(folder.names()).toEqual(before);
  }
  const paused = chain([FIRST]);
  const { markdown } = paused.report({ pause: true });
  paused.write(filesOf([[TWO_BEDS]], 2));
  expect(paused.report()).toMatchObject({ kind: 'active', markdown });
});

test('terminal-report-shape', () => {
  expect(chain([FIRST, SECOND]).report().markdown).toBe(`---
created: 2030-01-15
review_cycles: 2
---

# A garden

Topic: Three raised beds

> **E1:** Along the south wall.
>
> **R1:** Disagree: Too many.
>
> **E2:** Two would not feed us.
>
> **R2:** Agree: Fair.

**Conclusion:** Settled with “Agree”.

---

**Final decision:** APPROVED

**Outcome:**

- 2 points settled.
- Agree: A rain barrel.
- Agree: Three raised beds.

**Remaining:** Nothing.
`);
});

test('material-discussion-only', () => {
  const second = later(2, { id: 'beds', title: 'Two raised beds', reply: 'One is gone.' });
  const { markdown } = chain([FIRST, [second, answers(second)]]).report();
  expect(markdown.match(/^Topic: .*/gm)).toEqual(['Topic: Three raised beds']);
  expect(markdown.match(/(?<=\*\*)(?:[ER]\d|Conclusion)(?=:)/g)).toEqual(['E1', 'R1', 'E2', 'R2', 'Conclusion']);
  expect(markdown.match(/(?:^>.*\n)+/gm)).toHaveLength(1);
  expect(markdown).toContain('> **R1:** Disagree: Too many.\n');
  expect(markdown).toContain('> **E2:**\n>\n> - One is gone.\n> - Two raised beds\n');
  expect(markdown.match(/.*barrel.*/g)).toEqual(['- Agree: A rain barrel.']);
  expect(markdown).not.toMatch(/garden-2|water|\|/);
});

test('report-metadata', () => {
  const third = later(3, { id: 'beds', title: 'Three raised beds', reply: 'Measured again.' });
  const folder = chain([FIRST, [TWO_BEDS, answers(TWO_BEDS, { beds: 'partly' })], [third, answers(third)]]);
  const { markdown } = folder.report({ today: '2026-07-21', task: 'spring-planting' });
  expect(markdown).toMatch(/^---\ncreated: 2026-07-21\ntask: spring-planting\nreview_cycles: 3\n---\n/);
  expect(markdown).toContain('\n**Final decision:** APPROVED\n');
});

test('unsupported-blocker-downgrade', () => {
  const folder = judgedFinding({ remedy: 'Use a pump.' }, 'needs-owner', 'Ask the landlord.');
  expect(folder.verdict('check', '1.review.json').stdout).toContain('warning blocker-is-supported');
  // The finding is the agent's to downgrade. What the person answered stands.
  folder.write({ '1.review.json': findings({ class: 'NOTE', remedy: 'Use a pump.' }) });
  expect(folder.verdict('check', '1.review.json').stdout).toContain('no problems');
  const { markdown } = folder.report({ pause: true });
  expect(markdown).toMatch(/class: NOTE[\s\S]*Needs owner: Ask the landlord\.[\s\S]*NEEDS_USER/);
});

test('narrow-resolution-closes-finding', () => {
  const { markdown } = judgedFinding({ ...SUPPORTS, remedy: 'Use a pump.' }, 'narrow', 'Gravel will do.').report();
  expect(markdown).toMatch(/outcome: Beds drain\.[\s\S]*Narrow: Gravel will do\.[\s\S]*APPROVED/);
  expect(markdown).toContain('- Narrow: The beds do not drain.');
});

test('adequate-solution-preserved', () => {
  const folder = judgedFinding({ ...SUPPORTS, remedy: 'Use a pump.' }, 'reject', 'They drain by noon.');
  expect(folder.report().markdown).toMatch(/APPROVED[\s\S]*- Reject: The beds do not drain\./);
  expect(folder.verdict('next', '1.review.json').stdout).toContain('Nothing is open');
});

test('valid-finding-without-remedy', () => {
  const folder = judgedFinding(SUPPORTS, 'accept', 'I will dig a ditch.');
  expect(folder.verdict('check', '1.review.json').stdout).toContain('no problems');
  const { markdown } = folder.report();
  expect(markdown).toMatch(/risk: Roots rot\.[\s\S]*Accept: I will dig a ditch\.[\s\S]*APPROVED/);
  expect(markdown).not.toContain('remedy');
});

test('clean-approval', () => {
  expect(chain([CLEAN]).report().markdown).toContain(
    'review_cycles: 1\n---\n\n# A garden\n\nNo material discussion occurred.\n\n---\n\n**Final decision:** APPROVED\n',
  );
});

test('needs-user', () => {
  const second = later(2, { id: 'beds', title: 'Two beds, or three?', reply: 'Yours to decide.' });
  const { markdown, text } = chain([FIRST, [second]]).report({ pause: true });
  expect(markdown).toMatch(/\*\*Final decision:\*\* NEEDS_USER\n[\s\S]*\*\*Remaining:\*\* Two beds, or three\?\n$/);
  expect(text).toBe('Wrote "garden.report.md": NEEDS_USER.\n- Two beds, or three?');
});

test('objective-pause', () => {
  const { markdown } = chain([FIRST]).report({ blocked: 'The frost has ended.' });
  expect(markdown).toMatch(/\*\*Final decision:\*\* BLOCKED\n[\s\S]*\*\*Remaining:\*\* The frost has ended\.\n$/);
});

test('approval-invalidated', () => {
  const review = plan({ 'items/0/ref': 'beds.txt:1' });
  const folder = chain([[review, answers(review)]], { 'beds.txt': 'three' });
  folder.report({ today: '2030-01-11' });
  expect(folder.isSuperseded()).toBe(false);

  folder.write({ 'beds.txt': 'four' });
  expect(folder.isSuperseded()).toBe(true);
  const { markdown } = folder.report();
  expect(markdown).toMatch(/SUPERSEDED\n[\s\S]*beds\.txt has changed since the approval/);
  expect(markdown).not.toContain('APPROVED');
  expect(folder.report()).toMatchObject({ kind: 'unchanged', markdown });

  const second = later(2, { id: 'four', title: 'A fourth bed' });
  folder.write(filesOf([[second]], 2));
  expect(folder.report().markdown).toMatch(/review_cycles: 1\n[\s\S]*SUPERSEDED/);
  folder.write(filesOf([[second, answers(second)]], 2));
  expect(folder.report().markdown).toMatch(
    /^---\ncreated: 2030-01-11\nreview_cycles: 2\n[\s\S]*APPROVED[\s\S]*approval of 2030-01-11 is superseded/,
  );
  expect(folder.isSuperseded()).toBe(false);
  expect(folder.names().filter((name) => name.endsWith('.md'))).toEqual([REPORT]);
});

test('existing-task-link-only', () => {
  const folder = chain([CLEAN], { 'planting.md': 'A task.' });
  const before = folder.names();
  const { markdown, text } = folder.report({ task: 'planting' });
  expect(markdown).toContain('\ntask: planting\n');
  expect(text).toBe('Wrote "garden.report.md": APPROVED.');
  expect(folder.read('planting.md')).toBe('A task.');
  expect(folder.names()).toEqual([...before, REPORT, `.${REPORT}.fingerprints`].sort());
});

test('no-owning-task', () => {
  const folder = chain([CLEAN]);
  const before = folder.names();
  expect(folder.report().markdown).not.toContain('task');
  expect(folder.names()).toEqual([...before, REPORT, `.${REPORT}.fingerprints`].sort());
});

if (hasSharedFor('every case has its test')) {
  test('every case has its test', ({ task }) => {
    const { cases } = JSON.parse(readFileSync(join(SHARED, 'specs/review-report-cases.json'), 'utf8'));
    expect(task.file.tasks.map(({ name }) => name)).toEqual([...cases.map(({ id }) => id), task.name]);
  });
}
