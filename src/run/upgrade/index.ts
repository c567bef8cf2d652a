/** Brings a stored run up to today's rules. docs/contributing/formats.md says what becomes of what. */
import { resolveOptions } from '../../content/options';
import { successorOf } from '../../content/successors';
import { InputError } from '../../core/input-error';
import { copyOf } from '../../core/plain-data';
import type { Content, Options, OptionValue } from '../../engine/defs/content';
import { gameById } from '../../games/catalogue';
import { Run, type RunSetup, type RunState } from '../run';
import { gameContent, packNotes } from '../setup/games';
import { upgradeEntities } from './entities';
import { IdChanges } from './id-changes';
import { upgradeLevel } from './level';
import { upgradePlayer } from './player';
import { upgradeChronicle, upgradeProgress } from './progress';

export interface PlayedRun {
  setup: RunSetup;
  state: RunState;
  /** What it was played with. Only its packs, and the names and worth of things, are read. */
  content: Content;
}

/** A replay's viewer upgrades one position after another, and laying packs is slow. */
const laid = new WeakMap<object, { today: Content; content: Content }>();

function withPacks(game: string, today: Content, { packs }: Content): Content {
  if (!packs) return today;
  const known = laid.get(packs);
  if (known?.today === today) return known.content;
  const { applyValidParts } =
    require('../../content/pack/apply-pack') as typeof import('../../content/pack/apply-pack');
  const content = packs.reduce((under, pack) => applyValidParts(game, under, pack), today);
  laid.set(packs, { today, content });
  return content;
}

function upgradeOptions(old: Options, ids: IdChanges): Options {
  const { content } = ids;
  const valueOf = (name: string, value: OptionValue): OptionValue | undefined => {
    const type = content.options[name]?.type;
    const written = String(value);
    if (type === 'creature') return ids.current('creatures', written);
    if (type !== 'boons' && type !== 'relics')
      return successorOf(content, [name], written) ?? value;
    return written
      .split(',')
      .flatMap((id) => ids.current(type === 'boons' ? 'perks' : 'items', id) ?? [])
      .join();
  };
  const options = { ...resolveOptions(content) };
  for (const [name, value] of Object.entries(old)) {
    if (!content.options[name]) continue;
    try {
      options[name] = resolveOptions(content, { [name]: valueOf(name, value) })[name] ?? value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The edition only labels scores, so there is nothing to tell.
      if (name !== 'edition') ids.tell(`The option ${name} is now ${options[name]}.`);
    }
  }
  return options;
}

/**
 * The run under today's rules, and sentences that tell the player what became of anything that is
 * gone. A run that needs no change comes back as it was, with no notes. `played` is not changed.
 */
export function upgradeRun(
  played: PlayedRun,
  today: Content = gameContent(played.setup.game),
): { run: Run; notes: string[] } {
  const content = withPacks(played.setup.game, today, played.content);
  const ids = new IdChanges(played.content, content);
  const state = copyOf(played.state);
  const options = upgradeOptions(played.setup.options, ids);

  upgradeLevel(state, ids);
  upgradeEntities(state, ids, gameById(played.setup.game).playerKind(options));
  upgradeProgress(state, ids);
  upgradeChronicle(state.chronicle, ids);

  const hadBoons = played.state.progress.boonSeed !== undefined;
  const run = Run.restore({ ...played.setup, options }, content, state, (world) =>
    upgradePlayer(world, ids, hadBoons),
  );
  const told = packNotes(played.content);
  return {
    run,
    notes: [...ids.notes, ...packNotes(content).filter((note) => !told.includes(note))],
  };
}
