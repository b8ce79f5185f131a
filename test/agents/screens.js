// Screens in the manner of Claude Code and Codex, made up for the tests. Each is a list of lines.
const RULE = '─'.repeat(38);

const input = (typed = '') => ['', RULE, `❯ ${typed}`, RULE, '  ? for shortcuts'];
const TALK = [
  '❯ Plan the beds',
  '',
  '⏺ Three beds fit,',
  '  each of oak.',
  '',
  '⏺ Read(soil.txt)',
  '  ⎿  Read 4 lines',
];
const TASKS = Array.from({ length: 12 }, (_, n) => `  ${n ? ' ' : '⎿'}  ☐ Dig bed ${n}`);
const dialog = (...lines) => [...TALK, '', RULE, ...lines];

export const CLAUDE = {
  idle: {
    'an empty prompt': [...TALK, ...input()],
    'a finished turn': [...TALK, '', '✻ Dug for 9s', ...input()],
    'a list in prose': ['⏺ Do you want to proceed?', '  1. Yes', '  2. No', ...input()],
    'a quoted menu': ['⏺ Do you want oak?', '  ❯ 1. Yes', '    2. No', '  Esc to cancel', ...input()],
    'a quoted spinner': ['⏺ It showed this:', '  ✻ Digging… (esc to interrupt)', ...input()],
    'a list being typed': [...TALK, '', RULE, '❯ 1. Oak?', '  2. Pine', RULE],
    'a boxed prompt': [`╭${RULE}╮`, `│ > ${' '.repeat(35)}│`, `╰${RULE}╯`],
  },
  working: {
    'a spinner above the prompt': [...TALK, '', '✶ Raking… (4s · ↓ 1k tokens)', ...input()],
    'a spinner above many tasks': [...TALK, '', '· Digging the beds…', ...TASKS, ...input()],
    'only the hint to interrupt': [...TALK, ...input().slice(0, -1), '  ⏵⏵ auto · esc to interrupt'],
  },
  approval: {
    'a command': dialog(
      ' Bash command',
      '',
      '   rm -r weeds',
      '',
      ' Do you want to proceed?',
      ' ❯ 1. Yes',
      '   2. Yes, and never ask in',
      '      this garden',
      '   3. No',
    ),
    'a wrapped question': dialog(' Do you want to create', ' beds/north.txt?', '   1. Yes', ' ❯ 2. No'),
    'a question of its own': dialog('Which wood?', '', '❯ 1. Oak', '  2. Pine', RULE, '  3. Talk it over'),
    'a box': [`╭${RULE}╮`, '│ Shall I fetch the seed list? │', '│ ❯ 1. Yes │', '│   2. No │', `╰${RULE}╯`],
    'a spinner still in sight': ['✻ Raking…', RULE, ' Do you want to dig?', ' ❯ 1. Yes', '   2. No'],
    'answers without numbers': dialog(' Is this garden yours?', ' ❯ No, leave', '   Yes', '', ' Enter to confirm'),
  },
  unknown: {
    nothing: [],
    'a shell': ['~/garden', '❯ ls', 'beds.txt', '❯'],
    'earlier messages only': TALK,
    'a quoted list': ['Steps:', '> 1. Dig', '> 2. Sow'],
    'a list that was sent and answered': ['⏺ Which beds?', '', '❯ 1. North', '  2. South', '', '⏺ Both are dug.'],
  },
};

const composer = ['', '› Ask anything', '', '  80% context left'];
const SAID = ['• Three beds fit.', '', '• Ran ls', '  └ beds.txt'];
const MENU = ['› 1. Go ahead (y)', '  2. Stop (esc)', '', '  Press enter to confirm'];
const QUEUE = Array.from({ length: 20 }, (_, n) => `  ↳ Water bed ${n}`);
const DIFF = Array.from({ length: 90 }, (_, n) => `    ${n + 1} +seed`);

const HINTS = '  enter select · esc back';
const CHAT = ['› Is oak too dear?', '', '• Allow for it.', '', '  Worked for 3s • 09:00', ''];
const ruledComposer = (columns, typed = ['› Ask anything']) => {
  const rule = '─'.repeat(columns);
  return ['', rule, ...typed, rule, '  gpt-test default · ~/garden'];
};
const DIALOG = [
  '  Clear the bed?',
  '  Sure? It is final.',
  '',
  '› 1. Keep   Go back',
  '  2. Clear  Dig it up',
  '',
  HINTS,
];

/** A dialog in the middle of the screen, with the conversation on both sides of it. */
export function overlaid(columns) {
  const margin = Math.max(2, Math.floor((columns - 72) / 2));
  const beside = '• Sow thinly. '.repeat(margin).slice(0, margin);
  const rows = DIALOG.map((line) => beside + line.padEnd(columns - 2 * margin) + beside.trimEnd());
  return [...CHAT, ...rows, '', '• Water them.', ...ruledComposer(columns)];
}

export const CODEX = {
  idle: {
    'an empty composer': [...SAID, ...composer],
    'an answered menu': ['  Would you like to dig?', '', ...MENU, ...composer],
    'a quoted spinner': ['• It showed this:', '  Digging (2s • esc to interrupt)', ...composer],
    'a quoted dialog': ['• It showed this:', ...DIALOG.map((line) => `  ${line}`), ...ruledComposer(100)],
    'hints being typed': [...CHAT, ...ruledComposer(100, ['› It says', HINTS])],
    'a list of commands': [...CHAT, '› /model  pick one', '  /new    start again', ...ruledComposer(100, ['› /'])],
  },
  working: {
    'a clock': [...SAID, '', '◦ Digging (1m 02s • esc to interrupt)', ...composer],
    'a clock that is cut off': ['• Measuring the north bed (12s • esc t…', ...composer],
    'a long queue': ['• Digging (3s • esc to interrupt)', '', '• Queued', ...QUEUE, ...composer],
  },
  approval: {
    'a command': [
      ...SAID,
      '',
      '  Would you like to run this?',
      '',
      '  Reason: too many?',
      '',
      '  $ rm weeds',
      '',
      ...MENU,
    ],
    'a long diff': ['  Would you like to edit?', '', ...DIFF, '', ...MENU],
    'no question mark': ['  This folder is new, so pick', '  how careful to be.', '', ...MENU],
    'a plan': [
      '• Proposed Plan',
      '',
      '  Allow two feet between beds.',
      '',
      '  1. Dig',
      '  2. Sow',
      '',
      '  Worked for 3s • 09:00',
      '',
      '  Implement this plan?',
      '',
      '› 1. Yes, dig  Start on the north',
      '               bed at once',
      '  2. Not yet   Plan some more',
      '',
      HINTS,
    ],
    'a list that scrolls': [...CHAT, '  Pick a wood', '', '↑', '› 3. Oak', '  4. Pine', '↓', HINTS],
    'three hints': ['  Trust it?', '', '› 1. Yes', '  2. No', '', '  enter continue · esc back · ^c quit'],
    'hints without esc': ['  Trust it?', '', '› 1. Yes', '  2. No', '', '  enter continue · ^c quit'],
    'boxes to tick': [
      ...CHAT,
      '  Pick what to show',
      '',
      '› [x] Soil',
      '  ────────────',
      '  [ ] Rain',
      '',
      '  gpt-test default · ~/garden',
      '  space toggle · enter save · esc cancel',
    ],
    'a list without numbers': ['› 1. North', '  2. South', '', '  Pick a theme', '', '  moss', '› bark', '', HINTS],
    'one answer': [...CHAT, '  Pick a bed', '', '› 1. North', '', HINTS],
    'a picker with two lines of hints': [
      ' Resume',
      '',
      '  › 2m ago  beds',
      '',
      ' enter resume   esc exit',
      ' ^t preview',
    ],
    'a field to fill in': [...CHAT, '  Name the thread', '', '› beds', '', '  enter submit · esc back'],
    'a dialog over the conversation': overlaid(100),
    'squashed text': ['Isthisgardenyours?›1.Yes,goon2.No,', 'quitPressenterto', 'continue'],
  },
  unknown: {
    'a list being typed': ['• Which wood?', '', '› 1. Oak', '  2. Pine', '', '  80% context left'],
    'a shell': ['$ make', 'done'],
    'a quoted list': ['Steps:', '> 1. Dig', '> 2. Sow'],
    'a list that was sent and answered': ['• Which beds?', '', '› 1. North', '  2. South', '', '• Both are dug.'],
  },
};

/** `[agent, state, name, lines]` for each screen. */
export const ALL = Object.entries({ claude: CLAUDE, codex: CODEX }).flatMap(([agent, states]) =>
  Object.entries(states).flatMap(([state, screens]) =>
    Object.entries(screens).map(([name, lines]) => [agent, state, name, lines]),
  ),
);
