// Part of an invented shop. The review beside this folder points at these lines.

const RETURN_DAYS = 30;
const DAY = 24 * 60 * 60 * 1000;

export function canBeReturned(order, now) {
  return now - order.deliveredAt <= RETURN_DAYS * DAY;
}
