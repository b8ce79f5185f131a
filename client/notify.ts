/** Notifications turn `[words](target)` into a link, which may run a command. A title must stay text. */
export function asText(message: string): string {
  return message.replaceAll('](', ']\u200b(');
}

/** Quick picks turn `$(name)` into an icon. */
export function asLabel(text: string): string {
  return text.replaceAll('$(', '\\$(');
}
