// The editor calls `run` in its extension host. scripts/test-editor.mjs starts it, and prints the results.
const { readdirSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Mocha } = require('mocha');
const { pathOf } = require('./support.cjs');

exports.run = async () => {
  const results = [];
  function reporter(runner) {
    runner.on('pass', (test) => results.push({ title: test.fullTitle() }));
    runner.on('fail', (test, error) => results.push({ title: test.fullTitle(), error: error.stack ?? String(error) }));
  }
  const mocha = new Mocha({ reporter, timeout: 120_000, forbidOnly: true, forbidPending: true });
  // In name order: activation.spec.cjs needs an editor in which no review has been opened yet.
  const specs = readdirSync(__dirname).filter((name) => name.endsWith('.spec.cjs'));
  for (const name of specs.sort()) mocha.addFile(join(__dirname, name));
  await new Promise((resolve) => mocha.run(resolve));
  writeFileSync(pathOf('../results.json'), JSON.stringify(results));
};
