export const command = {
  'command.usage': `earlymark                        open the workbench in your browser
earlymark PATH                   copy the workbench, one HTML file, to a file or into a folder
earlymark inspect FILES          say how the files are read, and what the page would ask
earlymark run FILES --out DIR    run the study, and write its results, lists and reports

FILES are what you would drop on the page: exports, filled workbooks, and a recipe, model or project.

  --answer 1,2     answer the questions in turn, by the numbers of their choices
  --json           for inspect: print the reading as JSON
  --write a,b      for run: write only these, of results, week, week-csv, list, workbook,
                   caseloads, summary, card, recipe, model and project (by default, all
                   but the last two, and caseloads only for a list that is split or dealt)
                   and, only if named, the messages: drafts, merge, merge-csv and prompts
  --word-with PROGRAM, --word-arg=TEXT
                   for run: pipe each prompt through a program of yours, with these
                   arguments, and word the messages by the replies that pass the checker
  --force          replace files that are already there
  --passphrase-file PATH
                   read the project's passphrase from the first line of a file; or set
                   EARLYMARK_PASSPHRASE, or type it when asked
  --version, --help

Exit status: 0 ready or done, 2 a question is open, 1 refused.`,
  'command.opening': 'Opening {page}\nIf no browser appears, open that file yourself.',
  'command.copied': 'Copied to {path}',
  'command.badOption': 'The options cannot be read: {detail}',
  'command.noSuchVerb':
    '“{word}” is neither “inspect” nor “run”. To copy the workbench, give one path at most.',
  'command.strayOption': 'The option --{option} does not apply here.',
  'command.noFiles': 'Name the files to read.',
  'command.noFolder': 'Name the folder to write in, with --out.',
  'command.noSuchOutput': '“{name}” is nothing that can be written. Choose among {known}.',
  'command.notAChoice': '“{text}” is not the number of a choice.',
  'command.answerTooMany':
    'There are more answers than questions. The files may have changed: run “earlymark inspect” on them.',
  'command.noSuchChoice':
    'There is no choice {answer, number}, since this question has {count, plural, one {# choice} other {# choices}}: {question}',
  'command.fileFault':
    '{code, select, ENOENT {“{path}” or its folder does not exist.} EEXIST {“{path}” is already there. Add --force to replace it.} EISDIR {“{path}” is a folder, where a file is needed.} ENOTDIR {Part of “{path}” is a file, where a folder is needed.} EACCES {You have no permission to use “{path}”.} ENOSPC {The disk has no room for “{path}”.} ERR_FS_FILE_TOO_LARGE {“{path}” is over the command’s limit of 2 GB. Export it as several smaller files.} other {“{path}” cannot be used: {detail}}}',
  'command.alreadyThere':
    '{files} {count, plural, one {is} other {are}} already in “{folder}”. Choose another folder, or add --force to replace what is there.',
  'command.needsPassphrase':
    'The project “{file}” has a passphrase. Name a file that holds it with --passphrase-file, or set EARLYMARK_PASSPHRASE.',
  'command.emptyPassphrase': 'The first line of “{path}” is empty, where the passphrase should be.',
  'command.typePassphrase': 'Type the passphrase of “{file}”, and press Enter. It is not shown.',
  'command.several': '{reasons}',
  'command.reading': 'Reading {file}: {share, number, percent}',
  'command.studying': 'Running the study: {share, number, percent}',
  'command.wrote': 'Wrote {path}',
  'command.files': 'Files',
  'command.file': '{file} ({label}): {found}',
  'command.workedOut': 'Worked out from the files',
  'command.toKnow': 'To know',
  'command.predictors': 'Columns that predict',
  'command.predictor': '{column}, from: {stage}',
  'command.unused': '“{file}” is not used, since the recipe does not name it.',
  'command.unmatched':
    '{count, plural, one {# person in the files may be a student, and is} other {# people in the files may be students, and are}} left out until matched in the page.',
  'command.otherAnswer': 'For any other answer, set “{setting}” in a recipe.',
  'command.laterQuestions': 'After the first choice, it would ask:',
  'command.howToAnswer':
    'Answer by number, as in “--answer {answers}”. Or answer in the page, save the recipe, and name it among the files.',
  'command.failed': '{method} ({stage}) could not be fitted: {reason}',
} as const;
