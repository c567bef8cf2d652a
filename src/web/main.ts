// The page's entry: it opens the store and a front end, and wires up the bar under them.
import { InputError } from '../core/input-error';
import { closeStore, openStore, takeFiles } from '../platform/web/store';
import { setPageAddress } from '../presenter/game-command';
import { capitalised } from '../presenter/words/phrases';
import { saveAll, utcDate } from '../storage';
import { exportArchive } from '../storage/archive';
import { byId, type FrontEnd } from './front-end';
import { openFullScreen } from './full-screen';
import { openFiles, openLink } from './open';
import { openPlain } from './plain';

/** Covers the game until the page is loaded again. */
function stop(why: string): void {
  byId('why').textContent = why;
  byId<HTMLDialogElement>('stopped').showModal();
}

function handOver(): Promise<void> {
  saveAll();
  stop('Torchbound is now open in another tab.');
  return closeStore();
}

function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

function wireUp(front: FrontEnd): void {
  async function attempt(title: string, action: () => unknown): Promise<void> {
    front.focus();
    try {
      await action();
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      front.tell(title, `${capitalised(error.message)}.`);
    }
  }

  function followAddress(): void {
    const { hash, pathname, search } = location;
    // A reload must not start the run again.
    history.replaceState(null, '', pathname + search);
    void attempt('Link', () => hash && openLink(front, hash));
  }

  const open = (files?: FileList | null): void =>
    void attempt('Open', () => openFiles(front, [...(files ?? [])]));
  const picker = byId<HTMLInputElement>('picker');
  picker.onchange = () => {
    open(picker.files);
    picker.value = '';
  };
  for (const id of ['open', 'import']) byId(id).onclick = () => attempt('', () => picker.click());
  byId('code').onclick = () => {
    const link = prompt('Paste a code or a link');
    void attempt('Link', () => link && openLink(front, link));
  };
  byId('export').onclick = () =>
    attempt('Export', () => {
      saveAll();
      download(`torchbound-${utcDate(new Date())}.zip`, exportArchive(front.settings.values));
    });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  });
  // The game takes Tab, so the bar needs a key of its own.
  addEventListener('keydown', (event) => {
    if (event.key !== 'F10') return;
    event.preventDefault();
    if (byId('bar').contains(document.activeElement)) front.focus();
    else byId('mode').focus();
  });
  addEventListener('hashchange', followAddress);
  followAddress();
}

async function main(): Promise<void> {
  const crash = (error: unknown): void => stop(`Torchbound crashed. ${String(error)}`);
  addEventListener('error', ({ error }) => error && crash(error));
  addEventListener('unhandledrejection', ({ reason }) => crash(reason));
  byId('reload').onclick = () => location.reload();
  byId('stopped').onclose = () => location.reload();
  // A path on the player's own disk is of no use to a friend, and may hold their name.
  const { protocol, origin, pathname, search } = location;
  setPageAddress(protocol === 'file:' ? 'torchbound.html' : origin + pathname);

  const isPlain = new URLSearchParams(search).has('plain');
  document.body.className = isPlain ? 'plain' : 'full';
  if (isPlain) Object.assign(byId('mode'), { href: '?', textContent: 'Full screen' });
  await openStore(
    () => takeFiles(handOver),
    (problem) => (byId('warning').textContent = problem ? `Not saving: ${problem}.` : ''),
  );
  wireUp(isPlain ? openPlain() : await openFullScreen());
  // Without this, a browser that is short of room may clear the saves.
  void navigator.storage?.persist?.().catch(() => undefined);
}

void main();
