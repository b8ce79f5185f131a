// The languages whose code is coloured. Every exported page carries them, so each adds 1 to 5 KB to it.
import bash from 'highlight.js/lib/languages/bash';
import cpp from 'highlight.js/lib/languages/cpp';
import csharp from 'highlight.js/lib/languages/csharp';
import css from 'highlight.js/lib/languages/css';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import go from 'highlight.js/lib/languages/go';
import graphql from 'highlight.js/lib/languages/graphql';
import ini from 'highlight.js/lib/languages/ini';
import java from 'highlight.js/lib/languages/java';
import javascript from 'highlight.js/lib/languages/javascript';
import json from 'highlight.js/lib/languages/json';
import kotlin from 'highlight.js/lib/languages/kotlin';
import makefile from 'highlight.js/lib/languages/makefile';
import markdown from 'highlight.js/lib/languages/markdown';
import php from 'highlight.js/lib/languages/php';
import python from 'highlight.js/lib/languages/python';
import ruby from 'highlight.js/lib/languages/ruby';
import rust from 'highlight.js/lib/languages/rust';
import shell from 'highlight.js/lib/languages/shell';
import sql from 'highlight.js/lib/languages/sql';
import swift from 'highlight.js/lib/languages/swift';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import yaml from 'highlight.js/lib/languages/yaml';
import { createLowlight } from 'lowlight';

export const highlighter = createLowlight({
  bash,
  cpp,
  csharp,
  css,
  dockerfile,
  go,
  graphql,
  ini,
  java,
  javascript,
  json,
  kotlin,
  makefile,
  markdown,
  php,
  python,
  ruby,
  rust,
  shell,
  sql,
  swift,
  typescript,
  xml,
  yaml,
});

// Each grammar knows its usual names and extensions. These are further ones, and near relatives.
highlighter.registerAlias({
  cpp: ['c'],
  css: ['scss', 'less'],
  ini: ['env', 'dotenv', 'properties', 'cfg'],
  json: ['jsonl', 'json5'],
  markdown: ['mdx'],
  python: ['pyi'],
  sql: ['postgresql', 'postgres', 'psql', 'mysql', 'sqlite'],
  xml: ['vue', 'svelte', 'htm', 'csproj'],
});

export function isDiff(language: string | undefined): boolean {
  return language === 'diff' || language === 'patch';
}

/** The language of a file, by its extension or by a name such as `Dockerfile`. Undefined if it has no colours. */
export function languageOfPath(path: string): string | undefined {
  const parts = (path.toLowerCase().split(/[/\\]/).at(-1) ?? '').split('.');
  const byName = /^(dockerfile|makefile)$/.test(parts[0] ?? '') ? parts[0] : undefined;
  const extension = parts.length > 1 ? parts.at(-1) : undefined;
  return extension && (isDiff(extension) || highlighter.registered(extension)) ? extension : byName;
}
