// Describes each stored format from its TypeScript types, so that no change to them goes unseen.
import * as path from 'node:path';
import ts from 'typescript';

const STORAGE = path.join(__dirname, '..', '..', 'src', 'storage');
const ROOTS: Record<string, [file: string, type: string]> = {
  save: ['record/record-types.ts', 'Lines'],
  replay: ['record/record-types.ts', 'Lines'],
  scores: ['record/record-types.ts', 'Result'],
  settings: ['settings/schema.ts', 'Settings'],
};

/** These fields of a record change with the rules, and the format does not change with them. */
const OF_THE_RULES = ['action', 'events'];

/** By structure alone: renaming a type or reordering its fields changes nothing. */
function describe(checker: ts.TypeChecker, type: ts.Type, within: ts.Type[] = []): string {
  if (within.includes(type)) return `(as ${within.length - within.indexOf(type)} levels up)`;
  const inner = (part: ts.Type): string => describe(checker, part, [...within, type]);
  if (type.isUnion()) {
    const members = [...new Set(type.types.map(inner))].sort();
    return members.join(members.join().length > 80 ? '\n| ' : ' | ');
  }
  const elements = (): string =>
    checker
      .getTypeArguments(type as ts.TypeReference)
      .map(inner)
      .join(', ');
  if (checker.isTupleType(type)) return `[${elements()}]`;
  if (checker.isArrayType(type)) return `list of (${elements()})`;
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
    return checker.typeToString(type);
  const fields = [
    ...checker.getIndexInfosOfType(type).map((index) => `[name]: ${inner(index.type)}`),
    ...checker
      .getPropertiesOfType(type)
      .filter(({ name }) => within.length === 0 || !OF_THE_RULES.includes(name))
      .map((field) => `${field.name}: ${inner(checker.getTypeOfSymbol(field))}`),
  ].sort();
  const oneLine = `{ ${fields.join(', ')} }`;
  if (oneLine.length <= 80 && !oneLine.includes('\n')) return oneLine;
  return `{\n${fields.join('\n').replace(/^/gm, '  ')}\n}`;
}

export function currentSchemas(roots = ROOTS): Record<string, string> {
  const files = Object.values(roots).map(([file]) => path.resolve(STORAGE, file));
  const program = ts.createProgram(files, {
    strict: true,
    types: [],
    lib: ['lib.es5.d.ts'],
    module: ts.ModuleKind.Node16,
  });
  const checker = program.getTypeChecker();
  return Object.fromEntries(
    Object.entries(roots).map(([format, [file, name]]) => {
      const source = program.getSourceFile(path.resolve(STORAGE, file));
      const exported = source && checker.getSymbolAtLocation(source);
      const root = exported && checker.tryGetMemberInModuleExports(name, exported);
      if (!root) throw new Error(`${file} does not export ${name}`);
      return [format, `${describe(checker, checker.getDeclaredTypeOfSymbol(root))}\n`];
    }),
  );
}
