import type { Item, VerdictSet } from '../../core/index.ts';
import { isBlank } from '../../core/toolkit.ts';
import type { Assessment, Content, Inputs } from '../desk.ts';
import { digits, figure, INSUFFICIENT, money } from '../figures.ts';
import { plain } from '../text.ts';
import { type Price, priceOf } from './price.ts';
import type { Cost } from './schema.ts';

const VERDICTS: VerdictSet = {
  id: 'cost',
  options: [
    { value: 'accept', label: 'Accept', tone: 'positive' },
    { value: 'ask', label: 'Ask the vendor', tone: 'caution', hint: 'Put your question in the note.' },
    { value: 'reject', label: 'Reject', tone: 'negative' },
    { value: 'unsure', label: 'Not sure', tone: 'neutral' },
  ],
};

export function judgeCost([{ value }]: Inputs<Cost>): Assessment {
  const data = priceOf(value);
  return { response: { data }, cautions: data.warnings, content: costReview(data) };
}

function costReview(price: Price): Content {
  const { period, provenance, next_step: next } = price;
  const vendor = plain(price.vendor ?? '', 100);
  return {
    title: vendor ? `Cost per resolution: ${vendor}` : 'Cost per resolution',
    subtitle: `The bill for ${plain(period.from)} to ${plain(period.to)}`,
    ask: 'Judge the price, the share of conversations that was billed, and what the vendor calls resolved.',
    afterwards: 'Your answers are recorded as points to raise with the vendor. Nothing is sent.',
    brief: {
      question: 'Is this a fair price for a resolution?',
      explains: provenance.statement,
      recommendation: [`${next.text} It takes:`, ...next.send.map((part) => `- ${part}`)].join('\n'),
    },
    verdictSet: VERDICTS,
    addNoun: 'question',
    fields: [
      { key: 'total', label: 'Bill total' },
      { key: 'resolutions', label: 'Billed resolutions' },
      { key: 'conversations', label: 'Conversations' },
      { key: 'definition', label: "In the vendor's words" },
    ],
    items: itemsOf(price),
  };
}

function itemsOf(price: Price): Item[] {
  const { label } = price.provenance;
  const { text, status } = price.vendor_definition;
  const inCurrency = (amount: number) => money(amount, price.currency);
  const percent = (share: number) => `${digits(share, 1)}%`;
  const resolutions = figure(price.billed_resolutions, digits, label);
  return [
    {
      id: 'price',
      title: `Price per billed resolution: ${figure(price.effective_price_per_resolution, inCurrency, label)}`,
      fields: { total: figure(price.bill_total, inCurrency, label), resolutions },
    },
    {
      id: 'share',
      title: `Conversations billed as resolved: ${figure(price.billed_resolution_share_pct, percent, label)}`,
      fields: { resolutions, conversations: figure(price.total_conversations, digits, 'as you gave it') },
    },
    {
      id: 'definition',
      title: `What the vendor calls resolved (${status})`,
      summary: 'The wider this is, the more conversations are billed, and the lower the price of each looks.',
      fields: { definition: text !== null && !isBlank(text) ? text : INSUFFICIENT },
    },
  ];
}
