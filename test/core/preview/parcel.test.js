import { expect, test } from 'vitest';
import { stampOf } from '../../../core/answers/stamp.ts';
import { pack, unpack } from '../../../core/preview/parcel.ts';
import { flow, png } from '../../support/fixtures.js';

test('a picture travels once, and each view arrives whole', () => {
  const image = { src: `data:image/png;base64,${png({ padding: 50_000 })}`, alt: '{"<bulk>": "text"}' };
  const views = ['A garden', 'A garden!'].map((title) => ({ review: flow({ title, 'flow/screens/0/image': image }) }));
  const kept = new Map();
  const sizes = views.map((view) => {
    const parcel = pack(view, new Set(kept.keys()), stampOf);
    expect(unpack(parcel, kept)).toEqual(view);
    return JSON.stringify(parcel).length > image.src.length;
  });
  expect(sizes).toEqual([true, false]);
});
