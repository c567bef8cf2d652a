import { cycled } from '../../../core/cycled';
import { directionOf } from '../../../presenter/keys/commands';
import { isIn, ranked, SCORE_TABLES, type ScoreTable } from '../../../presenter/reports/ranking';
import { gameName, tableName } from '../../../presenter/reports/result-words';
import { MARK_NOTE, replayTable, scoreTable } from '../../../presenter/reports/tables';
import { GAME_IDS, gameFacts } from '../../../run/setup/games';
import {
  isFirstEdition,
  type ListedReplay,
  listReplays,
  readScores,
  type Result,
  type Score,
} from '../../../storage';
import type { App, Screen } from '../../kit/app';
import { BLANK_ROW, type Row, span } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { notifyOfProblems } from '../../kit/widgets/dialog';
import { type Element, group } from '../../kit/widgets/elements';
import { type Hint, keyHint, tabSpans } from '../../kit/widgets/hint-row';
import { frame } from '../../kit/widgets/panel';
import { type Page, RunList } from './run-list';
import { statisticsPage } from './statistics-page';

const TABS = ['High scores', 'Statistics', 'Replays'] as const;
type Tab = (typeof TABS)[number];

const ALL_GAMES = '';
const TABLES = new Map(SCORE_TABLES.map((table) => [table.mode ?? table.game, table]));
const MAX_SCORES = 100;

const tableOf = (choice: string): ScoreTable => TABLES.get(choice) ?? { game: choice };

function nameOf(choice: string): string {
  if (choice === ALL_GAMES) return 'All';
  const { game, mode } = tableOf(choice);
  return (mode && gameFacts(game).mode?.short) ?? gameName(game);
}

/** High scores, statistics and replays: a tab for each, and within it a game. */
class RecordsScreen implements Screen {
  private tab: Tab = 'High scores';
  /** Scores are always those of one game. The other tabs start with them all. */
  private readonly games: Record<Tab, string>;
  private hideChanged = false;
  /** Whether the Descent's table is release 1.0's. It starts so if the latest score is from there. */
  private showsFirstEdition: boolean;
  private replays?: ListedReplay[];
  private cachedPage?: { key: string; page: Page };

  constructor(
    private readonly app: App,
    private readonly scores: readonly Score[],
  ) {
    const last = scores.findLast(({ game }) => GAME_IDS.includes(game));
    const latest = [last?.mode, last?.game, GAME_IDS[0]].find((key) => key && TABLES.has(key));
    this.showsFirstEdition = last !== undefined && isFirstEdition(last);
    this.games = { 'High scores': latest ?? '', Statistics: ALL_GAMES, Replays: ALL_GAMES };
  }

  build(root: Element): void {
    const box = frame(this.app, root, () => ({ width: 110, height: 40 }), {
      title: () => 'Records',
      rows: () => this.tabRows(),
    });
    let built: Page | undefined;
    const area = group(box, { top: 4 }, () => {
      if (built === this.page) return;
      area.children[0]?.destroy();
      (built = this.page).build(group(area, {}));
    });
  }

  hints(): Hint[] {
    return [
      keyHint('tab', cycled(TABS, this.tab, 1).toLowerCase()),
      { label: '←→', text: 'game' },
      ...(this.page.hints?.() ?? []),
      keyHint('c', this.hideChanged ? 'show *' : 'hide *'),
      ...(this.hasEditions ? [keyHint('e', `edition ${this.showsFirstEdition ? 2 : 1}`)] : []),
      keyHint('escape', 'back'),
    ];
  }

  key(event: KeyEvent): void {
    const { key } = event;
    const { tab, games } = this;
    const direction = directionOf(this.app.keys.command(key));
    if (this.app.isBack(key)) this.app.pop();
    else if (key.endsWith('tab')) this.tab = cycled(TABS, tab, key === 'tab' ? 1 : -1);
    else if (key.toLowerCase() === 'c') this.hideChanged = !this.hideChanged;
    else if (key.toLowerCase() === 'e' && this.hasEditions)
      this.showsFirstEdition = !this.showsFirstEdition;
    else if (direction === 'e' || direction === 'w')
      games[tab] = cycled(this.choices, games[tab], direction === 'e' ? 1 : -1);
    else this.page.key?.(event);
  }

  private tabRows(): Row[] {
    const { app, tab, games } = this;
    const note = span(this.hideChanged ? 'standard runs only' : MARK_NOTE, app.theme.dim);
    const edition = span(
      this.hasEditions ? `Edition ${this.table.edition}  ` : '',
      app.theme.title,
    );
    return [
      { left: tabSpans(app, TABS, tab, (chosen) => (this.tab = chosen)), right: [edition, note] },
      BLANK_ROW,
      { left: tabSpans(app, this.choices, games[tab], (game) => (games[tab] = game), nameOf) },
    ];
  }

  private get choices(): readonly string[] {
    return this.tab === 'High scores' ? [...TABLES.keys()] : [ALL_GAMES, ...GAME_IDS];
  }

  /** Only for a player who has scores of edition 1. Replays are not compared, so they stay together. */
  private get hasEditions(): boolean {
    const { game } = tableOf(this.games[this.tab]);
    return (
      this.tab !== 'Replays' && this.scores.some((it) => it.game === game && isFirstEdition(it))
    );
  }

  private get table(): ScoreTable {
    const table = tableOf(this.games[this.tab]);
    return this.showsFirstEdition && this.hasEditions ? { ...table, edition: 1 } : table;
  }

  private get page(): Page {
    const game = this.games[this.tab];
    const key = `${this.tab} ${game} ${this.showsFirstEdition} ${this.hideChanged}`;
    if (this.cachedPage?.key !== key) this.cachedPage = { key, page: this.makePage(game) };
    return this.cachedPage.page;
  }

  private makePage(game: string): Page {
    const { app, tab, table } = this;
    const isWanted = (result?: Result): boolean =>
      (game === ALL_GAMES || result?.game === table.game) &&
      !(this.hideChanged && result?.marks.length);
    const scores = this.scores.filter(isWanted);
    // Another mode's or edition's runs would make a game's figures mean nothing.
    const isCounted = (result: Result): boolean => game === ALL_GAMES || isIn(table, result);
    if (tab === 'Statistics')
      return { build: (area) => statisticsPage(app, area, scores.filter(isCounted)) };
    if (tab === 'Replays') {
      this.replays ??= listReplays();
      const replays = this.replays.filter(({ result }) => isWanted(result));
      const table = replayTable(replays);
      return new RunList(app, replays, table, 'Every run that ends leaves a replay.');
    }
    const best = ranked(scores, table).slice(0, MAX_SCORES);
    const runs = best.map((result) => ({ id: result.id, result }));
    return new RunList(app, runs, scoreTable(best), `No scores in ${tableName(table)} yet.`);
  }
}

export function openRecords(app: App): void {
  const { scores, problems } = readScores();
  app.push(new RecordsScreen(app, scores));
  notifyOfProblems(app, 'Some scores are left out', problems);
}
