// Loaded into a command with `--require`, this makes the disk open a file under any case of its name, as on macOS.
const fs = require('node:fs');
const { basename, dirname, join, resolve } = require('node:path');

const { existsSync, readdirSync, realpathSync } = fs;

function listed(file) {
  if (existsSync(file) || dirname(file) === file) return file;
  const [folder, name] = [listed(dirname(file)), basename(file)];
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return join(folder, names.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name);
}

for (const name of ['statSync', 'lstatSync', 'readFileSync', 'readdirSync', 'openSync', 'existsSync']) {
  const original = fs[name];
  fs[name] = (file, ...rest) => original(typeof file === 'string' ? listed(resolve(file)) : file, ...rest);
}

// Node keeps the case that it was given, unless it meets a link.
fs.realpathSync = (file) => {
  const real = realpathSync(listed(resolve(file)));
  return real.toLowerCase() === resolve(file).toLowerCase() ? resolve(file) : real;
};
