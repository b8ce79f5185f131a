// Plays an agent. It draws whatever is in screen.txt, ends when that is "exit", and notes any key in keys.txt.
const { appendFileSync, readFileSync } = require('node:fs');

process.stdin.setRawMode(true);
process.stdin.on('data', (keys) => appendFileSync('keys.txt', keys));

let drawn;
setInterval(() => {
  const screen = readFileSync('screen.txt', 'utf8');
  if (screen === 'exit') process.exit();
  if (screen !== drawn) process.stdout.write(`\x1b[2J\x1b[H${screen}`);
  drawn = screen;
}, 50);
