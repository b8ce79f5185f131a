// Part of an invented shop. The review beside this folder points at these lines.

export async function recentOrders(db, customerId) {
  const orders = await db.orders.find({ customerId });
  return orders.toSorted((a, b) => b.placedAt - a.placedAt);
}

export async function orderOf(db, customerId, orderId) {
  const order = await db.orders.get(orderId);
  if (order?.customerId !== customerId) throw new Error('No such order.');
  return order;
}
