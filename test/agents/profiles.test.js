import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { agentStartedBy } from '../../agents/status/command.ts';
import { linesOf } from '../../agents/status/lines.ts';
import { loadProfiles } from '../../agents/status/profiles.ts';

/** In a screen, " / " parts the lines. */
function read(profile, screen) {
  const { readers, faults } = loadProfiles({ mine: profile });
  expect(faults).toEqual([]);
  return readers.get('mine').read(linesOf(screen.replaceAll(' / ', '\n'))).status;
}
const stateOf = (profile, screen) => read(profile, screen).state;

const modal = { questionPattern: '^may I', buttonPattern: '^\\d\\) (.+)' };
const BASIC = { modal, spinner: { patterns: [{ regex: '^busy', flags: 'g' }] }, settledPrompt: { regex: '^> $' } };
const ASKS = 'May I dig? / 1) Yes / 2) No';
const RULE = '─'.repeat(20);
const filler = (lines) => ' / text'.repeat(lines);

describe('dispatch order', () => {
  it('is modal, spinner, prompt, and then unknown', () => {
    const screens = [`${ASKS} / busy / >`, 'busy / >', 'busy / >', '>', 'text'];
    expect(screens.map((screen) => stateOf(BASIC, screen))).toEqual([
      'approval',
      'working',
      'working',
      'idle',
      'unknown',
    ]);
  });

  it("is the profile's own, if it has one", () => {
    const profile = { ...BASIC, dispatchOrder: { order: ['spinner', 'modal'], onNoMatch: 'idle' } };
    expect([`${ASKS} / busy`, ASKS, 'text'].map((screen) => stateOf(profile, screen))).toEqual([
      'working',
      'approval',
      'idle',
    ]);
  });
});

describe('modal', () => {
  const withModal = (more) => ({ modal: { ...modal, ...more } });

  it.each([
    [{}, `${RULE} / ${ASKS} / ${RULE} / text`, 'approval'],
    [{}, `${ASKS} / ${RULE} / text / ${RULE}`, 'unknown'],
    [{ scope: 'whole-screen' }, `${ASKS} / ${RULE} / text / ${RULE}`, 'approval'],
    [{ scope: 'window-around-question', scopeWindowLines: 3 }, 'May I? / text / 1) Yes / 2) No', 'approval'],
    [{ scope: 'window-around-question', scopeWindowLines: 2 }, 'May I? / text / 1) Yes / 2) No', 'unknown'],
    [{}, '1) Yes / 2) No / May I?', 'unknown'],
    [{}, 'May I? / 1) Yes', 'unknown'],
    [{ minButtons: 1 }, 'May I? / 1) Yes', 'approval'],
    [{ questionFlags: '' }, ASKS, 'unknown'],
    [{ questionVariants: [{ regex: '^shall' }] }, 'Shall I? / 1) Yes / 2) No', 'approval'],
    [{ selectedPattern: '<$' }, ASKS, 'unknown'],
    [{ selectedPattern: '<$' }, `${ASKS} <`, 'approval'],
  ])('%j on %j is %s', (more, screen, state) => {
    expect(stateOf(withModal(more), screen)).toBe(state);
  });

  it('takes labels from a group, or from one line, and context from a header', () => {
    expect(read(withModal({ buttonPattern: '^(\\d)\\) (.+)', buttonLabelGroup: 2 }), ASKS).choices).toEqual([
      'Yes',
      'No',
    ]);
    const inline = withModal({ inlineButtonPattern: '\\[\\d\\] (\\w+)', contextHeader: { regex: 'tool: (.+)' } });
    expect(read(inline, 'Tool: spade / May I? [0] skip [1] go')).toMatchObject({
      question: 'May I? (spade)',
      choices: ['skip', 'go'],
    });
  });
});

describe('approval squash', () => {
  const approvalSquash = {
    $schema: 'adhdev:tui/approval-squash@1',
    cues: [{ compact: 'mayidig', messageWhenMatched: 'May I dig?' }],
    footers: [{ compact: 'never' }, { compact: 'hit(enter|return)', kind: 'regex' }],
    buttonRules: [{ compact: '1yes2no', labels: ['Yes', 'No'] }],
    tailWindowLines: 4,
  };
  const SQUASHED = 'Ma / yIdig?1.Yes2. / No Hit enter';

  it('finds the modal however it is wrapped', () => {
    expect(read({ approvalSquash }, SQUASHED)).toEqual({
      state: 'approval',
      question: 'May I dig?',
      choices: ['Yes', 'No'],
    });
  });

  it('needs a footer, and looks in its window only', () => {
    expect(stateOf({ approvalSquash }, 'MayIdig?1.Yes2.No')).toBe('unknown');
    expect(stateOf({ approvalSquash }, SQUASHED + filler(2))).toBe('unknown');
    expect(stateOf({ approvalSquash: { ...approvalSquash, scope: 'whole-screen' } }, SQUASHED + filler(2))).toBe(
      'approval',
    );
  });
});

describe('spinner, footer and index finder', () => {
  const withChrome = (more) => ({ ...BASIC, footerChrome: { regions: [{ sentinel: { pattern: '^hint' }, ...more }] } });
  const withFinder = (indexFinder) => ({ ...BASIC, assistantBlock: { startMarker: '» ' }, indexFinder });

  it.each([
    [BASIC, `busy${filler(7)}`, 'working'],
    [BASIC, `busy${filler(8)}`, 'unknown'],
    [withChrome({}), `busy${filler(7)} /  / hint`, 'working'],
    [withChrome({ spanLinesAfter: 1 }), '> / hint / busy', 'idle'],
    [withChrome({ spanLinesBefore: 1 }), '> / busy / hint', 'idle'],
    [withChrome({ spanLinesAfter: 1, bottomLookbackLines: 1 }), '> / hint / busy', 'working'],
    [withChrome({ spanLinesAfter: 1, bottomLookbackLines: 1, anchor: 'any' }), '> / hint / busy', 'idle'],
    [withFinder({ strategy: 'tail-window-only', tailWindowLines: 2 }), 'busy / text / >', 'idle'],
    [withFinder({ strategy: 'last-match' }), '» I am / busy / >', 'working'],
    [
      withFinder({ strategy: 'last-match', ignoreInsideRegions: ['adhdev:tui/assistant-block@1'] }),
      '» I am / busy / >',
      'idle',
    ],
  ])('%#', (profile, screen, state) => {
    expect(stateOf(profile, screen)).toBe(state);
  });
});

describe('cue ordering', () => {
  function withRule(position, verdict, more) {
    const cues = [
      { primitive: 'adhdev:tui/spinner@1', position },
      { primitive: 'settled-prompt', position: 'any' },
    ];
    return { ...BASIC, cueOrdering: { rules: [{ name: 'rule', cues, verdict }] }, ...more };
  }

  it.each([
    [withRule('above', 'ignore'), 'busy / >', 'idle'],
    [withRule('above', 'ignore'), '> / busy', 'working'],
    [withRule('above', 'ignore'), 'busy / > / busy', 'working'],
    [withRule('above', 'ignore', { indexFinder: { strategy: 'first-match' } }), 'busy / > / busy', 'idle'],
    [withRule('below', 'approval'), '> / busy', 'approval'],
    [withRule('any', 'idle'), 'busy', 'working'],
    [withRule('same-line', 'idle', { settledPrompt: { regex: '>' } }), 'busy >', 'idle'],
  ])('%#', (profile, screen, state) => {
    expect(stateOf(profile, screen)).toBe(state);
  });
});

describe('assistant block', () => {
  it.each([
    [{}, '» One / » Two /   more /  / > / text', 'Two\nmore'],
    [{}, '» One / » Dig(bed)', 'One'],
    [{ skipKinds: [] }, '» One / » Dig(bed)', 'Dig(bed)'],
    [{ skipKinds: ['thinking', 'system'], kindPatterns: { system: '^note' } }, '» One / » Thinking / » note', 'One'],
    [{ endMarker: 'next-start-marker' }, '» One / > / text', 'One\n>\ntext'],
    [{ endMarker: '(end)' }, '» One / two (end)', 'One'],
    [{ minLength: 2 }, '» One / » x', 'One'],
    [{ startMarker: { regex: '^Bot$' }, headerLines: 1 }, 'Bot / 09:00 /  / Hello', 'Hello'],
    [{ trimEmptyLeading: false, trimEmptyTrailing: false, startMarker: 'Bot' }, 'Bot /  / Hello /  / >', '\nHello\n'],
  ])('%j in %j', (more, screen, lastWords) => {
    expect(read({ ...BASIC, assistantBlock: { startMarker: '» ', ...more } }, screen).lastWords).toBe(lastWords);
  });
});

describe('line patterns', () => {
  const sessionProtocol = {
    idlePattern: { regex: '^ready' },
    generatingPattern: { regex: 'calling' },
    errorPatterns: [{ regex: 'needs leave', verdict: 'waiting_approval' }],
  };

  it.each([
    ['Ready / calling a tool / text', { state: 'working' }],
    ['calling a tool / ready', { state: 'idle' }],
    ['ready / calling rm needs leave', { state: 'approval', question: 'calling rm needs leave' }],
    ['rm needs leave / calling rm', { state: 'working' }],
    ['text', { state: 'unknown' }],
  ])('%j', (screen, status) => {
    expect(read({ sessionProtocol }, screen)).toEqual(status);
  });
});

describe("a user's profiles", () => {
  it.each([
    [[], 'It must be an object in { }.'],
    [{}, 'It looks for nothing. Give it a "modal", "spinner", "settledPrompt" or "sessionProtocol".'],
    [{ spiner: {} }, 'Unknown key "spiner" in this profile. Did you mean "spinner"?'],
    [{ modal: {} }, 'In "modal": This modal has no "questionPattern" or "buttonPattern". Add them.'],
    [{ spinner: { patterns: [{ regex: 1 }] } }, 'In "spinner.patterns[0]": "regex" must be text in quotes, but is 1.'],
    [
      { spinner: { patterns: [{ regex: '(' }] } },
      'In "spinner": Invalid regular expression: /(/i: Unterminated group.',
    ],
    [
      { modal: { ...modal, scope: 'wholescreen' } },
      'In "modal": Unknown scope "wholescreen". Did you mean "whole-screen"?',
    ],
    [
      { approvalSquash: { cues: [{ compact: '?' }] } },
      'In "approvalSquash": "?" has no letter from a to z and no digit.',
    ],
  ])('get a message for %j, and the others still load', (bad, message) => {
    const { readers, faults } = loadProfiles({ bad, good: BASIC });
    expect(faults).toEqual([`The profile "bad" is not used. ${message}`]);
    expect([...readers.keys()]).toEqual(['good', 'claude', 'codex']);
  });

  it('must be an object', () => {
    expect(loadProfiles([BASIC]).faults).toEqual(['The profiles must be an object, with each profile under its name.']);
  });

  it('replace a shipped one of the same name', () => {
    expect(loadProfiles({ codex: BASIC }).readers.get('codex').read(['busy']).status.state).toBe('working');
  });

  it('work as the manual shows', () => {
    const manual = readFileSync(new URL('../../docs/agent-status.md', import.meta.url), 'utf8');
    const { gardener } = JSON.parse(`{${/```json(.*?)```/s.exec(manual)[1]}}`)['verdict.agentStatus.profiles'];
    expect(read(gardener, `» Hello / ${ASKS}`)).toMatchObject({ question: 'May I dig?', lastWords: 'Hello' });
  });
});

describe('a command line', () => {
  const { readers } = loadProfiles();

  it.each([
    ['claude', 'claude'],
    ['claude --resume "ask codex; codex knows"', 'claude'],
    ['cd garden&&DEBUG=1 NAME="a b" ~/bin/codex', 'codex'],
    ['npx -y @anthropic-ai/claude-code@latest', 'claude'],
    ['pnpm dlx @openai/codex', 'codex'],
    ['& "C:\\Program Files\\Codex.exe" resume', 'codex'],
    ['cat plan.txt | claude', 'claude'],
    ['git commit -m "x; claude"', undefined],
    ['vim claude', undefined],
    ['npm install -g @openai/codex', undefined],
    ['command -v claude', undefined],
    ['claudette', undefined],
    ['', undefined],
  ])('%j starts %s', (commandLine, name) => {
    expect(agentStartedBy(commandLine, readers.values())?.name).toBe(name);
  });
});
