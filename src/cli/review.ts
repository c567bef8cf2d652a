import type { Command } from 'commander';
import { gameCommand } from '../presenter/game-command';
import { openFinishedRun } from '../presenter/reports/finished-run';
import { reviewLines } from '../presenter/reports/review-text';
import { sharedRunText } from '../presenter/sharing';
import { printable } from '../presenter/text';
import { momentText, reviewSummary } from '../presenter/words/review';
import { type Review, workOutReview } from '../run/review';
import { isCodeOrLink } from '../storage';
import { printLine } from './io/blocking-io';

function asJson(review: Review): string {
  const moments = review.moments.map((moment) => {
    const { after, run, verdict, played } = moment;
    const text = momentText(moment);
    if (!verdict) return { after, turn: run.view.turn, played, text };
    const { better, risk, riskIfBetter, supply } = moment;
    return {
      after,
      turn: run.view.turn,
      verdict,
      played,
      better,
      risk,
      riskIfBetter,
      supply,
      text,
    };
  });
  const { status } = review.run.view;
  const mistakes = moments.filter(({ verdict }) => verdict === 'mistake').length;
  return JSON.stringify({
    moments,
    causes: review.causes,
    mistakes,
    judged: review.isJudged,
    status,
    summary: reviewSummary(review),
  });
}

export function register(program: Command): void {
  program
    .command('review')
    .description("list a finished run's mistakes and bad luck")
    .argument('<file>', 'a replay, as found in the replays folder, or a shared code or link')
    .option('--json', 'print them as JSON')
    .action((file: string, { json }: { json?: true }) => {
      const review = workOutReview(openFinishedRun(file));
      if (json) return printLine(asJson(review));
      const again = gameCommand('replay', isCodeOrLink(file) ? 'CODE' : file, '--from');
      for (const line of reviewLines(review, (after) => `${again} ${after}`))
        printLine(printable(line));
    });
  program
    .command('share')
    .description('print a finished run as one code, for replay and review')
    .argument('<file>', 'a replay, as found in the replays folder')
    .action((file: string) => printLine(sharedRunText(file)));
}
