export const study = {
  'study.networkTooDense':
    'Esta red es demasiado densa para dar respuestas exactas. Permite menos padres o usa menos variables o niveles.',
  'study.evidenceImpossible': 'Esa evidencia es imposible en esta red. Borra uno de los valores.',
  'study.notRecorded': 'No consta',
  'study.smallerGroups': '{count, plural, one {# grupo más pequeño} other {# grupos más pequeños, juntos}}',
  'study.crossedColumns': '{first} × {second}',
  'study.crossedGroups': '{first}, {second}',
  'study.everyone': 'Todos',
  'study.allStudents': 'Todos los estudiantes',
  'study.groupOfColumn': '{column}: {group}',
  'study.student': 'Estudiante',
  'study.filledColumn': '{column} (imputada)',
  'study.rareLevels': 'niveles poco frecuentes',
  'study.hiddenClass': 'Clase latente',
  'study.classNumber': 'clase {number, number}',
  'study.anyOfLevels': '{levels}',
  'study.passMarkOrMore': '{mark, number} o más',
  'study.underPassMark': 'menos de {mark, number}',
  'study.passMarkOrLess': '{mark, number} o menos',
  'study.overPassMark': 'más de {mark, number}',
  'study.rivalMethod': '{method} (paso Modelos)',
  'study.leakLeftOut':
    '«{column}» prácticamente revela el resultado, por {sign, select, blanks {sus celdas en blanco} other {sus valores}}. Se excluye hasta que indiques que se conocía a tiempo.',
  'study.leakOfGrade':
    '«{column}» sigue a la calificación como lo haría la del propio curso, demasiado de cerca para conocerse al inicio. Se excluye hasta que indiques que se conocía a tiempo.',
  'study.leakOfLateItem':
    'Las calificaciones de «{item}» prácticamente revelan el resultado, como las de un examen final. Ninguna predicción las usa.',
  'study.leakOfItem':
    'Las calificaciones de «{item}» prácticamente revelan el resultado, como harían las de un examen final. Esa tarea se excluye hasta que indiques que se conocía a tiempo.',
  'study.leakOfPair':
    'Juntas, {columns} prácticamente revelan el resultado, por {sign, select, difference {su diferencia} ratio {su cociente} other {si son iguales o no}}. Cada una se excluye hasta que indiques que se conocía a tiempo.',
  'study.leakOfModel':
    '{count, plural, one {Con {columns}, las predicciones son casi perfectas desde el inicio, así que probablemente se registró más tarde. Se excluye hasta que indiques que se conocía a tiempo.} other {Con {columns}, las predicciones son casi perfectas desde el inicio, así que probablemente alguna se registró más tarde. Cada una se excluye hasta que indiques que se conocía a tiempo.}}',
  'study.leakBeside':
    '{count, plural, one {{columns} también dice mucho del resultado y pudo registrarse igual de tarde. Se excluye hasta que indiques que se conocía a tiempo.} other {{columns} también dicen mucho del resultado y pudieron registrarse igual de tarde. Cada una se excluye hasta que indiques que se conocía a tiempo.}}',
  'study.leakUnused':
    '«{column}» prácticamente revela el resultado, por {sign, select, blanks {sus celdas en blanco} other {sus valores}}. No se usa como predictor.',
  'study.leakOfLeaving':
    '«{column}» prácticamente revela el resultado, por {sign, select, blanks {sus celdas en blanco} other {sus valores}}. No se usa como predictor; solo indica quién se había ido ya.',
  'study.twinsKeptTogether':
    'Los datos de algunos estudiantes son duplicados o casi duplicados, lo que inflaría los resultados de una división aleatoria. Se mantienen en la misma partición.',
  'study.twinsInOwnFolds':
    'Los datos de algunos estudiantes son duplicados o casi duplicados, lo que inflaría los resultados de una división aleatoria. Tus particiones o cohortes se usan tal cual: comprueba que ningún duplicado quede en ambos lados.',
  'study.tooFewComplete':
    '{stage}: solo hay {count, plural, one {# estudiante} other {# estudiantes}} para entrenar. Imputa los valores en blanco en lugar de excluir casos.',
  'study.tooFewToTrain':
    '{stage}: solo hay {count, plural, one {# estudiante} other {# estudiantes}} para entrenar. Estudia etapas anteriores o añade estudiantes.',
  'study.noColumnToTestBy': 'No existe la columna «{column}» para hacer la prueba. Elige otra.',
  'study.noEarlierCohort':
    'Ninguna cohorte anterior a «{cohort}» tiene resultados para entrenar, y un modelo no puede aprender de las posteriores. Prueba con una cohorte posterior o usa particiones aleatorias.',
  'study.noTrainingCohort':
    'Ningún estudiante con resultado tiene en «{column}» un valor distinto de {cohorts}. Elige otras cohortes de prueba.',
  'study.noTestedCohort':
    'Ningún estudiante con resultado tiene {cohorts} en «{column}». Elige otras cohortes de prueba.',
  'study.foldIsBlank':
    '«{column}» está en blanco para {count, plural, one {# estudiante} other {# estudiantes}} con resultado. Asigna una partición a todos o usa particiones aleatorias.',
  'study.oneFold':
    'Todos están en la misma partición, así que no queda nadie para entrenar. Usa al menos dos particiones.',
};
