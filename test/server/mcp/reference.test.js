import { expect, it } from 'vitest';
import { Block } from '../../../core/schema/blocks.ts';
import { Diagram } from '../../../core/schema/diagrams.ts';
import { Flow } from '../../../core/schema/flow.ts';
import { variantsOf } from '../../../core/schema/navigate.ts';
import { drawing } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { connect } from './client.js';

const exampleIn = (text) => JSON.parse(/```json\n(.*)\n```/s.exec(text)[1]);

async function everyTopic() {
  const folder = folderWith();
  const { call } = await connect(folder.root);
  const topics = (await call('reference')).text.match(/(?<=^- )[\w-]+/gm);
  const texts = {};
  for (const topic of topics) texts[topic] = (await call('reference', { topic })).text;
  return { folder, call, topics, texts };
}

it('has only examples that pass their check, without a warning', async () => {
  const { folder, call, topics, texts } = await everyTopic();
  for (const topic of topics) folder.write({ [`${topic}.review.json`]: exampleIn(texts[topic]) });
  expect((await call('check')).text).toContain('Checked 10 files: no problems.');
});

it('shows every kind of diagram, block and device, and an approval', async () => {
  const { texts } = await everyTopic();
  for (const kind of variantsOf(Diagram).keys()) expect(exampleIn(texts[kind]).diagrams[0].kind).toBe(kind);
  const blocks = exampleIn(texts.blocks).flow.screens.flatMap((screen) => screen.blocks);
  expect(new Set(blocks.map(({ type }) => type))).toEqual(new Set(variantsOf(Block).keys()));
  const { device, screens } = exampleIn(texts.devices).flow;
  expect(new Set(screens.map((screen) => screen.device ?? device))).toEqual(new Set(Flow.properties.device.enum));
  expect(exampleIn(texts.approval).items[0].approval.risk).toBe('medium');
});

it('lists the keys, and only the boxes that a diagram takes, in a result that no agent cuts', async () => {
  const { texts } = await everyTopic();
  expect(texts.sequence).toMatch(/^- nodes\* \(list, each box\)[\s\S]*^ {2}- "data-store": /m);
  expect(texts.sequence).not.toContain('"process"');
  expect(texts.flowchart).toContain('  - "process": ');
  for (const text of Object.values(texts)) {
    expect(text).not.toContain('undefined');
    expect(JSON.stringify(text).length).toBeLessThan(32_000);
  }
});

it('is pointed to by a check that finds a fault of form', async () => {
  const guess = drawing({ id: 'd', kind: 'sequence', title: 'D', participants: [{ id: 'user', kind: 'actor' }] });
  const { call } = await connect(folderWith({ 'a.review.json': guess }).root);
  expect((await call('check')).text).toMatch(/"nodes"\?\n.*"actor"\. Use "client".*\n.*call reference .* sequence,/);
});
