// Times the layout of generated diagrams. Run it with `node scripts/bench-layout.mjs`.
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROUNDS = 100;
const SIZES = [
  [20, 30],
  [80, 160],
  [300, 900],
];
const KINDS = ['process', 'decision', 'system-action', 'data-store', 'user-action'];

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('../core/layout/layout.ts', import.meta.url))],
  bundle: true,
  write: false,
  format: 'esm',
});
const { layoutDiagram } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

/** Each box follows one of the few before it. The other arrows join any two boxes, which is the hard case. */
function generate(kind, boxes, arrows, seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const lanes = ['a', 'b', 'c', 'd'].map((id) => ({ id, title: `Lane ${id}` }));
  const nodes = Array.from({ length: boxes }, (_, place) => ({
    id: `box${place}`,
    kind: KINDS[below(KINDS.length)],
    label: `Check the order and its payment, step ${place}`,
    lane: lanes[below(lanes.length)].id,
  }));
  const edges = Array.from({ length: arrows }, (_, place) => {
    const [from, to] = place < boxes - 1 ? [Math.max(0, place - below(4)), place + 1] : [below(boxes), below(boxes)];
    return { from: `box${from}`, to: `box${to}`, label: below(3) ? undefined : 'when it is paid' };
  });
  return { id: 'generated', kind, title: 'Generated', lanes, nodes, edges };
}

function timeOf(diagram) {
  const start = performance.now();
  layoutDiagram(diagram);
  return performance.now() - start;
}

console.log(
  `Node ${process.version}, ${cpus()[0]?.model}. ${ROUNDS} diagrams of each size, the best of three runs for each.`,
);
for (const kind of ['flowchart', 'sequence']) {
  for (const [boxes, arrows] of SIZES) {
    const times = Array.from({ length: ROUNDS }, (_, round) => {
      const diagram = generate(kind, boxes, arrows, round + 1);
      return Math.min(timeOf(diagram), timeOf(diagram), timeOf(diagram));
    }).sort((a, b) => a - b);
    const at = (share) => `${times[Math.floor(ROUNDS * share)].toFixed(1)} ms`;
    console.log(`${kind}, ${boxes} boxes, ${arrows} arrows: median ${at(0.5)}, 95th percentile ${at(0.95)}`);
  }
}
