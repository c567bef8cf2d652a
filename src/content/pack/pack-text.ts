/** Reads JSON with comments and trailing commas, and remembers each value's line and column. */
import { createScanner, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { quoted } from '../../core/suggest';
import type { Fault, Path } from '../schema/walk';
import { FileError, positionAt, SAVE_AS_UTF8, UNDECODED_CHARACTER } from '../text-file';

const MAX_DEPTH = 16;
const MAX_VALUES = 50_000;
const MAX_NAMES = 1000;
/** Only one fault is reported, so no more than this many are located in the text. */
const MAX_FAULTS_LOCATED = 200;
const LENIENT = { allowTrailingComma: true };
const RESERVED_NAMES = ['__proto__', 'constructor', 'prototype'];

const SYNTAX: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON; put names and text in straight double quotes (")',
  PropertyNameExpected: 'a name in double quotes should come here',
  ValueExpected: 'a value should come here',
  ColonExpected: 'a colon is missing before this',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'the pack has ended before this; look for a } too many',
  UnexpectedEndOfComment: 'this comment never ends; close it with */',
  UnexpectedEndOfString: 'this text never ends; close it with "',
  InvalidEscapeCharacter: 'a backslash in text must be written twice, as \\\\',
  InvalidCharacter: 'this text holds a tab or another control character; remove it',
};

/** Pasted text often brings a code fence, or spaces outside quotes that JSON does not know. */
const withPlainSpaces = (text: string): string =>
  text
    .replace(/^```\w*$/gm, (fence) => ' '.repeat(fence.length))
    .replace(
      /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\r\n]|\\.)*"?|([^\S\t\r\n ]|\u200b)/g,
      (all, odd) => (odd ? ' ' : all),
    );

export function pathText(path: Path): string {
  const step = (part: string | number): string =>
    typeof part === 'number'
      ? `[${part}]`
      : `.${/^[\w$+-]{1,40}$/.test(part) ? part : quoted(part)}`;
  return path.map(step).join('').replace(/^\./, '');
}

export class PackText {
  readonly value: unknown;
  private readonly root: Node;

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {
    const plain = withPlainSpaces(text);
    this.checkEncoding(plain);
    this.checkSize(plain);

    this.root =
      parseTree(plain, [], LENIENT) ??
      this.refuseAt(0, 'there is no pack here; one begins { "format": 2');
    this.value = this.valueOf(this.root);
  }

  /** Refuses with the first of the faults that lies in this text, or failing that the nearest. */
  refuse(faults: readonly Fault[]): never {
    const located = faults
      .slice(0, MAX_FAULTS_LOCATED)
      .map((fault) => ({ ...fault, ...this.locate(fault) }));
    const { offset, path, problem } = located.reduce((best, it) =>
      it.stepsMissing < best.stepsMissing ? it : best,
    );
    return this.refuseAt(offset, path.length > 0 ? `${pathText(path)}: ${problem}` : problem);
  }

  private refuseAt(offset: number, problem: string): never {
    throw new FileError(this.file, positionAt(this.text, offset), problem, 'bad-pack');
  }

  /** Bytes of another encoding do no harm in a comment, which the scanner passes over. */
  private checkEncoding(text: string): void {
    const scanner = createScanner(text, true);
    while (scanner.getPosition() < text.length) {
      scanner.scan();
      const start = scanner.getTokenOffset();
      const at = text.slice(start, scanner.getPosition()).search(UNDECODED_CHARACTER);
      if (at >= 0) this.refuseAt(start + at, SAVE_AS_UTF8);
    }
  }

  /** Runs before any tree is built, and stops at the first fault. */
  private checkSize(text: string): void {
    let [depth, values] = [0, 0];
    const count = (offset: number): void => {
      if (++values > MAX_VALUES) this.refuseAt(offset, `a pack holds at most ${MAX_VALUES} values`);
    };
    const open = (offset: number): void => {
      count(offset);
      if (++depth > MAX_DEPTH) this.refuseAt(offset, `a pack nests at most ${MAX_DEPTH} deep`);
    };
    const close = (): void => void depth--;
    visit(
      text,
      {
        onObjectBegin: open,
        onArrayBegin: open,
        onObjectEnd: close,
        onArrayEnd: close,
        onLiteralValue: (_, offset) => count(offset),
        onError: (code, offset) =>
          this.refuseAt(offset, SYNTAX[printParseErrorCode(code)] ?? 'this is not valid JSON'),
      },
      { ...LENIENT, allowEmptyContent: true },
    );
  }

  private valueOf(node: Node): unknown {
    const children = node.children ?? [];
    if (node.type === 'array') return children.map((child) => this.valueOf(child));
    if (node.type !== 'object') return node.value;
    if (children.length > MAX_NAMES)
      this.refuseAt(node.offset, `an object holds at most ${MAX_NAMES} names`);
    const object: Record<string, unknown> = {};
    for (const property of children) {
      const [{ value: key }, value] = property.children as [Node, Node];
      if (RESERVED_NAMES.includes(key)) {
        this.refuseAt(property.offset, `${quoted(key)} cannot be used as a name; choose another`);
      }
      if (Object.hasOwn(object, key)) {
        this.refuseAt(property.offset, `${quoted(key)} is given twice; keep one, or join them`);
      }
      object[key] = this.valueOf(value);
    }
    return object;
  }

  /** The deepest place on the path that the text has, and how many steps short of the end it is. */
  private locate({ path, inName }: Fault): { offset: number; stepsMissing: number } {
    let node = this.root;
    for (const [index, step] of path.entries()) {
      const next =
        node.type === 'array'
          ? node.children?.[Number(step)]
          : node.children?.find(({ children }) => children?.[0]?.value === step)?.children?.[1];
      if (!next) return { offset: nameOf(node).offset, stepsMissing: path.length - index };
      node = next;
    }
    return { offset: (inName ? nameOf(node) : node).offset, stepsMissing: 0 };
  }
}

const nameOf = (node: Node): Node => (node.parent?.type === 'property' ? node.parent : node);
