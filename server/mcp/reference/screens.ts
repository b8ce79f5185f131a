import type { Item } from '../../../core/index.ts';
import type { Topic } from './topic.ts';

const action = (id: string, label: string) => ({ id, label });

function tap(title: string, from: string, on: string, to: string, canNow?: string): Item {
  return { id: on, title, step: { goal: 'to get the order', from, on, outcomes: [{ effect: title, to, canNow }] } };
}

export const SCREEN_TOPICS: Record<string, Topic> = {
  flow: {
    purpose: 'Screens that the person clicks through, and the steps between them.',
    rules: [
      'The screens go in the review\'s "flow". An item with a "step" links them: "on" is the id of an element on the screen "from".',
      'Every screen is reached from "start". One that no step leaves has "end": true.',
      'Give each step a "goal", each of several outcomes a "label", and an outcome after which the flow goes on a "canNow".',
      'What "exists" needs proof: a "basis" for a step or part, and a "ref" for an entry.',
      'For what is on a screen, see the topic blocks. For its frame, see devices.',
    ],
    shapesAt: [['flow'], ['items', 0, 'step']],
    leavesOut: ['blocks'],
    example: () => ({
      title: 'Paying',
      flow: {
        start: 'cart',
        screens: [
          { id: 'cart', title: 'Cart', blocks: [{ type: 'button', id: 'pay', label: 'Pay 24.00' }] },
          { id: 'thanks', title: 'Thanks', end: true, blocks: [{ type: 'heading', text: 'It is on its way' }] },
        ],
      },
      items: [
        {
          id: 'pay',
          title: 'One tap pays with the saved card',
          step: {
            goal: 'to get the order',
            from: 'cart',
            on: 'pay',
            outcomes: [
              {
                label: 'It is paid',
                effect: 'The order is placed.',
                to: 'thanks',
                system: [{ id: 'charge', kind: 'external', name: 'Card provider', status: 'proposed' }],
                data: [{ id: 'order', entity: 'orders', change: 'insert', status: 'proposed' }],
              },
              {
                label: 'The card is refused',
                effect: 'Nothing is charged.',
                to: 'cart',
                because: 'The card has expired.',
                canNow: 'Pay with another card.',
              },
            ],
          },
        },
      ],
    }),
  },
  blocks: {
    purpose: 'All that can be drawn on a screen.',
    rules: [
      'Blocks go in a screen\'s "blocks", from top to bottom. One can also be the "component" of a box in a diagram.',
      'Each id on a screen is unique, and a step can start from it. See the topic flow.',
      '"active" and "selected" name an entry\'s id. The "value" of a select is one of its "options".',
      'Bad news in a banner needs "canNow", and an empty state an "action".',
    ],
    shapesAt: [['flow', 'screens', 0, 'blocks']],
    example: () => ({
      title: 'Ordering',
      flow: {
        start: 'order',
        screens: [
          {
            id: 'order',
            title: 'Order',
            blocks: [
              { type: 'header', title: 'Order', back: { id: 'back' }, actions: [action('help', 'Help')] },
              { type: 'breadcrumb', items: ['Shop', 'Order'] },
              { type: 'search', id: 'find', placeholder: 'Add a product' },
              { type: 'image', alt: 'A bag of coffee' },
              { type: 'stepper', id: 'bags', label: 'Bags', value: 2, min: 1, max: 9 },
              { type: 'slider', id: 'grind', label: 'Grind', value: 3, min: 1, max: 5 },
              { type: 'select', id: 'roast', label: 'Roast', options: ['Light', 'Dark'], value: 'Dark' },
              { type: 'input', id: 'street', label: 'Street', placeholder: 'Street and number' },
              { type: 'date-time', id: 'day', label: 'Deliver on', mode: 'date', value: '2030-01-31' },
              {
                type: 'radio-group',
                id: 'payment',
                label: 'Pay by',
                options: [action('card', 'Card'), action('invoice', 'Invoice')],
                selected: 'card',
              },
              { type: 'checkbox', id: 'gift', label: 'It is a gift', checked: false },
              { type: 'switch', id: 'monthly', label: 'Every month', on: true },
              { type: 'button', id: 'buy', label: 'Buy' },
              { type: 'tab-bar', items: [action('shop', 'Shop'), action('account', 'Account')], active: 'shop' },
            ],
          },
          {
            id: 'placed',
            title: 'Placed',
            end: true,
            blocks: [
              { type: 'side-menu', items: [action('orders', 'Orders')], active: 'orders', open: false },
              { type: 'avatar', name: 'Customer' },
              { type: 'heading', text: 'Thank you' },
              { type: 'text', text: 'We pack your order today.' },
              { type: 'banner', tone: 'caution', text: 'It may be late.', canNow: 'Pick another day.' },
              { type: 'tabs', items: [action('now', 'This order'), action('past', 'Earlier')], active: 'now' },
              { type: 'chip', text: 'Paid', tone: 'positive' },
              { type: 'progress', label: 'Packing', value: 40 },
              { type: 'table', columns: ['Product', 'Price'], rows: [['Coffee', '24.00']] },
              { type: 'list', items: ['Packed', 'Sent', 'Delivered'] },
              { type: 'card', title: 'Receipt', text: 'It is in your mail.', actions: [action('print', 'Print')] },
              { type: 'empty-state', text: 'No notes yet.', action: action('note', 'Add a note') },
              { type: 'toast', text: 'Order placed' },
              {
                type: 'dialog',
                title: 'Save this card?',
                actions: [action('save', 'Save'), action('skip', 'Not now')],
              },
            ],
          },
        ],
      },
      items: [tap('Buy places the order', 'order', 'buy', 'placed')],
    }),
  },
  devices: {
    purpose: 'The frame around a screen: a phone, a desktop window or a website.',
    rules: [
      'The flow\'s "device" holds for every screen, and a screen\'s own "device" for that one.',
      'The same blocks work on each. See the topics blocks and flow.',
    ],
    shapesAt: [['flow', 'screens', 0]],
    leavesOut: ['blocks', 'image', 'hotspots'],
    example: () => ({
      title: 'From the order to the door',
      flow: {
        start: 'shop',
        device: 'website',
        screens: [
          { id: 'shop', title: 'Shop', blocks: [{ type: 'button', id: 'buy', label: 'Buy' }] },
          {
            id: 'packing',
            title: 'Packing desk',
            device: 'desktop',
            blocks: [{ type: 'button', id: 'ship', label: 'Ship it' }],
          },
          {
            id: 'notice',
            title: 'Notice',
            device: 'phone',
            end: true,
            blocks: [{ type: 'toast', text: 'Your order is on its way' }],
          },
        ],
      },
      items: [
        tap('The order reaches the packing desk', 'shop', 'buy', 'packing', 'Pack and ship it.'),
        tap('The customer is told', 'packing', 'ship', 'notice'),
      ],
    }),
  },
};
