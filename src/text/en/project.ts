export const project = {
  'project.runningTerm': 'This term',
  'project.numberedTerm': 'Term {number, number}',
  'project.oneAtATime': '{files} each hold settings. Add one at a time.',
  'project.alreadyOpen':
    '“{file}” is the same as “{open}”, which is already open, so it was not added again.',
  'project.cutShort':
    '“{file}” is only the first part of the open file of that name, so it seems to be cut short. The open one stays. To use the shorter one, remove the open one first.',
  'project.slips':
    'The recipe “{file}” does not fit these files. {causes} Check the spelling in the recipe, or add the file that it needs.',
} as const;
