import { byId } from '../../core/entity-store';
import { InputError } from '../../core/input-error';
import { isRecord } from '../../core/plain-data';
import { type Content, entry } from '../../engine/defs/content';
import type { Intent, KnownMap } from '../../engine/view';
import { intentsOf } from '../../run/forecast/intents';
import { riskOf } from '../../run/forecast/risk';
import { readAction } from '../../run/read-action';
import { Run } from '../../run/run';
import { GAME_IDS, gameContent, packNotes } from '../../run/setup/games';
import { type Fields, readReset } from './read-reset';

const PROTOCOL = 1;
const EDITIONS = { descent: [2] };
export const MAX_LINE_BYTES = 1024 * 1024;

function terrainOf(map: KnownMap): string[] {
  const { width, height } = map.grid;
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let x = 0; x < width; x++) {
      const tile = map.tile(x, y);
      row += tile ? (tile.blocksWalking ? '#' : '.') : ' ';
    }
    return row;
  });
}

/** The view as a program gets it: sensed foes are among the entities, and each foe has its intent. */
function viewOf(run: Run): object {
  if (!run.facts.showsIntents) return run.view;
  const { sensed = [], ...view } = run.view;
  const intents = intentsOf(run);
  const entities = [...view.entities, ...sensed].sort(byId).map((it) => {
    const intent = intents.get(it.id);
    return intent ? { ...it, intent: intentFields(intent) } : it;
  });
  return { ...view, entities };
}

function intentFields({ type, attack, on, certain, bound, ...harm }: Intent): object {
  const { hit, health, resolve, kills } = harm;
  const figures = { hit, worst: health + resolve, health, resolve, kills, bound };
  return { type, certain, attack, on, ...(type === 'attack' && figures) };
}

function parse(line: string | undefined): Fields {
  if (line === undefined)
    throw new InputError(`a request is at most ${MAX_LINE_BYTES} bytes`, 'line-too-long');
  let request: unknown;
  try {
    // Trimming drops a byte-order mark too.
    request = JSON.parse(line.trim());
  } catch (error) {
    throw new InputError(`not JSON: ${(error as Error).message.slice(0, 200)}`, 'bad-json');
  }
  if (isRecord(request)) return request;
  throw new InputError('a request is a JSON object, as in {"op":"hello"}', 'bad-request');
}

/** One client's conversation. A request that fails changes nothing. */
export class Protocol {
  private run: Run | undefined;

  constructor(private readonly contentOf: (game: string) => Content = gameContent) {}

  private readonly ops: Record<string, (request: Fields) => object> = {
    hello: () => ({ ok: true, protocol: PROTOCOL, games: GAME_IDS, editions: EDITIONS }),
    reset: (request) => {
      const wanted = readReset(request);
      this.run = Run.start({ ...wanted, content: this.contentOf(wanted.game) });
      const notes = packNotes(this.run.content, wanted.board);
      return { ok: true, view: viewOf(this.run), ...(notes.length > 0 && { notes }) };
    },
    act: (request) => {
      const action = readAction(request.action);
      const run = this.startedRun();
      if (run.view.ending) throw new InputError('the run is over; send a reset', 'no-run');
      run.act(action);
      return { ok: true, view: viewOf(run) };
    },
    observe: () => {
      const run = this.startedRun();
      const { map } = run;
      // Events are those since the request, and looking causes none.
      const still = { ...viewOf(run), events: [] };
      const [terrain, remembered] = [terrainOf(map), map.remembered()];
      return { ok: true, view: still, terrain, remembered, route: run.route() };
    },
    odds: ({ target }) => {
      const odds = this.startedRun().odds(typeof target === 'number' ? target : NaN);
      if (odds) return { ok: true, odds };
      throw new InputError('"target" must be the id of a foe in sight', 'bad-target');
    },
    risk: () => {
      const run = this.startedRun();
      if (run.facts.hasMap) return { ok: true, risk: riskOf(run) };
      throw new InputError(`${run.content.name} has no map: ask for "odds"`, 'bad-op');
    },
  };

  /** The reply to a line, with its newline; nothing for a blank one. Undefined is an over-long line. */
  reply(line: string | undefined): string {
    if (line?.trim() === '') return '';
    return `${JSON.stringify(this.answer(line))}\n`;
  }

  private answer(line: string | undefined): object {
    try {
      const request = parse(line);
      const { op } = request;
      const perform = typeof op === 'string' ? entry(this.ops, op) : undefined;
      if (perform) return perform(request);
      const named = typeof op === 'string' ? `unknown op ${JSON.stringify(op.slice(0, 40))}: ` : '';
      throw new InputError(
        `${named}"op" must be one of ${Object.keys(this.ops).join(', ')}`,
        'bad-op',
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ok: false, error: { code: error.code, message: error.message } };
    }
  }

  private startedRun(): Run {
    if (this.run) return this.run;
    throw new InputError('no run has been started; send a reset', 'no-run');
  }
}
