import { describe, expect, it } from 'vitest';
import { ANSWERS, FIRST, ROUNDS, SECOND } from '../../support/every-reference.js';
import { ENTRY, feedback, flow, nextPlan, plan, png } from '../../support/fixtures.js';
import { asText, textIn } from '../../support/lsp.js';
import { asked, FILE, given, pointing, server } from './editing.js';

const hover = async (content, path, name) => (await asked('hover', pointing(content, path), { name }))?.contents.value;
const paragraphs = (...texts) => texts.join('\n\n');

it('shows control characters as escapes', async () => {
  const text = await hover(flow({ 'flow/screens/0/title': 'Shelf\u001b[2J\u202e' }), 'flow/start');
  expect(text).toContain(String.raw`Shelf\\u001b\[2J\\u202e`);
});

describe('a key', () => {
  it('says what it means, and whether it is required', async () => {
    expect(await hover(plan(), 'items/0/title#key')).toBe('**title** (required): The statement to judge.');
    expect(await hover(plan(), 'items/0/summary#key')).toBe('**summary**: One plain sentence, shown first.');
    expect(await hover(ANSWERS, 'gaps#key', 'answers.json')).toContain('What is unanswered or refused.');
  });

  it('has the meaning that it has in this block', async () => {
    const review = flow({ 'flow/screens/0/blocks/1': { type: 'switch', id: 'lamp', label: 'Lamp', on: true } });
    expect(await hover(review, 'flow/screens/0/blocks/1/on#key')).toContain('Whether it is on.');
    expect(await hover(review, 'items/0/step/on#key')).toContain('The element of that screen that is tapped.');
  });

  it('lists its few values, each of which explains itself', async () => {
    expect(await hover(FIRST, 'sections/0/mode#key')).toContain('- `choose-one`: The items are options');
    expect(await hover(FIRST, 'items/0/step/outcomes/0/system/0/kind')).toBe('**guard**: A check that must pass.');
    expect(await hover(FIRST, 'flow/screens/0/blocks/0/type')).toBe('**button**: A button.');
  });

  it('is explained in broken JSON', async () => {
    expect((await asked('hover', '{ "id": "a" "ti‸tle": ')).contents.value).toContain('What is being reviewed.');
  });
});

it.each(['title', 'colour#key', 'flow/start'])('has nothing to say on %s', async (path) => {
  expect(await hover(flow({ colour: 'green', 'flow/start': 'door' }), path)).toBeUndefined();
});

describe('a reference', () => {
  it('says what it points at', async () => {
    expect(await hover(FIRST, 'flow/start')).toBe('Screen `shelf`: **Shelf**');
    expect(await hover(FIRST, 'brief/highlights/nodes/1')).toBe('Item `pay`: **Step pay**');
  });

  it('names the other file', async () => {
    await given({ 'first.json': plan() });
    expect(await hover(feedback(plan()), 'responses/0/itemId', 'answers.json')).toBe(
      paragraphs('Item `beds` in first.json: **Three raised beds**', 'Along the south wall.'),
    );
  });

  it('covers its own text after emoji', async () => {
    const { range } = await asked('hover', pointing(JSON.stringify(flow({ title: '🌱🌱' })), 'flow/start'));
    expect(textIn(server.text(FILE), range)).toBe('"shelf"');
  });

  it('keeps text as text, and leaves out image data and secrets', async () => {
    const shown = (title) => hover(flow({ 'flow/screens/0/title': title }), 'flow/start');
    expect(await shown('![a](b) <i>')).toBe('Screen `shelf`: **\\!\\[a\\](b) \\<i\\>**');
    expect(await shown(`data:image/png;base64,${png().slice(0, 60)}`)).toBe('Screen `shelf`: **(image)**');
    expect(await shown(`AKIA${'A'.repeat(16)}`)).toBe('Screen `shelf`: **(hidden)**');
  });
});

describe('a "ref"', () => {
  const REF = 'items/0/step/outcomes/0/system/0/ref';
  const code = (ref) => hover(flow({ 'items/0/step/outcomes/0/system': [{ ...ENTRY, ref }] }), REF);

  it('shows its line of code', async () => {
    server.writeQuietly('src/seeds.js', 'one();\r\n  const fence = "```";\r\n');
    expect(await code('src/seeds.js:2')).toBe(paragraphs('````js\nconst fence = "```";\n````', 'src/seeds.js:2'));
  });

  it.each(['src/seeds.js:3', 'src/seeds.js:9', 'src/none.js:1', '../seeds.js:1'])('shows none for %s', async (ref) => {
    server.writeQuietly('src/seeds.js', 'one();\ntwo();\n');
    expect(await code(ref)).toBeUndefined();
  });
});

describe('a carried item says what the reviewer said last round', () => {
  const lastRound = (...said) => paragraphs('Last round, in answers.json:', ...said);

  it.each([
    ['items/0/id', lastRound('**Agree**', '> On wall.', '**Asked for another explanation**')],
    ['items/1/title', lastRound('**Added by the reviewer**', '**Agree**')],
    ['items/2/id', lastRound('**Disagree**', '> On pay.')],
    ['items/0/answers/0', 'Comment `comment-1` in answers.json: **How long?**'],
  ])('on %s', async (path, said) => {
    await given(ROUNDS);
    expect(await hover(asText(SECOND), path, 'second.json')).toBe(said);
  });

  it('but a new item says nothing', async () => {
    await given({ 'first.json': plan(), 'answers.json': feedback(plan()) });
    expect(await hover(nextPlan(), 'items/0/id')).toBeUndefined();
  });
});
