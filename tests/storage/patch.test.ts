import fc from 'fast-check';
import { diff, patched } from '../../src/storage/record/patch';

const copy = (value) => JSON.parse(JSON.stringify(value));

const longText = fc
  .array(fc.nat(249), { maxLength: 6 })
  .map((marks) =>
    Array.from({ length: 250 }, (_, at) => (marks.includes(at) ? '#' : '.')).join(''),
  );

// Few keys and few values, so that two of these have much in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, '', 'a', false, null),
    longText,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'constructor', '1', '2'), tie('value')),
  ),
}));

test('a patch turns any JSON into any other, with its keys in order', () => {
  const property = fc.property(value, value, (a, b) => {
    const patch = diff(copy(a), b, true);
    const result = patch === undefined ? a : patched(copy(a), copy(patch));
    expect(JSON.stringify(result)).toBe(JSON.stringify(b));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('given a set of its own objects, a patch leaves all others as they were', () => {
  const property = fc.property(value, value, (a, b) => {
    const old = copy(a);
    const patch = diff(old, b, true);
    fc.pre(patch !== undefined);
    expect(JSON.stringify(patched(old, copy(patch), new Set()))).toBe(JSON.stringify(b));
    expect(JSON.stringify(old)).toBe(JSON.stringify(a));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('only what changed is kept, and an undefined field counts as absent', () => {
  expect(
    diff({ a: 1, b: { c: 2, d: 3 } }, { a: 1, b: { c: 0, d: undefined }, e: undefined }, true),
  ).toEqual({
    b: { c: 0, d: [] },
  });
});

test('a patch cannot reach a prototype', () => {
  const result = patched({}, JSON.parse('{"__proto__": {"hacked": 1}}'));
  expect([result.hacked, {}.hacked]).toEqual([undefined, undefined]);
});
