import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';

export const PAGE_FILE = join(__dirname, '../../dist/torchbound.html');
export const PAGE = pathToFileURL(PAGE_FILE).href;

const onPath = process.env
  .PATH!.split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');

/** Without WebGL the screen is drawn as text, which a test can read. */
export const LAUNCH = {
  executablePath,
  args: ['--disable-background-networking', '--disable-3d-apis'],
};

const PATIENCE = { timeout: 60_000, polling: 50 };

export const textOf = async (page: Page) =>
  (await page.innerText('body')).replaceAll('\u00a0', ' ');

/** Waits until the page shows the text, or with `isShown` false until it does not. */
export async function see(page: Page, text: string | RegExp, isShown = true) {
  const source = typeof text === 'string' ? text.replace(/[^\w ]/g, '\\$&') : text.source;
  const test = `new RegExp(${JSON.stringify(source)}).test(document.body.innerText.replace(/\\s+/g, ' '))`;
  try {
    await page.waitForFunction(`${test} === ${isShown}`, undefined, PATIENCE);
  } catch (error) {
    throw new Error(`Waited for ${isShown ? '' : 'no '}${text}:\n${await textOf(page)}`, {
      cause: error,
    });
  }
}

/** The middle of the first cell of some text on the screen. */
export async function placeOf(page: Page, text: string): Promise<[number, number]> {
  await see(page, text);
  return page.evaluate((text) => {
    const rows = [...document.querySelectorAll('.xterm-rows > div')];
    const column = (row) => row.textContent.replaceAll('\u00a0', ' ').indexOf(text);
    const row = rows.find((it) => column(it) >= 0)!;
    const { x, y, height } = row.getBoundingClientRect();
    const { fontSize } = getComputedStyle(row);
    return [x + (column(row) + 0.5) * parseFloat(fontSize) * 0.602, y + height / 2];
  }, text);
}

/** The pause is a player's: the game treats a key within 30 ms of a frame as typed ahead. */
export async function press(page: Page, key: string, then: string | RegExp) {
  await page.waitForTimeout(60);
  await page.keyboard.press(key);
  await see(page, then);
}

export const click = async (page: Page, text: string) =>
  page.mouse.click(...(await placeOf(page, text)));
