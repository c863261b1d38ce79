export const items = {
  'items.which': 'No earlier piece of work is called “{name}”. Is it one of these, renamed?',
  'items.isNew': 'No, it is new',
  'items.whichNow': '“{name}” has settings, and the files no longer have it. Is it one of these, renamed?',
  'items.isGone': 'No, it has gone',
  'items.whichScale':
    '“{name}” seems to be out of {now, number} in “{term}”, and out of {before, number} before. Has its scale changed?',
  'items.rescale': 'Yes: out of {now, number} now, and {before, number} before',
  'items.sameScale': 'No, the marks can be compared as they are',
  'items.outOf': 'Out of',
  'items.earlier': 'Earlier out of',
  'items.rescaled': 'The marks for {items} in “{term}” are rescaled to the points of the latest term.',
  'items.rescaledToModel':
    'The marks for {items} in “{term}” are rescaled to the points that the model knows.',
  'items.heading': 'Pieces of work and their points',
  'items.sameAs': 'Same as the earlier',
  'items.none': 'None',
  'items.unknown': 'Not stated',
} as const;
