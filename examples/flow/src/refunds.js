// Part of an invented shop. The review beside this folder points at these lines.

export async function refund(db, payments, order, cents) {
  const receipt = await payments.refund(order.paymentId, cents);
  await db.orders.update(order.id, { refundedCents: order.refundedCents + cents });
  return receipt;
}
