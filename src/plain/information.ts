/** The commands that tell something or change a setting, and take no time. */
import { InputError } from '../core/input-error';
import { type Command, isCommand, wordFor } from '../presenter/keys/commands';
import { mapLines } from '../presenter/reports/report';
import { rulesText } from '../presenter/rules-text';
import {
  abilityArticle,
  aKind,
  type Article,
  articleHeading,
  articleText,
  bodyLines,
  boonArticle,
  figureParts,
  foldedText,
  heldAbilities,
  itemArticle,
  listOf,
  logOf,
  sentences,
  statusText,
  traitsAndStatuses,
} from '../presenter/words';
import { type Chapter, compendium } from '../presenter/words/compendium';
import { routeLines } from '../presenter/words/route';
import type { KnownRun } from '../run/run';
import { saveAll } from '../storage';
import type { Handler } from './acting';
import type { PlainGame } from './game';
import { chosenFrom, QuitSignal, quoted } from './prompter';
import { changeSettings } from './settings';
import { squareLines, surroundings } from './surroundings';
import { examination, thingsKnown } from './things';

function articleLines(article: Article): string[] {
  const [description, ...facts] = bodyLines(article);
  return [`${articleHeading(article)}: ${description}`, ...facts];
}

/** Beyond this many, articles that fit a name are listed and not told. */
const MOST_TOLD = 3;

function lookUp(chapters: readonly Chapter[], wanted: string): string[] {
  const listed = (articles: readonly Article[]): string => listOf(articles.map(({ name }) => name));
  const next = 'Type compendium and one of these.';
  if (!wanted)
    return [
      `The compendium has ${listOf(chapters.map(({ name }) => name.toLowerCase()))}.`,
      'Type compendium and one of these, or any name.',
    ];
  const entries = [...chapters, ...chapters.flatMap(({ articles }) => articles)];
  const found = chosenFrom(
    entries.map((it) => ({ names: [it.name], it })),
    wanted,
  ).map(({ it }) => it);
  if (found.length === 0 || /^\d/.test(wanted))
    throw new InputError(
      `the compendium has no ${quoted(wanted)}: type compendium for its chapters`,
    );
  if (found.length > MOST_TOLD)
    return [
      `That could be ${listOf(
        found.map(({ name }) => name),
        'or',
      )}.`,
      next,
    ];
  return found.flatMap((it) =>
    'articles' in it ? [`${it.name}: ${listed(it.articles)}.`, next] : articleLines(it),
  );
}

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
  const { run, prompter } = game;
  const { content, view, setup } = run;
  const { player } = view;
  const figures = run.figures(player.id);
  const parts = figures ? figureParts(content, { ...figures, items: [] }) : [];
  const items = player.inventory.map((item) => articleText(itemArticle(content, item)));
  const abilities = heldAbilities(run).map(
    (it) => `Your ability ${articleText(abilityArticle(it))}`,
  );
  const load = player.weight === undefined ? '' : `, weighing ${player.weight}`;
  prompter.say(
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
  threats: ({ run, prompter }) => prompter.say(...surroundings(run, 'full')),
  map: ({ run, prompter }) => prompter.say(...mapLines(run)),
  risk: ({ run, prompter }) => prompter.say(...squareLines(run)),
  route: ({ run, prompter }) => prompter.say(...routeLines(run)),
  rules: ({ run, prompter }) => prompter.say(...rulesLines(run)),
  compendium: ({ run, prompter }, rest) => prompter.say(...lookUp(compendium(run.content), rest)),
  examine(game, rest) {
    const inSight = thingsKnown(game.run).filter(({ remembered }) => !remembered);
    const nearest = inSight.find(({ view }) => view.foe) ?? inSight[0];
    const thing = rest ? game.thingCalled(rest) : nearest;
    game.prompter.say(...(thing ? examination(game.run, thing) : ['Nothing is in sight.']));
  },
  history({ run, prompter }) {
    const lines = logOf(run).slice(-LINES_RECALLED).map(foldedText);
    prompter.say(...(lines.length > 0 ? lines : ['Nothing has happened yet.']));
  },
  night(game, rest) {
    const { nightMode } = game.run;
    if (!/^(on|off)?$/i.test(rest))
      throw new InputError(`night mode is on or off, not ${quoted(rest)}`);
    const on = rest ? rest.toLowerCase() === 'on' : nightMode;
    if (on === nightMode) game.prompter.say(`Night mode is ${on ? 'on' : 'off'}.`);
    else game.act({ type: 'night', on });
  },
  async settings(game) {
    const { run, settings, prompter } = game;
    const before = settings.values.night;
    await changeSettings(prompter, settings);
    const on = settings.values.night ?? run.content.options.night?.default === true;
    if (run.facts.hasMap && settings.values.night !== before && on !== run.nightMode)
      game.act({ type: 'night', on });
  },
  async quit({ prompter }) {
    const unsaved = saveAll();
    prompter.say(...unsaved);
    if (unsaved.length === 0 || (await prompter.confirm('Quit without saving?')))
      throw new QuitSignal();
  },
};
