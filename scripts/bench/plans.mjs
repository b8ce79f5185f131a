// From a Markdown plan to its review: as a whole process, and how the time grows.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { noAnswers } from '../../core/meaning/answers/answers.ts';
import { toFeedback } from '../../core/meaning/answers/to-feedback.ts';
import { MemoryHost } from '../../test/support/memory-host.js';
import { ms, race, row, times } from './measure.mjs';

const WORDS = 'queue retry cache token schema index worker route guard batch stream lock audit quota'.split(' ');

/** The same words for the same seed, and others for another. */
function prose(seed, length) {
  let state = seed + 1;
  const word = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state % 5 === 0 ? `name${state % 99_991}` : WORDS[state % WORDS.length];
  };
  return Array.from({ length }, word).join(' ');
}

/** As in real plans, a part has a task list and code, some have a table, and some are too long for one item. */
function part(index, heading) {
  const lines = (length, line) => Array.from({ length }, (_, n) => line(index * 1000 + n)).join('\n');
  return [
    `## Task ${index + 1}: ${heading}`,
    `**Goal:** ${prose(index, 40)}.`,
    lines(4, (seed) => `- [ ] Change \`src/file-${seed}.ts\`: ${prose(seed, 8)}`),
    `\`\`\`ts\n${lines(index % 8 === 0 ? 90 : 12, (seed) => `  run('${prose(seed, 6)}');`)}\n\`\`\``,
    ...(index % 4 === 1
      ? [`| Case | Result |\n| --- | --- |\n${lines(6, (seed) => `| ${seed} | ${prose(seed, 5)} |`)}`]
      : []),
  ].join('\n\n');
}

/** Plans with another `first` have other words. */
export function planOf(parts, headingOf = (index) => `Build the ${prose(index + 500, 3)} ${index}`, first = 0) {
  const texts = Array.from({ length: parts }, (_, index) => part(first + index, headingOf(first + index)));
  return `# A plan\n\n${texts.join('\n\n')}\n`;
}

async function wholeProcess() {
  const folder = mkdtempSync(join(tmpdir(), 'verdict-'));
  const text = planOf(42);
  const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, env: {} });
  // Each run is in a project of its own, so that none finds its round written already.
  const projects = Array.from({ length: 50 }, (_, index) => join(folder, String(index)));
  for (const project of projects) {
    mkdirSync(join(project, '.git'), { recursive: true });
    writeFileSync(join(project, 'plan.md'), text);
  }
  const plan = () => node(projects.pop(), resolve('dist/cli.js'), 'plan', 'plan.md', '--no-open');
  try {
    const { bare, ours } = await race({ bare: () => node(folder, '-e', '0'), ours: plan }, 41);
    const result = `${ms(ours)}; \`node -e 0\` ${ms(bare)}: ${times(ours / bare)}`;
    row(`\`verdict plan\` on ${Math.round(text.length / 1000)} KB, whole process`, result, '3×', ours / bare <= 3);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function submit(files, text) {
  const host = new MemoryHost(files);
  const { file } = host.service.plan({ text, name: 'plan', folder: 'rounds', root: '.' });
  return { host, file };
}

function firstRound(parts) {
  const text = planOf(parts);
  return () => submit({}, text);
}

/** Each part's words change too, so that only likeness can match it. */
function renamedRound(parts) {
  const { host, file } = firstRound(parts)();
  const review = host.json(file);
  const verdicts = Object.fromEntries(review.items.map(({ id }, index) => [id, index % 3 ? 'agree' : 'change']));
  host.write('rounds/plan-1.feedback.json', toFeedback(review, { ...noAnswers(), verdicts }, { at: 0, via: 'page' }));
  const files = Object.fromEntries(host.files().map((name) => [name, host.read(name)]));
  const text = planOf(parts, (index) => `Item ${index} renamed`).replaceAll('**Goal:**', '**Aim:**');
  const idsOf = ({ items }) => items.map(({ id }) => id);
  const next = submit(files, text);
  assert.deepEqual(idsOf(next.host.json(next.file)), idsOf(review));
  return () => submit(files, text);
}

async function growth(name, taskFor) {
  const [small, large] = [taskFor(100), taskFor(1000)];
  // Ten small ones make as much garbage as one large one, so both pay for collecting it.
  const time = await race({ tenSmall: () => Array.from({ length: 10 }, small), large }, 7);
  const slower = (10 * time.large) / time.tenSmall;
  row(
    `A plan of 1,000 parts against 100, ${name}`,
    `${times(slower)} the time (${ms(time.large)})`,
    '12×',
    slower <= 12,
  );
}

export async function run() {
  await wholeProcess();
  await growth('the first round', firstRound);
  await growth('with every heading changed', renamedRound);
}
