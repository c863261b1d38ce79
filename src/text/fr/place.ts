export const place = {
  'place.start': 'Connue dès le début',
  'place.stage': 'Connue {unit, select, semester {à un semestre ultérieur} other {une semaine ultérieure}}',
  'place.asNamed': 'Connue comme son nom l’indique',
  'place.firstStage': 'Connue après {unit, select, semester {le semestre} other {la semaine}} 1',
  'place.whichStage': 'Connue dès {unit, select, semester {le semestre} other {la semaine}}',
  'place.held': 'En réserve',
  'place.protected': 'Protégée : audit seul',
  'place.shown': 'Affichée seulement',
  'place.cohort': 'La cohorte',
  'place.leaving': 'La date de départ',
  'place.contacted': 'Qui a été contacté',
  'place.lottery': 'Qui a été tiré au sort',
};
