import type { ClientCapabilities } from 'vscode-languageserver/node';

/** LSP has no way to ask for a client's own commands, so a client lists them in `experimental.commands`. */
export function canRun({ experimental }: ClientCapabilities, command: string): boolean {
  return Array.isArray(experimental?.commands) && experimental.commands.includes(command);
}
