/** The commands that tell something or change a setting, and take no time. */
import { InputError } from '../core/input-error';
import { type Command, isCommand, wordFor } from '../presenter/keys/commands';
import { mapLines } from '../presenter/reports/report';
import { rulesText } from '../presenter/rules-text';
import {
  abilityArticle,
  aKind,
  articleText,
  boonArticle,
  figureParts,
  foldedText,
  heldAbilities,
  itemArticle,
  logOf,
  sentences,
  statusText,
  traitsAndStatuses,
} from '../presenter/words';
import { compendium } from '../presenter/words/compendium';
import type { KnownRun } from '../run/run';
import { saveAll } from '../storage';
import type { Handler } from './acting';
import { lookUp } from './compendium';
import type { PlainGame } from './game';
import { squareLines } from './risk';
import { changeSettings } from './settings';
import { surroundings } from './surroundings';
import { Farewell, quoted } from './talk';
import { examination, thingsKnown } from './things';

const LINES_RECALLED = 15;

function rulesLines(run: KnownRun): string[] {
  return rulesText(run)
    .replace(/\*\*/g, '')
    .replace(/^#+ *(.*?)\r?$/gm, '$1:')
    .replace(/\{(\w+)\}/g, (_, name: string) => `"${isCommand(name) ? wordFor(name) : name}"`)
    .replace(/\b([a-z]+(?: up)?) \("\1"\)/g, '"$1"')
    .split(/[\r\n]+/);
}

function tellStatus(game: PlainGame): void {
  const { run, talk } = game;
  const { content, view, setup } = run;
  const { player } = view;
  const figures = run.figures(player.id);
  const parts = figures ? figureParts(content, { ...figures, items: [] }) : [];
  const items = player.inventory.map((item) => articleText(itemArticle(content, item)));
  const abilities = heldAbilities(run).map(
    (it) => `Your ability ${articleText(abilityArticle(it))}`,
  );
  const load = player.weight === undefined ? '' : `, weighing ${player.weight}`;
  talk.say(
    sentences(`you are ${aKind(content, player.kind)}`, parts.join('; ')),
    ...traitsAndStatuses(content, player).map(statusText),
    ...abilities,
    ...(player.boons?.length
      ? ['Your boons:', ...player.boons.map((id) => articleText(boonArticle(content, id)))]
      : []),
    ...(items.length > 0 ? [`You carry${load}:`, ...items] : ['You carry nothing.']),
    `${content.name}, turn ${view.turn + 1}, seed ${setup.seed}`,
  );
}

export const INFORMATION: Partial<Record<Command, Handler>> = {
  status: tellStatus,
  threats: ({ run, talk }) => talk.say(...surroundings(run, 'full')),
  map: ({ run, talk }) => talk.say(...mapLines(run)),
  risk: ({ run, talk }) => talk.say(...squareLines(run)),
  rules: ({ run, talk }) => talk.say(...rulesLines(run)),
  compendium: ({ run, talk }, rest) => talk.say(...lookUp(compendium(run.content), rest)),
  examine(game, rest) {
    const inSight = thingsKnown(game.run).filter(({ remembered }) => !remembered);
    const nearest = inSight.find(({ view }) => view.foe) ?? inSight[0];
    const thing = rest ? game.thingCalled(rest) : nearest;
    game.talk.say(...(thing ? examination(game.run, thing) : ['Nothing is in sight.']));
  },
  history({ run, talk }) {
    const lines = logOf(run).slice(-LINES_RECALLED).map(foldedText);
    talk.say(...(lines.length > 0 ? lines : ['Nothing has happened yet.']));
  },
  night(game, rest) {
    const { nightMode } = game.run;
    if (!/^(on|off)?$/i.test(rest))
      throw new InputError(`night mode is on or off, not ${quoted(rest)}`);
    const on = rest ? rest.toLowerCase() === 'on' : nightMode;
    if (on === nightMode) game.talk.say(`Night mode is ${on ? 'on' : 'off'}.`);
    else game.act({ type: 'night', on });
  },
  async settings(game) {
    const { run, settings, talk } = game;
    const before = settings.values.night;
    await changeSettings(talk, settings);
    const on = settings.values.night ?? run.content.options.night?.default === true;
    if (run.facts.hasMap && settings.values.night !== before && on !== run.nightMode)
      game.act({ type: 'night', on });
  },
  async quit({ talk }) {
    const unsaved = saveAll();
    talk.say(...unsaved);
    if (unsaved.length === 0 || (await talk.confirm('Quit without saving?'))) throw new Farewell();
  },
};
