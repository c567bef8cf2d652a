// The page's build puts this file in the place of ../node/index.ts.
import { inflateSync, strFromU8, strToU8 } from 'fflate';
import { required } from '../../core/required';
import type { Assets, Platform, Scheduler } from '../platform';
import { webStore } from './store';
import { PageTerminal } from './terminal';

/** Filled in by the build: the text of each asset by its path, as deflated JSON in base64. */
declare const PACKED_ASSETS: string;

const packed = strToU8(atob(PACKED_ASSETS), true);
const ASSETS = JSON.parse(strFromU8(inflateSync(packed))) as Record<string, string>;

const assets: Assets = {
  read: (path) => required(ASSETS[path], path),
  list: (folder) =>
    Object.keys(ASSETS)
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => path.slice(folder.length + 1))
      .sort(),
};

const scheduler: Scheduler = {
  after(milliseconds, task) {
    const timer = setTimeout(task, milliseconds);
    return () => clearTimeout(timer);
  },
};

let terminal: PageTerminal | undefined;

export const pageTerminal = (): PageTerminal =>
  (terminal ??= new PageTerminal(
    required(document.getElementById('screen') ?? undefined, 'screen'),
  ));

export const platform: Platform = {
  openTerminal: (listener) => pageTerminal().attach(listener),
  store: webStore,
  assets,
  scheduler,
};
