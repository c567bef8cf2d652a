import type { Point } from '../../../core/grid';
import type { Action } from '../../../engine/actions';
import { isMapSign } from '../../../presenter/glyphs';
import { isCommand } from '../../../presenter/keys/commands';
import { Coach } from '../../../presenter/lessons/coach';
import {
  COURSE,
  firstUnpassed,
  isPassed,
  type Lesson,
  lessonAfter,
  lessonHeading,
  LESSONS,
  notePassed,
  TAUGHT_GAME,
} from '../../../presenter/lessons/lessons';
import { completeRequest } from '../../../presenter/runs/options';
import { type Span, wrap } from '../../../presenter/text';
import type { App } from '../../kit/app';
import { glyphOf, type Row, span } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { bold } from '../../kit/terminal/style';
import { Dialog } from '../../kit/widgets/dialog';
import { type Element, group } from '../../kit/widgets/elements';
import { type Hint, hintSpans, keyHint } from '../../kit/widgets/hint-row';
import { panel } from '../../kit/widgets/panel';
import { mapSignSpan } from '../../panes/map/danger-signs';
import { diagonalsHint } from './hints';
import { PlayScreen } from './play-screen';
import { quitOrAsk } from '../quit';

/** Every prompt fits in these with the usual keys, so the board does not jump. */
const PROMPT_LINES = 2;
const WIDEST_PROMPT = 76;

function openLesson(app: App, lesson: Lesson, attempt?: number): void {
  app.home(new LessonScreen(app, new Coach(lesson, attempt)));
}

/** A newcomer goes straight to the first. Anyone else picks, and Enter carries on. */
export function openLessons(app: App): void {
  const next = firstUnpassed(app.settings);
  if (next && next === LESSONS[0]) return openLesson(app, next);
  const items = LESSONS.map((lesson, index) => ({
    label: `${index + 1}. ${lesson.title}`,
    detail: isPassed(app.settings, lesson) ? 'passed' : undefined,
    choose: () => openLesson(app, lesson),
  }));
  app.push(
    new Dialog(app, { title: 'Learn to play', items, first: next && LESSONS.indexOf(next) }),
  );
}

/** The play screen, under a prompt. */
class LessonScreen extends PlayScreen {
  constructor(
    app: App,
    private readonly coach: Coach,
  ) {
    super(app, coach, () => this.again(), { tips: false });
  }

  protected override get isOver(): boolean {
    return this.coach.outcome !== undefined;
  }

  override build(root: Element): void {
    let rows: Row[] = [];
    const height = (): number => Math.max(PROMPT_LINES, rows.length) + 2;
    const all = group(root, {}, () => (rows = this.promptRows()));
    super.build(group(all, () => ({ top: height() })));
    panel(this.app, all, () => ({ height: height() }), {
      title: () => lessonHeading(this.coach.lesson),
      rows: () => rows,
      bottomRight: () => hintSpans(this.app, this.coach.outcome ? this.hints() : []),
    });
  }

  override hints(): Hint[] {
    const { outcome } = this.coach;
    if (outcome === 'failed')
      return [keyHint('enter', 'start again'), keyHint('escape', 'skip or leave')];
    if (outcome) return [keyHint('enter', 'begin the Descent'), keyHint('escape', 'title screen')];
    const quit = this.hint('quit', '').key;
    return super
      .hints()
      .filter(({ key }) => key !== quit)
      .map((hint) => (hint.text === 'settings' ? keyHint('escape', 'restart or skip') : hint));
  }

  override key(event: KeyEvent): void {
    const { app, coach } = this;
    if (!coach.outcome) return super.key(event);
    // A key that was meant for the board must not dismiss the explanation of a failure.
    if (event.queued || event.held) return;
    // Nor must one press too many on the stairs dismiss the closing words.
    if (event.again && coach.outcome === 'passed') return;
    if (app.keys.command(event.key) === 'quit') this.quit();
    else if (event.key === 'escape' && coach.outcome === 'failed') this.openSettings();
    else if (event.key === 'escape') app.home();
    else if (event.key === 'enter' && coach.outcome === 'failed') this.again();
    else if (event.key === 'enter') this.goOn();
  }

  override guarded(action: Action, play: () => void): void {
    const { app, coach } = this;
    super.guarded(action, () => {
      play();
      if (coach.outcome) this.setMode();
      if (coach.outcome !== 'passed') return;
      notePassed(app, app.settings, coach.lesson);
      if (this.isOnTop && lessonAfter(coach.lesson)) this.goOn();
    });
  }

  /** A lesson has no end screen: its prompt tells how it ended. */
  override openEnd(): void {}

  protected override click(square: Point): void {
    if (!this.coach.outcome) super.click(square);
  }

  protected override quit(): void {
    quitOrAsk(this.app);
  }

  protected override openSettings(): void {
    const { app } = this;
    const skip = lessonAfter(this.coach.lesson) ? 'Skip to the next' : 'Skip to the Descent';
    const items = [
      { label: 'Start it again', choose: () => this.again() },
      { label: skip, choose: () => this.goOn() },
      { label: 'Leave for the title screen', choose: () => app.home() },
    ];
    app.push(new Dialog(app, { title: this.coach.lesson.title, items, cancelLabel: 'back' }));
  }

  private again(): void {
    openLesson(this.app, this.coach.lesson, this.coach.attempt + 1);
  }

  private goOn(): void {
    const { app } = this;
    const next = lessonAfter(this.coach.lesson);
    if (next) openLesson(app, next);
    else app.go.startRun(completeRequest({ game: TAUGHT_GAME }, app.settings));
  }

  /** Wrapped as one text, so that no line begins with the comma after a key. */
  private promptRows(): Row[] {
    const letters = this.promptSpans().flatMap(({ text, style }) =>
      [...text].map((it) => span(it, style)),
    );
    return wrap(letters.map(({ text }) => text).join(''), WIDEST_PROMPT).map((line) => ({
      left: letters.splice(0, line.length + 1).slice(0, line.length),
    }));
  }

  private promptSpans(): Span[] {
    const { theme } = this.app;
    const { outcome, lesson, prompt } = this.coach;
    const { say } = outcome === 'passed' && !lessonAfter(lesson) ? COURSE.finished : prompt;
    const ink = outcome === 'failed' ? theme.warning : theme.bright;
    // A no-break space keeps each sign with its name.
    return say
      .replaceAll(' [', '\xa0[')
      .split(/(\{\w+\}|\[[\w-]+\])/)
      .map((part) => {
        const name = part.slice(1, -1);
        if (part.startsWith('['))
          return isMapSign(name)
            ? mapSignSpan(this.panes.scene, name)
            : glyphOf(this.run.content, theme, name);
        if (!part.startsWith('{')) return span(part, ink);
        const { label } = isCommand(name)
          ? this.hint(name, '')
          : name === 'diagonals'
            ? diagonalsHint(this)
            : keyHint(name, '');
        return span(`[${label.replaceAll(' ', '\xa0')}]`, bold(theme.accent));
      });
  }
}
