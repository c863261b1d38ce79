import { ORDERS } from '../explain/shap';
import { methods, type Method } from '../methods/methods';
import type { Expected } from '../model/model';
import { ranksBeyondChance } from '../results/listing';
import type { ContactList } from '../results/lists';
import type { Differences } from '../score/differences';
import { isFlatRun, type Run } from '../study/runs';
import type { Study } from '../study/study';
import { decimal } from '../text/format';
import { quotedList } from '../text/message';
import { say } from '../text/say';
import { errorText, paragraph, withInterval } from './figures';
import { stageValues } from './stages';

export function expectedSentence(
  study: Study,
  run: Run,
  expected: Expected | undefined,
  list?: ContactList,
): string {
  const { roster } = study;
  const when = stageValues(run.spec.stage);
  if (isFlatRun(run)) return say('decision.byLot', when);
  if (!expected) return say('students.nothingToExpect');
  const { figure, baseline, students, beatsBaseline } = expected;
  const basis = { ...when, students };
  return paragraph(
    roster.outcome.kind === 'mark'
      ? say('students.expectedError', {
          ...basis,
          error: withInterval(figure, (value) => errorText(value, baseline)),
          baseline: errorText(baseline, baseline),
        })
      : say('students.expectedRanking', {
          ...basis,
          area: withInterval(figure, (value) => decimal(value, 2)),
          chance: decimal(0.5, 2),
        }),
    !beatsBaseline &&
      say(
        list && ranksBeyondChance(study, list)
          ? 'students.orderStillHolds'
          : 'students.littleBetterThanGuess',
      ),
  );
}

const MOST_NAMED = 4;

function shiftSentence({ label, kind, level, shift }: Differences['shifts'][number]): string {
  if (kind === 'blank')
    return say(shift > 0 ? 'students.moreOftenBlank' : 'students.lessOftenBlank', { label });
  if (kind === 'other')
    return say(shift > 0 ? 'students.moreOftenRare' : 'students.lessOftenRare', { label });
  if (level) return say(shift > 0 ? 'students.moreOften' : 'students.lessOften', { label, level });
  return say(shift > 0 ? 'students.higher' : 'students.lower', { label });
}

export function differenceSentences({ shifts, lacking }: Differences): string[] {
  const sentences = [
    say(shifts.length || lacking.length ? 'students.differ' : 'students.alike'),
    ...shifts.slice(0, MOST_NAMED).map(shiftSentence),
  ];
  if (shifts.length > MOST_NAMED)
    sentences.push(say('students.moreShifts', { count: shifts.length - MOST_NAMED }));
  if (lacking.length) sentences.push(say('students.lacking', { variables: quotedList(lacking, MOST_NAMED) }));
  return sentences;
}

const EXACT_BACKGROUNDS = {
  linear: 'students.linearBackground',
  trees: 'students.treesBackground',
  both: 'students.mixedBackground',
} as const;

export function backgroundSentence(method: Method): string {
  const form = methods[method].form;
  return form ? say(EXACT_BACKGROUNDS[form]) : say('students.sampledBackground', { orders: ORDERS });
}
