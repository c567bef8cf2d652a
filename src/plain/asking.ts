/** The commands that take no time. */
import { InputError } from '../core/input-error';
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
import type { KnownRun } from '../run/run';
import { saveAll } from '../storage';
import type { PlainCommand, PlainGame } from './command';
import { changeSettings } from './settings';
import { surroundings } from './surroundings';
import { Farewell, quoted, WORDS_FOR_BACK } from './talk';
import { examination, thingsKnown } from './things';

const LINES_RECALLED = 15;
const isMapped = (run: KnownRun): boolean => run.facts.hasMap;

/** The rules pages name commands as the full screen knows them. */
const WORDS_FOR_KEYS: Partial<Record<string, string>> = {
  pickup: 'pick up',
  fightOn: 'fight',
  threats: 'survey',
  interact: 'enter',
  setDown: 'set down',
  ability2: 'ability NAME',
  ability3: 'b NAME',
  ability4: 'b NAME',
  ability5: 'b NAME',
};

function rulesLines(run: KnownRun): string[] {
  return rulesText(run)
    .replace(/\*\*/g, '')
    .replace(/^#+ *(.*?)\r?$/gm, '$1:')
    .replace(/\{(\w+)\}/g, (_, name: string) => `"${WORDS_FOR_KEYS[name] ?? name}"`)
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

export const QUESTIONS: PlainCommand[] = [
  {
    names: ['survey', 'v'],
    synonyms: ['where', 'threats'],
    about: 'tell where you are, and what you know of around you',
    run: ({ run, talk }) => talk.say(...surroundings(run, 'full')),
  },
  {
    names: ['examine', 'c', 'odds', ';'],
    takes: '[THING]',
    about: 'describe a thing, with all the odds: the nearest foe, unless you name one',
    run(game, rest) {
      const inSight = thingsKnown(game.run).filter(({ remembered }) => !remembered);
      const nearest = inSight.find(({ view }) => view.foe) ?? inSight[0];
      const thing = rest ? game.thingCalled(rest) : nearest;
      game.talk.say(...(thing ? examination(game.run, thing) : ['Nothing is in sight.']));
    },
  },
  {
    names: ['status', 'me'],
    synonyms: ['stats', 'score'],
    about: 'tell your figures and your items',
    run: tellStatus,
  },
  {
    names: ['map'],
    synonyms: ['legend'],
    about: 'draw the map in characters',
    needs: isMapped,
    run: ({ run, talk }) => talk.say(...mapLines(run)),
  },
  {
    names: ['messages', 'm', 'log'],
    synonyms: ['history'],
    about: 'repeat the latest messages',
    run({ run, talk }) {
      const lines = logOf(run).slice(-LINES_RECALLED).map(foldedText);
      talk.say(...(lines.length > 0 ? lines : ['Nothing has happened yet.']));
    },
  },
  {
    names: ['night'],
    takes: '[on or off]',
    about: 'switch night mode for this run, which marks its score',
    needs: isMapped,
    run(game, rest) {
      const { nightMode } = game.run;
      if (!/^(on|off)?$/i.test(rest))
        throw new InputError(`night mode is on or off, not ${quoted(rest)}`);
      const on = rest ? rest.toLowerCase() === 'on' : nightMode;
      if (on === nightMode) game.talk.say(`Night mode is ${on ? 'on' : 'off'}.`);
      else game.act({ type: 'night', on });
    },
  },
  {
    names: ['settings'],
    synonyms: ['options'],
    about: 'change the settings for all games',
    async run(game) {
      const { run, settings, talk } = game;
      const before = settings.values.night;
      await changeSettings(talk, settings);
      const on = settings.values.night ?? run.content.options.night?.default === true;
      if (run.facts.hasMap && settings.values.night !== before && on !== run.nightMode)
        game.act({ type: 'night', on });
    },
  },
  {
    names: ['rules'],
    about: 'tell the rules',
    run: ({ run, talk }) => talk.say(...rulesLines(run)),
  },
  {
    names: ['quit', 'q', 'save'],
    synonyms: ['exit'],
    about: 'save and leave',
    async run({ talk }) {
      const unsaved = saveAll();
      talk.say(...unsaved);
      if (unsaved.length === 0 || (await talk.confirm('Quit without saving?')))
        throw new Farewell();
    },
  },
];

/** Where looking and listing are not actions of the game, their words still do what one expects. */
export const STAND_INS: PlainCommand[] = [
  {
    names: ['look', 'l'],
    about: 'the same as survey',
    needs: (run) => !run.knows('look'),
    run: ({ run, talk }) => talk.say(...surroundings(run, 'full')),
  },
  {
    names: ['inventory', 'i'],
    about: 'the same as status',
    needs: (run) => !run.knows('inventory'),
    run: tellStatus,
  },
  {
    names: [],
    synonyms: [...WORDS_FOR_BACK, 'undo', 'menu'],
    about: 'say that there is no going back',
    run: ({ talk }) =>
      talk.say(
        'No question is open, and a move cannot be taken back. Type quit to save and leave.',
      ),
  },
];
