// The reading, for a person at a terminal.
import type { Question } from '../describe/question';
import { unusedFiles } from '../project/terms';
import { titleOf } from '../roster/columns';
import { say, worded } from '../text/say';
import { evidenceSentence, foundIn, setAsideNote, studySentence } from '../wording/reading';
import type { Opened } from './open';

export const section = (title: string, lines: string[]): string[] =>
  lines.length ? ['', title, ...lines.map((line) => `  ${line}`)] : [];

function questionLines({ text, evidence = [], summary = [], choices, entries = [] }: Question): string[] {
  const settings = new Set(entries.map(({ paths }) => paths[0].join('.')));
  return [
    worded(text),
    ...[...evidence, ...summary].map((line) => `  ${worded(line)}`),
    ...choices.map(({ label }, i) => `  ${i + 1}. ${worded(label)}`),
    ...[...settings].map((setting) => `  ${say('command.otherAnswer', { setting })}`),
  ];
}

/** What holds the study up or stops it. */
export function hindrances({ readiness: { questions, obstacle } }: Opened, answered: number[]): string[] {
  if (obstacle) return [worded(obstacle.text)];
  if (!questions.length) return [];
  const [next, ...later] = questions;
  return [
    ...questionLines(next),
    ...section(say('command.laterQuestions'), later.flatMap(questionLines)),
    '',
    say('command.howToAnswer', { answers: [...answered, 1].join(',') }),
  ];
}

/** What does not stop the study, and should be known all the same. */
export function warnings({ inputs, read, readiness, warnings: passedOver }: Opened): string[] {
  const aboutPeople = readiness.checks.filter(({ kind }) => kind === 'match');
  return [
    ...passedOver.map(worded),
    ...unusedFiles(inputs).map(({ file }) => say('command.unused', { file: file.name })),
    ...readiness.setAside.map(setAsideNote),
    ...readiness.checks.filter((check) => !aboutPeople.includes(check)).map(({ text }) => worded(text)),
    // A scheduled run's output ends up in logs and mail, so it names nobody.
    ...(aboutPeople.length ? [say('command.unmatched', { count: aboutPeople.length })] : []),
    ...read.notes.map(worded),
  ];
}

export function summary({ inputs, read, readiness: { status, recipe } }: Opened): string[] {
  if (status !== 'ready') return [];
  const sentence = studySentence(recipe!, read.roster!, !!inputs.model);
  return inputs.model || recipe!.isBySigns ? [sentence] : [sentence, evidenceSentence(recipe!, read.roster!)];
}

export const fileLines = ({ read }: Opened): string[] =>
  read.files.flatMap((report) => [
    say('command.file', { file: titleOf(report), label: report.label, found: foundIn(report) }),
    ...report.leftOut.map(({ reason, count }) => `  ${say('stepData.rowsLeftOut', { reason, count })}`),
    ...report.notes.map((note) => `  ${worded(note)}`),
  ]);
