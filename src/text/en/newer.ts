export const newer = {
  'newer.tookOver':
    '{count, plural, one {It has taken over from the older export {files}.} other {It has taken over from the older exports {files}.}}',
  'newer.tookOverNamesake': 'It has taken over from an older export of the same name.',
  'newer.renamed': '“{older}” is now “{newer}”, and keeps its settings.',
  'newer.lacking': 'The older export had {columns}, which this one lacks.',
  'newer.olderList':
    '“{file}” is an older export than the open “{open}”, so it was not added. To go back to it, remove the open one first.',
  'newer.olderNamesake':
    '“{file}” is an older export than the open file of that name, so it was not added. To go back to it, remove the open one first.',
  'newer.wrongFile':
    '{count, plural, one {The wrong file: leave it out} other {The wrong files: leave them out}}',
  'newer.wrongFileNamed': '“{file}” is the wrong file: leave it out',
  'newer.olderLog':
    '“{file}” is an older export than the open “{open}”, and all its events are open already, so it was not added.',
  'newer.which':
    '“{first}” and “{second}” seem to be two exports of the same records, and nothing in them shows which is newer. Which is?',
  'newer.useBoth': 'Neither: use both',
  'newer.listIsOlder':
    '{count, plural, one {An older export, to be left out} other {Older exports, to be left out}}',
} as const;
