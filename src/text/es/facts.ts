export const facts = {
  'facts.numberedItem': 'elemento {name}',
  'facts.missing':
    '{count, plural, one {sin calificación en {items}, que la mayoría sí tiene} other {sin calificación en # tareas que la mayoría sí tiene: {items}}}',
  'facts.points': '{value, number} de {outOf, number}',
  'facts.percent': '{value, number} %',
  'facts.barePoints': '{value, number}',
  'facts.mark': '{points} en {item} (clase: {usual})',
  'facts.markFall': '{points} en {item} (clase: {usual}), tras {earlierPoints} en {earlierItem}',
  'facts.marksBehind': 'por debajo de la clase en {value, number} de {of, number} calificaciones',
  'facts.late': 'entregó {item} con {value, plural, one {# día} other {# días}} de retraso',
  'facts.silent':
    '{unit, select, week {sin actividad desde hace {value, plural, one {# semana} other {# semanas}}} other {sin actividad desde hace {value, plural, one {# día} other {# días}}}}',
  'facts.notAttended':
    '{unit, select, week {no asiste desde hace {value, plural, one {# semana} other {# semanas}}} other {no asiste desde hace {value, plural, one {# día} other {# días}}}}',
  'facts.neverActive':
    '{unit, select, week {{value, plural, =0 {aún sin actividad} one {ninguna actividad en # semana} other {ninguna actividad en # semanas}}} other {{value, plural, =0 {aún sin actividad} one {ninguna actividad en # día} other {ninguna actividad en # días}}}}',
  'facts.neverAttended': 'no ha asistido nunca',
  'facts.activityFall':
    'su actividad bajó de {before, number} a {value, plural, one {# acción} other {# acciones}} en {days, number} días (clase: {usual, number})',
  'facts.active':
    '{unit, select, week {{value, plural, one {# semana} other {# semanas}} con actividad} other {{value, plural, one {# día} other {# días}} con actividad}} (clase: {usual, number})',
  'facts.events': '{value, plural, one {# acción} other {# acciones}} hasta ahora (clase: {usual, number})',
  'facts.attendance': 'asistió a {value, plural, one {# sesión} other {# sesiones}} (clase: {usual, number})',
  'facts.unopened': 'no ha abierto {items}, y la mayoría sí',
  'facts.unopenedMany': 'no ha abierto {count, number} recursos que la mayoría sí abrió, como {items}',
  'facts.beforeAnother': '{fact};',
  'facts.farOut': '{label}: {value} queda muy lejos del resto; conviene revisarlo',
  'facts.noRecord': 'no consta ningún dato en que basarse',
  'facts.noResults': 'aún sin resultados',
  'facts.activityUnknown': 'actividad desconocida',
  'facts.joined': 'se incorporó en la semana {week, number}',
  'facts.figure': '{value, number, ::group-off}',
  'facts.value': '{label}: {value} (habitual: {usual})',
  'facts.valueLastTerm': '{label} en el último periodo: {value} (habitual: {usual})',
  'facts.answer': '{label}: {answer, select, true {sí} other {no}}',
  'facts.level': '{label}: {level}',
  'facts.blank': '{label}: no consta',
};
