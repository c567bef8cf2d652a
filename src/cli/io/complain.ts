import { withoutControls } from './without-controls';

/** One line on standard error. */
export function complain(message: string): void {
  console.error(`torchbound: ${withoutControls(message.trim().replace(/\s*\n\s*/g, ' '))}`);
}
