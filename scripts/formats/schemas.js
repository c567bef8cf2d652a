// Describes each stored format from its TypeScript types, so that no change to them goes unseen.
const path = require('node:path');
const ts = require('typescript');

const STORAGE = path.join(__dirname, '..', '..', 'src', 'storage');
const ROOTS = {
  save: ['records.ts', 'SaveRecords'],
  replay: ['records.ts', 'ReplayRecords'],
  scores: ['scores/result.ts', 'Result'],
  settings: ['settings-schema.ts', 'Settings'],
};

/** By structure alone: renaming a type or reordering its fields changes nothing. */
function describe(checker, type, within = []) {
  if (within.includes(type)) return `(as ${within.length - within.indexOf(type)} levels up)`;
  const inner = (part) => describe(checker, part, [...within, type]);
  if (type.isUnion()) {
    const members = [...new Set(type.types.map(inner))].sort();
    return members.join(members.join().length > 80 ? '\n| ' : ' | ');
  }
  if (checker.isTupleType(type)) return `[${checker.getTypeArguments(type).map(inner).join(', ')}]`;
  if (checker.isArrayType(type)) return `list of (${inner(checker.getTypeArguments(type)[0])})`;
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
    return checker.typeToString(type);
  const fields = [
    ...checker.getIndexInfosOfType(type).map((index) => `[name]: ${inner(index.type)}`),
    ...checker
      .getPropertiesOfType(type)
      .map((field) => `${field.name}: ${inner(checker.getTypeOfSymbol(field))}`),
  ].sort();
  const oneLine = `{ ${fields.join(', ')} }`;
  if (oneLine.length <= 80 && !oneLine.includes('\n')) return oneLine;
  return `{\n${fields.join('\n').replace(/^/gm, '  ')}\n}`;
}

function currentSchemas(roots = ROOTS) {
  const files = Object.values(roots).map(([file]) => path.resolve(STORAGE, file));
  const program = ts.createProgram(files, {
    strict: true,
    types: [],
    lib: ['lib.es5.d.ts'],
    module: ts.ModuleKind.Node16,
  });
  const checker = program.getTypeChecker();
  return Object.fromEntries(
    Object.entries(roots).map(([format, [, name]], index) => {
      const source = checker.getSymbolAtLocation(program.getSourceFile(files[index]));
      const root = checker.getExportsOfModule(source).find((symbol) => symbol.name === name);
      return [format, `${describe(checker, checker.getDeclaredTypeOfSymbol(root))}\n`];
    }),
  );
}

module.exports = { currentSchemas };
