/** The kinds of Mermaid diagram that plans use most. Each has the word "Seed". */
export const DRAWINGS = {
  flowchart: 'flowchart TD\n  seed[Seed] -->|rain| sprout[Sprout]',
  sequence: 'sequenceDiagram\n  Seed->>Soil: asks for water\n  Note over Soil: It is dry',
  state: 'stateDiagram-v2\n  [*] --> Seed\n  Seed --> Sprout: rain',
  class: 'classDiagram\n  Seed <|-- Bean\n  Seed : +sow()',
  er: 'erDiagram\n  Bed ||--o{ Seed : holds',
};

export const fenced = (source) => `\`\`\`mermaid\n${source}\n\`\`\``;

/** The colour of words in a drawing as it is painted: red, green and blue. */
export function paintOf(words) {
  return words.evaluate((text) => {
    const pixel = new OffscreenCanvas(1, 1).getContext('2d');
    pixel.fillStyle = getComputedStyle(text).fill;
    pixel.fillRect(0, 0, 1, 1);
    return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  });
}
