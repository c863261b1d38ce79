export const stepHistory = {
  'stepHistory.title': 'Los estudiantes a lo largo del tiempo',
  'stepHistory.rowIsTerm': 'Cada fila es un estudiante, según «{student}», en un periodo, según {term}.',
  'stepHistory.rowIsCourseInTerm':
    'Cada fila es un estudiante, según «{student}», en un curso, según {course}, en un periodo, según {term}.',
  'stepHistory.rowIsCourse': 'Cada fila es un estudiante, según «{student}», en un curso, según {course}.',
  'stepHistory.readAsHistory': 'Leer como expedientes con una fila por estudiante y periodo, o curso',
  'stepHistory.terms':
    '{count, plural, one {# periodo} other {# periodos}}{optional, plural, =0 {} one {, # opcional} other {, # opcionales}}',
  'stepHistory.optional': 'Periodos opcionales, como los de verano: no cursarlos no es abandono',
  'stepHistory.isUnderWay': '«{term}» está en curso y sus resultados no se usan',
  'stepHistory.changeResults': 'Volver a preguntar con qué calificación se aprueba',
  'stepHistory.horizon': 'Plazo',
  'stepHistory.finalStatus': 'Cualquiera: el estado final',
  'stepHistory.breaks': 'Periodos que se pueden saltar',
  'stepHistory.firstMonth': 'El primer ingreso del año es en',
  'stepHistory.month': '{month, date, month}',
  'stepHistory.asOf': 'Los expedientes llegan hasta',
  'stepHistory.finished.nobody': 'Se considera que nadie ha terminado.',
  'stepHistory.finished.after': 'Se considera que un estudiante termina tras {span}.',
  'stepHistory.finished.byFilled': 'Un estudiante ha terminado si «{column}» tiene un valor.',
  'stepHistory.finished.byValue': 'Un estudiante ha terminado si «{column}» es {values}.',
  'stepHistory.changeFinishing': 'Volver a preguntar cómo se termina',
  'stepHistory.infersLeaving': 'Considerar que quien abandona se va tras su última actividad o resultado',
  'stepHistory.retention': 'Permanencia por cohorte',
  'stepHistory.retentionCaption':
    'Cada línea es una cohorte, y la más reciente con un segundo periodo va en color. Las líneas bajan tanto por quienes terminan como por quienes abandonan.',
  'stepHistory.cohort': 'Cohorte',
  'stepHistory.sinceEntry':
    '{unit, select, year {Años} semester {Semestres} other {Periodos}} desde el ingreso',
  'stepHistory.enrolled': 'Proporción matriculada',
  'stepHistory.completed': 'Ha cursado',
  'stepHistory.ownStage': 'Última etapa de cada estudiante',
  'stepHistory.orderOnly':
    'Algunos estudiantes tienen posición en el orden, pero no porcentaje, porque los expedientes no muestran cuándo se fueron otros con la misma antigüedad.',
};
