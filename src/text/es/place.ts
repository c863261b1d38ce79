export const place = {
  'place.start': 'Se conoce desde el inicio',
  'place.stage': 'Se conoce desde {unit, select, semester {un semestre} other {una semana}} posterior',
  'place.asNamed': 'Se conoce cuando indica su nombre',
  'place.firstStage': 'Se conoce tras {unit, select, semester {el semestre} other {la semana}} 1',
  'place.whichStage': 'Se conoce desde {unit, select, semester {el semestre} other {la semana}}',
  'place.held': 'Apartada',
  'place.protected': 'Protegida: solo auditar',
  'place.shown': 'Solo mostrar',
  'place.cohort': 'La cohorte',
  'place.leaving': 'La fecha de baja',
  'place.contacted': 'A quién se contactó',
  'place.lottery': 'Quién salió en un sorteo',
};
