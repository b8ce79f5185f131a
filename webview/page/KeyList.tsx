export type Keys = [keys: string[], action: string][];

const KEYS: Keys = [
  [['J', 'K'], 'Next/previous question'],
  [['N'], 'Next unanswered question'],
  [['1–9'], 'Give that verdict, or pick that option'],
  [['0'], 'Clear the verdict or the pick'],
  [['.', ','], 'Next/previous block'],
  [['C'], 'Comment on the selection or the block in focus'],
  [['+', '-', '0'], 'In a diagram: zoom in, zoom out, fit'],
  [['?'], 'Show this list'],
];

export function KeyList({ list = KEYS }: { list?: Keys }) {
  return (
    <>
      <dl class="key-list">
        {list.map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">The keys rest while you type, and never answer an approval.</p>
    </>
  );
}
