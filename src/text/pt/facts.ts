export const facts = {
  'facts.numberedItem': 'item {name}',
  'facts.missing':
    '{count, plural, one {sem nota em {items}, que a maioria já tem} other {sem nota em # avaliações que a maioria já tem: {items}}}',
  'facts.points': '{value, number} de {outOf, number}',
  'facts.percent': '{value, number}%',
  'facts.barePoints': '{value, number}',
  'facts.mark': '{points} em {item} (turma: {usual})',
  'facts.markFall': '{points} em {item} (turma: {usual}), depois de {earlierPoints} em {earlierItem}',
  'facts.marksBehind': 'pior que a turma em {value, number} de {of, number} notas',
  'facts.late': 'entregou {item} com {value, plural, one {# dia} other {# dias}} de atraso',
  'facts.silent':
    'sem atividade há {unit, select, week {{value, plural, one {# semana} other {# semanas}}} other {{value, plural, one {# dia} other {# dias}}}}',
  'facts.notAttended':
    'não comparece há {unit, select, week {{value, plural, one {# semana} other {# semanas}}} other {{value, plural, one {# dia} other {# dias}}}}',
  'facts.neverActive':
    '{unit, select, week {{value, plural, =0 {ainda sem atividade} one {nenhuma atividade em # semana} other {nenhuma atividade em # semanas}}} other {{value, plural, =0 {ainda sem atividade} one {nenhuma atividade em # dia} other {nenhuma atividade em # dias}}}}',
  'facts.neverAttended': 'nunca compareceu',
  'facts.activityFall':
    'a atividade caiu de {before, number} para {value, plural, one {# ação} other {# ações}} em {days, number} dias (turma: {usual, number})',
  'facts.active':
    'atividade em {unit, select, week {{value, plural, one {# semana} other {# semanas}}} other {{value, plural, one {# dia} other {# dias}}}} (turma: {usual, number})',
  'facts.events': '{value, plural, one {# ação} other {# ações}} até agora (turma: {usual, number})',
  'facts.attendance': 'compareceu a {value, plural, one {# aula} other {# aulas}} (turma: {usual, number})',
  'facts.unopened': 'não abriu {items}, que a maioria já abriu',
  'facts.unopenedMany': 'não abriu {count, number} recursos que a maioria já abriu, como {items}',
  'facts.beforeAnother': '{fact};',
  'facts.farOut': '{label}: {value} está muito longe dos demais; convém conferir',
  'facts.noRecord': 'nenhum dado registrado em que se basear',
  'facts.noResults': 'ainda sem resultados',
  'facts.activityUnknown': 'atividade desconhecida',
  'facts.joined': 'entrou na semana {week, number}',
  'facts.figure': '{value, number, ::group-off}',
  'facts.value': '{label}: {value} (típico: {usual})',
  'facts.valueLastTerm': '{label} no último período: {value} (típico: {usual})',
  'facts.answer': '{label}: {answer, select, true {sim} other {não}}',
  'facts.level': '{label}: {level}',
  'facts.blank': '{label}: sem registro',
};
