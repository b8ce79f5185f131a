import Big from 'big.js';
import { isBlank, isDate, parseDateTime } from '../../core/toolkit.ts';
import { minorDigits } from '../figures.ts';
import { presentTexts } from '../text.ts';
import type { Cost } from './schema.ts';

export type Price = ReturnType<typeof priceOf>;

export function priceOf(cost: Cost) {
  const { bill_total: total, billed_resolutions: resolutions, total_conversations: conversations } = cost;
  const currency = cost.currency?.toUpperCase() ?? 'USD';
  const price = resolutions > 0 ? quotient(total, resolutions, minorDigits(currency) ?? 2) : null;
  const share = conversations && conversations >= resolutions ? quotient(resolutions * 100, conversations, 1) : null;
  const definition = cost.vendor_resolved_definition;
  return {
    vendor: cost.vendor ?? null,
    currency,
    period: { from: cost.period.from, to: cost.period.to },
    bill_total: total,
    billed_resolutions: resolutions,
    effective_price_per_resolution: price,
    billed_resolution_share_pct: share,
    total_conversations: conversations ?? null,
    vendor_definition: { text: definition ?? null, status: isBlank(definition) ? 'not given' : 'not verified' },
    provenance: {
      label: 'vendor-reported',
      verified: false,
      statement: "Both figures rest on the vendor's own count. Nothing here was checked against your records.",
    },
    warnings: warningsOf(cost, currency, price),
    next_step: {
      text: 'Recount the bill against your own records, with "verdict desk bill".',
      tool: 'metrx_check_vendor_bill',
      skill: 'check-vendor-bill',
      send: ["the bill's lines, each with its ticket id", 'your own export of the tickets for the same period'],
    },
  };
}

function quotient(dividend: number, divisor: number, decimals: number): number {
  return new Big(dividend).div(divisor).round(decimals, Big.roundHalfUp).toNumber();
}

function warningsOf(cost: Cost, currency: string, price: number | null): string[] {
  const { bill_total: total, billed_resolutions: resolutions, total_conversations: conversations } = cost;
  return presentTexts(
    resolutions === 0 && 'No resolution was billed, so there is no price for one.',
    resolutions > 0 && total === 0 && 'Resolutions were billed, but the total is zero. A credit may hide the price.',
    price === 0 && total > 0 && `The price is under half of the smallest unit of ${currency}, so it rounds to zero.`,
    conversations === undefined && 'There is no "total_conversations", so the billed share is not known.',
    conversations === 0 && '"total_conversations" is zero, so the billed share is not known.',
    Boolean(conversations && conversations < resolutions) &&
      'More resolutions were billed than there were conversations, so no share is given. Are both counts of one period?',
    cost.currency === undefined && 'There is no "currency", so US dollars are assumed.',
    minorDigits(currency) === undefined && `${currency} is no known currency, so two decimals are assumed.`,
    isBlank(cost.vendor_resolved_definition) && 'The vendor\'s definition of "resolved" is not given. Ask for it.',
    isBackwards(cost.period) && 'The period ends before it starts.',
  );
}

/** The period is free text here, and is compared only where it cannot be misread. */
function isBackwards({ from, to }: Cost['period']): boolean {
  if (isDate(from) && isDate(to)) return from > to;
  const [start, end] = [from, to].map(parseDateTime);
  return start !== undefined && end !== undefined && start > end;
}
