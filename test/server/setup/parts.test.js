import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { AGENTS } from '../../../server/setup/agents.ts';
import { readJson } from '../../../server/setup/formats/json.ts';
import { readToml } from '../../../server/setup/formats/toml.ts';
import { sealed } from '../../../server/setup/parts/skill.ts';

const partsOf = (agent, isWindows = false) => AGENTS[agent].parts({ project: '/project', isWindows });
const add = (part, text) => part.add(text, () => {});
const remove = (part, text) => part.remove(text, () => {});
const contentOf = (text) => (text.startsWith('{') ? JSON.parse(text) : text);

describe('JSON with comments', () => {
  const gap = fc.constantFrom('', ' ', '\n  ', '\n\n\t', ' /* a, } */ ', ' // b, ]\n', '\n  // c\n  ');
  const member = fc.tuple(gap, gap, fc.constantFrom('1', '"x, // y"', '[1, 2]', '{ "z": null }'));
  const object = fc
    .tuple(fc.array(member, { minLength: 1, maxLength: 4 }), fc.boolean(), gap)
    .map(([members, hasComma, end]) => {
      const written = members.map(([before, after, value], index) => `${before}"k${index}": ${value}${after}`);
      return `{${written.join(',')}${hasComma ? ',' : ''}${end}}`;
    });
  const commentsOf = (text) => text.match(/\/\* a|\/\/ [bc]/g);
  const valueIn = (text) => parse(text, [], { allowTrailingComma: true });
  const seeded = { seed: 1, numRuns: 500 };

  it('gains a key and loses it again, with every comment kept', () => {
    const property = fc.property(object, (text) => {
      const more = readJson(text).with(['new', 'list', 0], { a: 1 });
      expect(valueIn(more.text)).toEqual({ ...valueIn(text), new: { list: [{ a: 1 }] } });
      const again = more.without(['new']).text;
      expect([commentsOf(more.text), commentsOf(again)]).toEqual([commentsOf(text), commentsOf(text)]);
      expect(again.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    });
    fc.assert(property, seeded);
  });

  it('loses any one key and nothing else', () => {
    const property = fc.property(object, fc.nat(3), (text, index) => {
      const { [`k${index}`]: _, ...rest } = valueIn(text);
      const less = readJson(text).without([`k${index}`]).text;
      expect(valueIn(less)).toEqual(rest);
      expect(commentsOf(less)).toEqual(commentsOf(text));
    });
    fc.assert(property, seeded);
  });
});

describe("Codex's config.toml", () => {
  const [server] = partsOf('codex');

  it.each([
    '# Only a comment',
    'model = "a"\r\n\r\n[tui] # Mine\r\ntheme = \'dark\'\r\n',
    'notes = """\n[mcp_servers.verdict]\ncommand = \\"""\n"""\nraw = \'\'\'\n[mcp_servers.verdict]\'\'\'\'\n',
    'list = [\n  # [mcp_servers.verdict]\n  [1_000, 0x1F, -1.5e3],\n  { a.b = 1979-05-27 07:32:00Z },\n]\n',
    '[[hooks.Stop]]\nmatcher = ""\n[[hooks.Stop.hooks]]\na = 1\n[[hooks.Stop]]\nmatcher = ""\n[[hooks.Stop.hooks]]\na = 2\n',
    '[mcp_servers]\nother = { command = "x" }\n[projects."/a b/c.d"]\ntrust_level = "trusted"\n\n\n',
    'mcp_servers.other.command = "x"\n',
  ])('keeps %j', (text) => {
    const more = add(server, text);
    expect(more.startsWith(text)).toBe(true);
    expect(readToml(more).at(-2).path).toEqual(['mcp_servers', 'verdict', 'required']);
    expect(add(server, more)).toBe(more);
    expect(remove(server, more)).toBe(text);
  });

  it('mends a table that was written by hand, in place', () => {
    const text = [
      '[mcp_servers."verdict"] # By hand',
      'command = "node" # Version 20',
      'args = [',
      '  \'C:\\verdict\\dist\\cli.js\', "mcp",',
      ']',
      'tool_timeout_sec = 90',
      '',
      '[mcp_servers.verdict.env]',
      'A = "1"',
      '',
      '# About the next',
      '[tui]',
    ].join('\n');
    const mended = add(server, text);
    expect(mended).toMatch(
      /# By hand\ncommand = "sh" # Version 20\nargs = .*\ntool_timeout_sec = 90\nrequired = true\nenv_vars = .*\n\n\[mcp/,
    );
    expect(remove(server, mended)).toBe('# About the next\n[tui]');
  });

  it.each([
    ['a = "open\n', 'no closing quote'],
    ['a = "C:\\Users"', 'no valid escape'],
    ['a = 1 b = 2', 'Expected the end of the line'],
    ['a = [1\nb = 2', 'Expected a comma or "]"'],
    ['a = 01', 'Expected the end of the line'],
    ['[tui\n', 'Expected "]", but found nothing'],
    ['<<<<<<< HEAD\n', 'Expected a key'],
    ['a = 1\n"a" = 2', '"a" is defined twice'],
    ['[a]\n[b]\n[a]', '"a" is defined twice'],
    ['a = {}\n[a.b]', '"a" is defined twice'],
    ['a.b = 1\n[a]', '"a" is defined twice'],
    ['a = { b = 1, b = 2 }', '"b" is defined twice'],
    ['mcp_servers = {}', 'as a table of its own'],
    ['[mcp_servers]\nverdict.command = "x"', 'as a table of its own'],
    ['[mcp_servers.verdict]\nurl = "x"', 'does not run "verdict mcp"'],
  ])('is refused for %j', (text, reason) => {
    expect(() => add(server, text)).toThrow(reason);
  });
});

it('replaces the skill of another version', () => {
  const skill = partsOf('gemini').at(-1);
  expect(add(skill, sealed('Older words.\n'))).toBe(add(skill, ''));
});

it.each(Object.keys(AGENTS))('%s needs no sh on Windows, and each system takes over from the other', (agent) => {
  partsOf(agent, true).forEach((onWindows, index) => {
    const onUnix = partsOf(agent)[index];
    const text = add(onWindows, '');
    expect(text).not.toContain('"sh"');
    expect(contentOf(add(onWindows, add(onUnix, '')))).toEqual(contentOf(text));
    expect(add(onUnix, text)).toBe(add(onUnix, ''));
    expect(remove(onUnix, text)).toMatch(/^(?:\{\}\n)?$/);
  });
});
