/** Whether a campaign's floors and set pieces can be drawn, and the floors that it names exist. */
import { quoted, unknown } from '../../core/suggest';
import type { CampaignDef, FloorDef, SetPieceDef } from '../../engine/defs/campaign';
import { type Content, entry, isStairs } from '../../engine/defs/content';
import { BoardError, layOut } from '../board';
import type { Fault, Path } from './walk';

function* floorFaults({ tiles }: Content, floor: FloorDef, path: Path): Generator<Fault> {
  for (const field of ['ground', 'wall', 'obstacle'] as const) {
    const tile = entry(tiles, floor[field]);
    const mustBlock = field !== 'ground';
    if (!tile)
      yield { path: [...path, field], problem: unknown('tile', floor[field], Object.keys(tiles)) };
    else if (Boolean(tile.blocksWalking) !== mustBlock)
      yield {
        path: [...path, field],
        problem: `must be a tile that ${mustBlock ? 'cannot' : 'can'} be walked on, unlike ${quoted(tile.name)}`,
      };
  }
}

function* branchFaults(content: Content, { floors, branches = {} }: CampaignDef): Generator<Fault> {
  const taken = new Set(floors.map(({ name }) => name));
  for (const [id, floor] of Object.entries(branches)) {
    const path = ['campaign', 'branches', id];
    yield* floorFaults(content, floor, path);
    if (floor.depth >= floors.length)
      yield {
        path: [...path, 'depth'],
        problem: `must be from 2 to ${floors.length - 1}, since the stairs fork to no other depth`,
      };
    if (taken.has(floor.name))
      yield {
        path: [...path, 'name'],
        problem: `another floor is called ${quoted(floor.name)}; choose another name`,
      };
    taken.add(floor.name);
  }
}

function pieceProblem(content: Content, piece: SetPieceDef): string | undefined {
  try {
    const { player, width, height, placements } = layOut(piece, content, []);
    if (placements.some(({ kind }) => isStairs(content, kind)))
      return 'a set piece cannot hold stairs';
    const isOnEdge = [0, width - 1].includes(player.x) || [0, height - 1].includes(player.y);
    return isOnEdge ? undefined : 'the @ is the way in, so it must be on an edge';
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return error.message;
  }
}

export function* campaignFaults(content: Content): Generator<Fault> {
  const { campaign } = content;
  if (!campaign) return;
  yield* branchFaults(content, campaign);
  for (const [id, piece] of Object.entries(campaign.setPieces ?? {})) {
    const problem = pieceProblem(content, piece);
    if (problem) yield { path: ['campaign', 'setPieces', id, 'rows'], problem };
  }
}

/** The floors that a pack's own twists, rewards, set pieces and groups name. It may rename a shipped floor. */
export function* floorNameFaults(old: Content, { campaign }: Content): Generator<Fault> {
  const namesIn = (it: CampaignDef | undefined): string[] =>
    [...(it?.floors ?? []), ...Object.values(it?.branches ?? {})].map(({ name }) => name);
  const [names, former] = [namesIn(campaign), namesIn(old.campaign)];
  for (const table of ['twists', 'rewards', 'setPieces', 'groups'] as const) {
    const field = table === 'groups' ? 'floors' : table === 'setPieces' ? 'onlyOn' : 'notOn';
    type Named = Partial<Record<typeof field, string[]>>;
    for (const [id, def] of Object.entries<object>(campaign?.[table] ?? {})) {
      for (const [index, name] of ((def as Named)[field] ?? []).entries()) {
        if (!names.includes(name) && !former.includes(name))
          yield {
            path: ['campaign', table, id, field, index],
            problem: unknown('floor', name, names),
          };
      }
    }
  }
}
