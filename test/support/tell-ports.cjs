// Loaded into a command with `--require`, this tells on standard error where the command listens.
const { Server } = require('node:net');

const { listen } = Server.prototype;
Server.prototype.listen = function (...args) {
  this.once('listening', () => console.error(`Listening on ${this.address().address}`));
  return listen.apply(this, args);
};
