/** The risk of the turn in the theme's colours: as the risk line, and on the examine card. */
import { type Point, samePoint } from '../../core/grid';
import { type Span, spansWidth } from '../../presenter/text';
import { riskLineOf, riskText } from '../../presenter/words/risk';
import { type Risk, risksWithinReach } from '../../run/forecast/risk';
import { BLANK_ROW, paragraph, type Row, type Scene, span } from '../kit/rows';
import { bold, type Style } from '../kit/terminal/style';
import type { Theme } from '../kit/theme/theme';
import type { Picture } from './picture';

const riskStyle = (theme: Theme, { harm, death }: Risk): Style =>
  death > 0 ? bold(theme.bad) : harm > 0 ? bold(theme.warning) : theme.good;

/** It begins with the key that ends the turn, if there is room for that. */
export function riskLine(picture: Picture, width: number): Span[] {
  const { run, theme } = picture.scene;
  const line = riskLineOf(run);
  if (!line) return [];
  const { lead, risk, scope } = line;
  const words = [
    span(` ${lead}: `, risk.harm > 0 ? theme.text : theme.dim),
    span(riskText(risk), riskStyle(theme, risk)),
    span(`${scope} `, theme.dim),
  ];
  const key = picture.tab('risk');
  const keyed = key ? [span(' ', theme.text), ...key, ...words] : words;
  return spansWidth(keyed) <= width ? keyed : words;
}

/** For the examine cursor: the risk of ending the turn on its square, if that is within reach. */
export function riskRows({ run, theme }: Scene, cursor: Point, width: number): Row[] {
  const { risk } = risksWithinReach(run).find(({ to }) => samePoint(to, cursor)) ?? {};
  if (!risk) return [];
  const words = `End turn there: ${riskText(risk)}`;
  return [BLANK_ROW, ...paragraph(words, riskStyle(theme, risk), width)];
}
