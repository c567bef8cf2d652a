import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { GAME_IDS, gameContent } from '../../src/run/setup/games';
import { codeOf } from '../../src/storage';
import { botRun } from '../support/bot-run';
import { click, LAUNCH, PAGE, PAGE_FILE, placeOf, press, see, textOf } from './page';

const ROOT = join(__dirname, '../..');
const TITLE = 'Daily run';
/** Each step is a turn, and the way west is clear. */
const QUEST = '#game=quest&seed=web&night=false';
const PHONE = { viewport: { width: 844, height: 340 }, isMobile: true, hasTouch: true };

const folder = fs.mkdtempSync(join(tmpdir(), 'torchbound-web-'));
afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));

function terminal(...args: string[]) {
  const env = { ...process.env, TORCHBOUND_HOME: join(folder, 'home') };
  const bin = join(ROOT, 'scripts/torchbound.js');
  return spawnSync(process.execPath, [bin, ...args], { env, encoding: 'utf8', input: '' }).stdout;
}

const goTo = (page, hash) => page.evaluate((to) => (location.hash = to), hash);

async function takeTwoSteps(page) {
  await see(page, 'Turn 1');
  await press(page, 'ArrowLeft', 'Turn 2');
  await press(page, 'w', 'Turn 3');
}

test('the page is under 2.5 MB', () => {
  expect(fs.statSync(PAGE_FILE).size).toBeLessThan(2_500_000);
});

describe('in one browser', () => {
  let browser, context, faults;
  beforeAll(async () => (browser = await chromium.launch(LAUNCH)));
  afterAll(() => browser.close());
  afterEach(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  /** In a new profile. An error, or a request for anything but the page, fails the test. */
  async function open(address = PAGE, options = {}, script?) {
    faults = [];
    context = await browser.newContext({ viewport: { width: 1000, height: 600 }, ...options });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('request', (request) => {
      if (!request.isNavigationRequest()) faults.push(request.url());
    });
    if (script) await context.addInitScript(script);
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }

  test('keys play, a reload and a second tab keep every move, and q goes to the title', async () => {
    const page = await open(PAGE + QUEST);
    await takeTwoSteps(page);
    await page.reload();
    await see(page, /Continue Quest.{0,12}turn 3/);
    await press(page, 'Enter', 'Turn 3');
    await press(page, 'ArrowLeft', 'Turn 4');

    const second = await context.newPage();
    await second.goto(PAGE);
    await see(second, /Continue Quest.{0,12}turn 4/);
    await see(page, 'open in another tab');
    await page.keyboard.press('ArrowRight');
    await press(second, 'Enter', 'Turn 4');
    await press(second, 'ArrowLeft', 'Turn 5');
    await press(second, 'q', /Continue Quest.{0,12}turn 5/);
    await second.close();
    await page.click('text=Play here');
    await see(page, /Continue Quest.{0,12}turn 5/);
  });

  test('the mouse opens the screens, which follow the size of the window', async () => {
    const page = await open();
    await click(page, 'Settings');
    await see(page, 'Theme');
    await press(page, 'Escape', TITLE);
    const rows = () => page.locator('.xterm-rows > div').count();
    const before = await rows();
    await page.setViewportSize({ width: 1000, height: 900 });
    await page.locator('.xterm-rows > div').nth(before).waitFor();
    await page.setViewportSize({ width: 500, height: 400 });
    await page.waitForFunction(`document.querySelector('.xterm-screen').offsetWidth <= 500`);
    expect(await rows()).toBeGreaterThanOrEqual(24);
    await click(page, 'Learn to play');
    await see(page, /Lesson/);
    await goTo(page, 'game=arena&seed=1');
    await see(page, 'Ladder');
  });

  test('a phone plays by taps and the pad, and asks to be turned when upright', async () => {
    const page = await open(PAGE, PHONE);
    await page.touchscreen.tap(...(await placeOf(page, 'The Descent')));
    await see(page, 'Difficulty');
    await page.tap('#pad >> text=Enter');
    await see(page, 'Turn 1');
    await page.tap('#pad >> text=end turn');
    await see(page, 'Turn 2');
    await page.tap('#pad >> text=Esc');
    await see(page, 'Theme');
    await page.tap('#menu');
    await see(page, 'Export');
    await page.setViewportSize({ width: 390, height: 844 });
    await see(page, 'Turn your phone');
  });

  test('plain mode plays the same saves, and shows text as text', async () => {
    const page = await open(PAGE + QUEST);
    await takeTwoSteps(page);
    await page.keyboard.press('F10');
    await page.keyboard.press('Enter');
    await page.waitForURL(/\?plain/);
    await see(page, 'Continue: Quest, turn 3');
    for (const [line, reply] of [
      ['continue', 'Type help'],
      ['<b>x</b>', '> <b>x</b>'],
      ['west', '> west'],
      ['quit', 'Continue: Quest, turn 4'],
    ]) {
      await page.keyboard.type(`${line}\n`);
      await see(page, reply);
    }
    await goTo(page, 'game=bugs&seed=1');
    await see(page, 'unfinished runs are kept');
    await page.keyboard.type('1\n');
    await see(page, /Bug Hunt\. .{0,80}Type help/);
  });

  // A code holds a digest of the last position and the dice, and opens only if it comes out the same.
  test('a run from Node comes out the same in Chromium, in every game', async () => {
    const page = await open();
    for (const game of GAME_IDS) {
      const { replay, actions } = botRun({ game, seed: 'same' }, 400);
      await see(page, TITLE);
      await goTo(page, `run=${codeOf(replay)}`);
      await see(page, new RegExp(`\\d+ ?(/|of) ?${actions.length}\\b`));
      await press(page, 'Escape', TITLE);
    }
    await click(page, 'High scores');
    await see(page, /No (run|score)/);
  });

  test('a bad link gets a message, and a good one asks before it leaves a run', async () => {
    const page = await open(PAGE + QUEST);
    await takeTwoSteps(page);
    const code = codeOf(botRun({ game: 'bugs', seed: '1' }).replay);
    for (const [hash, message] of [
      [`run=${code.slice(0, -9)}`, 'cut short'],
      [`run=tb1-${'A'.repeat(100_000)}`, 'at most 20000 characters'],
      ['game=descent&race={red-fg}', '{red-fg}'],
      ['game=descent&seed=7&rules=0', 'other rules'],
      ['game=bugs&seed=7', 'unfinished runs are kept'],
    ]) {
      await goTo(page, hash);
      await see(page, message);
      await page.keyboard.press('Escape');
      await see(page, message, false);
    }
    await press(page, 'q', /Continue Quest.{0,12}turn 3/);
    expect(await textOf(page)).not.toContain('Saved runs');
  });

  test('the end screen shares a seed and a run, and leads to the review', async () => {
    const spy = () => {
      const writeText = async (text) => void (document.title = text);
      Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
    };
    const page = await open(PAGE + QUEST, {}, spy);
    await takeTwoSteps(page);
    await press(page, 'Control+x', /give up/i);
    await click(page, 'Enter');
    await see(page, /Play again|summary/);
    if (!(await textOf(page)).includes('Play again')) await press(page, 'Enter', 'Play again');
    await click(page, 'Share');
    await click(page, 'The seed');
    await see(page, 'Copied');
    expect(await page.title()).toBe(`torchbound.html${QUEST}&rules=1`);
    await page.keyboard.press('Escape');
    await see(page, 'Copied', false);
    await click(page, 'Share');
    await click(page, 'The whole run');
    await see(page, 'Copied a link');
    expect(terminal('replay', await page.title(), '--verify')).toMatch(/^Verified: Quest, 3 act/);
    await page.keyboard.press('Escape');
    await see(page, 'Copied', false);
    await click(page, 'Review');
    await see(page, 'Play again', false);
  });

  test('a run is exported to the terminal, and imported from there into another browser', async () => {
    let page = await open(PAGE + QUEST);
    await takeTwoSteps(page);
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#export')]);
    await download.saveAs(join(folder, 'out.zip'));
    expect(faults).toEqual([]);
    await context.close();
    expect(terminal('import', join(folder, 'out.zip'))).toContain('Added 1 saved run');
    expect(terminal('--plain')).toContain('Continue: Quest, turn 3');
    terminal('export', join(folder, 'back.zip'));

    page = await open();
    await see(page, TITLE);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('#import')]);
    await chooser.setFiles(join(folder, 'back.zip'));
    await see(page, 'Added 1 saved run');
    await press(page, 'Escape', /Continue Quest.{0,12}turn 3/);
  });

  test('a board, a pack and a replay open when they are picked or dropped', async () => {
    const page = await open();
    await see(page, TITLE);
    const drop = (name, text) =>
      page.evaluate(
        ([name, text]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], name));
          document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
        },
        [name, text],
      );
    await page.setInputFiles('#picker', join(ROOT, 'assets/boards/the-pantry.txt'));
    await see(page, 'Turn 1');
    await page.setInputFiles('#picker', join(ROOT, 'assets/packs/apothecary.jsonc'));
    await see(page, 'Start a run with it?');
    await click(page, gameContent('descent').name);
    await see(page, 'floor 1');
    const { text, actions } = botRun({ game: 'crawl', seed: '1' });
    await drop('run.jsonl', text);
    await see(page, new RegExp(`\\d+ ?(/|of) ?${actions.length}\\b`));
    await drop('notes.txt', 'hello');
    await see(page, 'otes.txt');
  });

  test('with storage blocked, it warns and plays on', async () => {
    const block = () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('denied', 'SecurityError');
      };
    };
    const page = await open(PAGE + QUEST, {}, block);
    await takeTwoSteps(page);
    expect(await page.innerText('#warning')).toBe('Not saving: the browser refuses to store it.');
    expect(await page.innerText('#screen')).toMatch(/Not\ssaving/);
  });

  test('on a static host with full storage, it warns, and catches up when there is room', async () => {
    const server = createServer((_, response) => response.end(fs.readFileSync(PAGE_FILE)));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    try {
      const origin = `http://127.0.0.1:${server.address()!['port']}`;
      const page = await open('about:blank');
      const session = await context.newCDPSession(page);
      await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 2000 });
      await page.goto(`${origin}/${QUEST}`);
      await see(page, "Not saving: the browser's storage is full");
      await takeTwoSteps(page);
      await session.send('Storage.overrideQuotaForOrigin', { origin });
      await see(page, 'Saving has caught up');
      await page.locator('#warning:empty').waitFor({ state: 'attached' });
      await page.reload();
      await see(page, /Continue Quest.{0,12}turn 3/);
    } finally {
      server.close().closeAllConnections();
    }
  });
});

test('every move outlasts a killed browser', async () => {
  const launch = () => chromium.launchPersistentContext(join(folder, 'profile'), LAUNCH);
  let context = await launch();
  try {
    await context.pages()[0].goto(PAGE + QUEST);
    await takeTwoSteps(context.pages()[0]);
    // A read is answered only after the writes that were sent before it.
    await context.pages()[0].evaluate(`new Promise((resolve) => {
      indexedDB.open('torchbound').onsuccess = ({ target }) =>
        (target.result.transaction('parts').objectStore('parts').count().onsuccess = () => resolve());
    })`);
    const session = await context.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const closed = context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
    await closed;
    context = await launch();
    await context.pages()[0].goto(PAGE);
    await see(context.pages()[0], /Continue Quest.{0,12}turn 3/);
  } finally {
    await context.close();
  }
});
