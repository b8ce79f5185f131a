import { expect, test } from 'vitest';
import { hashOf } from '../../../core/base/text/hash.ts';
import { pack, unpack } from '../../../core/features/view/view-transfer.ts';
import { flow, png } from '../../support/fixtures.js';

test('a picture travels once, and each view arrives whole', () => {
  const image = { src: `data:image/png;base64,${png({ padding: 50_000 })}`, alt: '{"<longTexts>": "text"}' };
  const views = ['A garden', 'A garden!'].map((title) => ({ review: flow({ title, 'flow/screens/0/image': image }) }));
  const kept = new Map();
  const sizes = views.map((view) => {
    const packed = pack(view, new Set(kept.keys()), hashOf);
    expect(unpack(packed, kept)).toEqual(view);
    return JSON.stringify(packed).length > image.src.length;
  });
  expect(sizes).toEqual([true, false]);
});
