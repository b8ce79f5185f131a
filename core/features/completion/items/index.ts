import type { Site } from '../context.ts';
import type { Offer } from './item.ts';
import { keyOffers } from './keys.ts';
import { nameOffers } from './names.ts';
import { quoteOffers } from './quotes.ts';
import { snippetOffers } from './snippets.ts';
import { valueOffers } from './values.ts';

const SOURCES = { key: [nameOffers, keyOffers], value: [nameOffers, quoteOffers, valueOffers, snippetOffers] };

export function offersAt(site: Site): Offer[] {
  return SOURCES[site.slot.expects].flatMap((source) => source(site));
}
