import type { Flow, Layer } from '../../core/schema/types.ts';
import { usePage, usePosition } from '../state/page.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import { AllScreens } from './AllScreens.tsx';
import { useLayers } from './layers.ts';
import { Player } from './Player.tsx';

const TABS = [
  { id: false, title: 'Play' },
  { id: true, title: 'All screens' },
];

const LAYERS = [
  { layer: 'ui', icon: 'deviceMobile', label: 'Screen' },
  { layer: 'flow', icon: 'arrowRight', label: 'Flow' },
  { layer: 'system', icon: 'gear', label: 'System' },
  { layer: 'data', icon: 'database', label: 'Data' },
] as const;

export function FlowSection({ flow }: { flow: Flow }) {
  const { position } = usePage();
  const allScreens = usePosition((now) => now.allScreens);
  const layers = useLayers();
  const toggle = (layer: Layer) =>
    position.set({ layers: layers.includes(layer) ? layers.filter((other) => other !== layer) : [...layers, layer] });

  return (
    <section class="stack group player" aria-label="Flow" tabIndex={-1} data-pointer="/flow">
      <div class="row">
        <h2>Flow</h2>
        <fieldset class="row tools small push" aria-label="Layers">
          {LAYERS.map(({ layer, icon, label }) => (
            <ToolButton
              key={layer}
              icon={icon}
              label={label}
              pressed={layers.includes(layer)}
              onClick={() => toggle(layer)}
            />
          ))}
        </fieldset>
      </div>
      <Tabs
        label="Ways to see the flow"
        tabs={TABS}
        active={allScreens}
        onPick={(id) => position.set({ allScreens: id })}
      >
        {allScreens ? <AllScreens flow={flow} /> : <Player flow={flow} />}
      </Tabs>
    </section>
  );
}
