import { type CommandContext, targetOf } from './target.ts';

export async function showPreview(context: CommandContext, clicked?: unknown): Promise<void> {
  const uri = await targetOf(context, clicked);
  if (uri) context.preview.show(uri);
}
