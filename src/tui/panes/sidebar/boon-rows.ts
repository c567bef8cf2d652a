/** Boons on offer, and boons held. */
import { type Span, wrapSpans } from '../../../presenter/text';
import { boonDef, capstonesAhead, capstoneText, familyName } from '../../../presenter/words';
import { paragraph, type Row, type Scene, span } from '../../kit/rows';
import { bold, type Style } from '../../kit/terminal/style';
import type { Size } from '../../kit/widgets/elements';

const INDENT = 2;
const NO_BREAK = '\u00a0';

export function familyStyle({ run: { content }, theme }: Scene, id: string): Style {
  return theme.hue(content.families?.[boonDef(content, id).family ?? '']?.hue ?? '');
}

/** "Pyre      Flame family: 2 more unlock Salamander" */
export function boonHeading(scene: Scene, id: string): Row {
  const { content, view } = scene.run;
  const style = familyStyle(scene, id);
  const { name, pairedWith } = boonDef(content, id);
  const ahead = capstoneText(content, view.player.boons ?? [], id);
  return {
    left: [span(name, bold(style))],
    right: [
      span(`${familyName(content, id)} ${pairedWith ? 'families' : 'family'}`, style),
      span(ahead && `: ${ahead}`, scene.theme.dim),
    ],
  };
}

/** What the capstones that an offer names would do. */
export function capstoneRows({ run, theme }: Scene, id: string, width: number): Row[] {
  const { content, view } = run;
  return capstonesAhead(content, view.player.boons ?? [], id).flatMap((capstone) => {
    const { name, description } = boonDef(content, capstone);
    return paragraph(`${name}, once unlocked: ${description}`, theme.dim, width, INDENT);
  });
}

/** Their names in the colours of their families, as many as fit. */
export function heldBoonRows(scene: Scene, { width, height }: Size): Row[] {
  const { content, view } = scene.run;
  const boons = view.player.boons ?? [];
  const names = boons.map((id, index) =>
    span(
      boonDef(content, id).name.replaceAll(' ', NO_BREAK) + (index < boons.length - 1 ? ', ' : ''),
      familyStyle(scene, id),
    ),
  );
  const spaced = ({ text, style }: Span): Span => span(text.replaceAll(NO_BREAK, ' '), style);
  for (let shown = names.length; shown > 0; shown--) {
    const more =
      shown < names.length
        ? [span(`and${NO_BREAK}${names.length - shown}${NO_BREAK}more`, scene.theme.dim)]
        : [];
    const lines = wrapSpans([...names.slice(0, shown), ...more], width);
    if (lines.length <= height) return lines.map((line) => ({ left: line.map(spaced) }));
  }
  return [];
}

const FOOTER_WIDTH = 64;

/** An offer of boons may cover the sidebar, so it tells what is held. */
export function offerFooter(scene: Scene): Span[] {
  if (scene.run.view.choices[0]?.type !== 'boon') return [];
  const [held] = heldBoonRows(scene, { width: FOOTER_WIDTH, height: 1 });
  return held ? [span('Your boons: ', scene.theme.dim), ...held.left] : [];
}
