export const place = {
  'place.start': 'Conhecida desde o início',
  'place.stage': 'Conhecida em {unit, select, semester {um semestre} other {uma semana}} posterior',
  'place.asNamed': 'Conhecida quando o nome indica',
  'place.firstStage': 'Conhecida após {unit, select, semester {o semestre} other {a semana}} 1',
  'place.whichStage': 'Conhecida desde {unit, select, semester {o semestre} other {a semana}}',
  'place.held': 'Retida',
  'place.protected': 'Protegida: só auditoria',
  'place.shown': 'Só exibida',
  'place.cohort': 'A coorte',
  'place.leaving': 'O dia da saída',
  'place.contacted': 'Quem foi contatado',
  'place.lottery': 'Quem foi sorteado',
};
