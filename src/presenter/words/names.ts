import { readAsset } from '../../content/assets';
import { type Content, entry, kindDef, tileSymbol } from '../../engine/defs/content';
import type { TileDef } from '../../engine/defs/ground';
import type { KindDef } from '../../engine/defs/kinds';

interface Names {
  /** Last words of names that take no "a". */
  uncounted: string[];
  verbs: Record<string, string>;
  /** What each ability does, in a word or two, by its name. */
  abilities: Record<string, string>;
}

let names: Names | undefined;
const namesAsset = (): Names => (names ??= readAsset<Names>('words', 'names.json'));

const fromId = (id: string): string => id.replaceAll('-', ' ');

const tileCalled = (content: Content, kind: string): TileDef | undefined =>
  entry(content.tiles, tileSymbol(content, kind) ?? '');

/** A kind, or else the tile of that id. */
export const namedDef = (content: Content, kind: string): KindDef | TileDef | undefined =>
  kindDef(content, kind) ?? tileCalled(content, kind);

/** An elite's traits come first: "swift fiery orc". */
export function kindName(content: Content, kind: string, elite: readonly string[] = []): string {
  const traits = elite.map((id) => entry(content.perks, id)?.name ?? fromId(id));
  return [...traits, namedDef(content, kind)?.name ?? fromId(kind)].join(' ');
}

const VOWEL_SOUND =
  /^(?:(?!uni(?![mn])|u[rst][aeiou]|eu|ewe|onc?e\b)[aeiou]|hour|heir|honou?r|honest)/i;

const takesNoArticle = ({ creatures }: Content, kind: string, name: string): boolean =>
  /^(the|an?) /i.test(name) || entry(creatures, kind)?.named === true;

/** "an orc", "plate armour", "RAID", "the Torch of Discovery". */
export function aKind(content: Content, kind: string, elite?: readonly string[]): string {
  const name = kindName(content, kind, elite);
  const isGround =
    entry(content.materials, kind) || (!kindDef(content, kind) && /[^s]s$/.test(name));
  const isUncounted =
    isGround || namesAsset().uncounted.includes(name.slice(name.lastIndexOf(' ') + 1));
  if (takesNoArticle(content, kind, name) || isUncounted || /^[A-Z]{2,}$/.test(name)) return name;
  if (/^[A-Z][a-z]*( of .*)?$/.test(name)) return `the ${name}`;
  return `${VOWEL_SOUND.test(name) ? 'an' : 'a'} ${name}`;
}

export function theKind(content: Content, kind: string, elite?: readonly string[]): string {
  const name = kindName(content, kind, elite);
  return takesNoArticle(content, kind, name) ? name : `the ${name}`;
}

export function attackName(content: Content, attack: string): string {
  return entry(content.attacks, attack)?.name ?? fromId(attack);
}

/** The name of the game's spray: its attack that leaves a mist. */
export function sprayName(content: Content): string {
  return Object.values(content.attacks).find(({ mist }) => mist)?.name ?? 'spray';
}

/** One word for what the attack key does: "hit", "stomp", "shoot". */
export function attackLabel(attack: string): string {
  return entry(namesAsset().verbs, attack) ?? fromId(attack);
}

/** "extra actions", for an ability whose name does not say what it does. */
export const abilityGist = (name: string): string | undefined =>
  entry(namesAsset().abilities, name);

export const traitName = fromId;

/** "a, b and c" */
export function listOf(parts: readonly string[], joiner = 'and'): string {
  return parts.length < 2
    ? parts.join('')
    : `${parts.slice(0, -1).join(', ')} ${joiner} ${parts.at(-1)}`;
}

/** "1 square", "3 enemies" */
export function counted(count: number, noun: string): string {
  return `${count} ${count === 1 ? noun : `${noun.replace(/(?<![aeiou])y$/, 'ie')}s`}`;
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}

/** "2 to 5", or "3" where both ends are the same. */
export function rangeText([least, most]: readonly [number, number], joiner = ' to '): string {
  return least === most ? `${least}` : `${least}${joiner}${most}`;
}
