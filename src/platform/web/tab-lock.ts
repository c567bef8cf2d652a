// One tab at a time has the player's files, and the newest tab gets them. It takes the first lock
// by force, which tells the older tab to save and stop, and then waits for that tab's second lock.

/** Resolves once this tab has the files. `giveUp` must save and stop when another tab wants them. */
export function takeFiles(giveUp: () => Promise<void>): Promise<void> {
  const held = (): Promise<never> => new Promise(() => undefined);
  const isWanted = navigator.locks
    .request('torchbound-newest', { steal: true }, held)
    .catch(() => undefined);
  return new Promise((resolve, reject) => {
    const hold = async (): Promise<void> => {
      resolve();
      await isWanted;
      await giveUp();
    };
    navigator.locks.request('torchbound-files', hold).catch(reject);
  });
}
