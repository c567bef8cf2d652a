// Reads and edits the text of settings.json, which may hold comments and trailing commas.
import type { Node, ParseError } from 'jsonc-parser';
import { SAVE_AS_UTF8, UNDECODED_CHARACTER } from '../../content/text-file';
import { isRecord, isSameData } from '../../core/plain-data';

const jsonc = (): typeof import('jsonc-parser') => require('jsonc-parser');
const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

/** All that can be made out of the text, and what is wrong with it if anything is. */
export function parseSettingsText(text: string): {
  stored: Record<string, unknown>;
  fault?: string;
} {
  let value: unknown;
  const errors: ParseError[] = [];
  try {
    // Most files are plain JSON, and the start is quicker without the lenient parser.
    value = JSON.parse(text);
  } catch {
    try {
      value = jsonc().parse(text, errors, LENIENT) ?? {};
    } catch {
      return { stored: {}, fault: 'it is nested too deeply' };
    }
  }
  const stored = isRecord(value) ? value : {};
  // Even in a comment: writing the file back would lose the bytes that could not be read.
  if (UNDECODED_CHARACTER.test(text)) return { stored, fault: SAVE_AS_UTF8 };
  if (errors[0]) {
    const lines = text.slice(0, errors[0].offset).split(/\r\n?|\n/);
    const what = jsonc()
      .printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&');
    const place = `line ${lines.length}, column ${(lines.at(-1) ?? '').length + 1}`;
    return { stored, fault: `${what.toLowerCase()} at ${place}` };
  }
  return isRecord(value) ? { stored } : { stored, fault: 'it should hold settings in braces' };
}

/** Of two properties with one name the last is the one in force, so it is the one to edit. */
function find(text: string, path: string[]): Node | undefined {
  let node = jsonc().parseTree(text, [], LENIENT);
  for (const name of path) {
    const properties = node?.type === 'object' ? node.children : undefined;
    node = properties?.findLast((property) => property.children?.[0]?.value === name)
      ?.children?.[1];
  }
  return node;
}

function edit(text: string, path: string[], value: unknown): string {
  const node = find(text, path);
  // An unset value is written as null: removing its property would take comments with it.
  if (node) {
    return (
      text.slice(0, node.offset) +
      JSON.stringify(value ?? null) +
      text.slice(node.offset + node.length)
    );
  }
  if (value === undefined) return text;
  const parent = find(text, path.slice(0, -1));
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  if (!parent) return edit(`${text}${text && eol}{${eol}}${eol}`, path, value);

  // The new property goes on a line of its own, after any comment on the one before.
  const close = parent.offset + parent.length - 1;
  const last = parent.children?.at(-1);
  const lastEnd = last ? last.offset + last.length : parent.offset + 1;
  const tail = text.slice(lastEnd, close).trimEnd();
  const comma = last && !jsonc().stripComments(tail).includes(',') ? ',' : '';
  const indent = (depth: number): string => eol + '  '.repeat(depth);
  const property = `${JSON.stringify(path.at(-1))}: ${JSON.stringify(value)}`;
  const added = indent(path.length) + property + indent(path.length - 1);
  return text.slice(0, lastEnd) + comma + tail + added + text.slice(close);
}

/** The text with one setting changed from `old` to `value`. In a table, only what differs changes. */
export function withValue(text: string, name: string, old: unknown, value: unknown): string {
  if (!isRecord(old) || !isRecord(value)) return edit(text, [name], value);
  let edited = find(text, [name])?.type === 'object' ? text : edit(text, [name], {});
  for (const key of Object.keys({ ...old, ...value })) {
    if (isSameData(old[key], value[key])) continue;
    edited = edit(edited, [name, key], value[key]);
  }
  return edited;
}
