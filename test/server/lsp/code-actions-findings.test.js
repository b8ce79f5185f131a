import { expect, it } from 'vitest';
import { STARTERS } from '../../../core/features/starters/starters.ts';
import { feedback, plan } from '../../support/fixtures.js';
import { fixes, offered, server } from './fixing.js';

const { verdictSet, fields } = STARTERS.findings.content;
const classed = (name) => plan({ verdictSet, fields, 'items/0/fields': { class: name, risk: 'Rot' } });

fixes('downgrade a blocker without supports', [
  ['Downgrade to QUESTION', classed('BLOCKER'), classed('QUESTION')],
  ['Downgrade to NOTE', classed('BLOCKER'), classed('NOTE')],
]);

it('does not downgrade what a person has answered', async () => {
  await server.open('answers.json', feedback(classed('BLOCKER'), { verdicts: { beds: 'accept', water: 'accept' } }));
  expect(await offered(classed('BLOCKER'))).toMatchObject({
    diagnostics: [{ code: 'blocker-is-supported' }],
    actions: [],
  });
});
