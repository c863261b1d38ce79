export const students = {
  'students.marksInsideTheirInterval': 'Calificaciones dentro de su intervalo',
  'students.meanWidth': 'Amplitud media',
  'students.promisedLevel': 'La línea discontinua es el {level} nominal.',
  'students.coverageOfIntervalsByStage': 'Cobertura de los intervalos por etapa',
  'students.coverageByMark':
    'Cobertura por calificación prevista, {kind, select, week {en la semana {number, number}} semester {tras el semestre {number, number}} stay {tras {name}} beforeTeaching {antes de las clases} enrolment {en la matrícula} other {en «{name}»}}',
  'students.coverageByGroup':
    'Cobertura por grupo, {kind, select, week {en la semana {number, number}} semester {tras el semestre {number, number}} stay {tras {name}} beforeTeaching {antes de las clases} enrolment {en la matrícula} other {en «{name}»}}',
  'students.nothingToExpect': 'Hay muy pocos estudiantes de prueba para decir qué error cabe esperar.',
  'students.expectedError':
    '{kind, select, week {En la semana {number, number}} semester {Tras el semestre {number, number}} stay {Tras {name}} beforeTeaching {Antes de las clases} enrolment {En la matrícula} other {En «{name}»}}, a juzgar por {students, plural, one {# estudiante de prueba} other {# estudiantes de prueba}}, cabe esperar un error medio de {error} puntos en las calificaciones previstas, frente a {baseline} si se usara la media.',
  'students.expectedRanking':
    '{kind, select, week {En la semana {number, number}} semester {Tras el semestre {number, number}} stay {Tras {name}} beforeTeaching {Antes de las clases} enrolment {En la matrícula} other {En «{name}»}}, a juzgar por {students, plural, one {# estudiante de prueba} other {# estudiantes de prueba}}, cabe esperar un AUC ROC de {area}, frente a {chance} al azar.',
  'students.littleBetterThanGuess':
    'Eso no supera la referencia más allá del ruido, así que esta lista es poco mejor que adivinar.',
  'students.orderStillHolds':
    'Eso no supera la referencia más allá del ruido, pero el orden de la lista sí: guíate por el orden, no por las cifras.',
  'students.moreOften': '«{label}» es {level} con más frecuencia.',
  'students.lessOften': '«{label}» es {level} con menos frecuencia.',
  'students.higher': '«{label}» es mayor.',
  'students.lower': '«{label}» es menor.',
  'students.differ':
    'Estos estudiantes difieren de los de entrenamiento, así que los errores pueden ser mayores que en las pruebas.',
  'students.alike': 'Estos estudiantes se parecen mucho a los de entrenamiento.',
  'students.moreOftenBlank': '«{label}» falta con más frecuencia.',
  'students.lessOftenBlank': '«{label}» falta con menos frecuencia.',
  'students.moreOftenRare': '«{label}» tiene un valor raro o nuevo con más frecuencia.',
  'students.lessOftenRare': '«{label}» tiene un valor raro o nuevo con menos frecuencia.',
  'students.moreShifts': 'Hay {count, plural, one {# diferencia más} other {# diferencias más}}.',
  'students.lacking':
    'Faltan los datos de {variables}, que el modelo usa. Se toma en cada caso la media, nunca cero.',
  'students.linearBackground':
    'Los valores SHAP son exactos. La base de comparación es la media de todos los estudiantes de entrenamiento.',
  'students.treesBackground':
    'Los valores SHAP son exactos. La base de comparación son todos los estudiantes con los que se construyó cada árbol.',
  'students.mixedBackground':
    'Los valores SHAP son exactos. La base de comparación es la media de todos los estudiantes de entrenamiento en las regresiones y, en los árboles, todos los estudiantes con los que se construyó cada uno.',
  'students.sampledBackground':
    'Los valores SHAP se estiman con {orders, number} permutaciones de semilla fija, frente a un solo estudiante base: la media de todos los de entrenamiento.',
  'students.effectOnProbability': 'Riesgo que suma o resta (probabilidad)',
  'students.effectOnLogOdds': 'Riesgo que suma o resta (logit)',
  'students.effectOnProbit': 'Riesgo que suma o resta (probit)',
  'students.effectOnMargin': 'Riesgo que suma o resta (margen)',
  'students.effectOnMark': 'Puntos que suma o resta',
  'students.nothingToExplain': 'El modelo da la misma predicción a todos, así que no hay nada que explicar.',
  'students.whatMovesPredictionsMost': 'Qué influye más en las predicciones',
  'students.aboutRanking':
    'Ordenadas por cuánto mueve cada variable las predicciones de «{method}», para bien o para mal. «Qué influyó», en Modelos, ordena por el error de prueba, con cualquier método y etapa, así que su orden puede ser otro.',
  'students.meanSize': '{effect}, magnitud media',
  'students.leaders':
    'En un total de {students, plural, one {# estudiante} other {# estudiantes}}, las predicciones dependen sobre todo de {leaders}.',
  'students.notCauses':
    'Son asociaciones, no causas: cambiar una variable no tiene por qué cambiar el resultado.',
  'students.aboveAverage': 'Por encima de la media',
  'students.belowAverage': 'Por debajo de la media',
  'students.categoryOrBlank': 'Una categoría, o en blanco',
  'students.eachStudentContributions': 'Contribuciones de cada estudiante',
  'students.studentValue': 'Valor del estudiante',
  'students.swarmCaption': 'Un punto por estudiante, hasta un máximo de {count, number}.',
  'students.shapeOf': 'Forma del efecto de {variable}',
  'students.notRecorded': 'No consta',
  'students.standardDeviation': 'Desviación estándar',
  'students.risk': 'Riesgo',
  'students.predictionByStage': 'La predicción por {spacing, select, week {semana} other {etapa}}',
  'students.guidePassMark': 'umbral de aprobación',
  'students.bandIs90Interval': 'La banda es el intervalo del 90 %.',
  'students.strangers':
    '{absent, plural, one {# estudiante no tiene filas en el registro y cuenta como inactivo} other {# estudiantes no tienen filas en el registro y cuentan como inactivos}}, mientras que {strangers, plural, one {# persona del registro no está} other {# personas del registro no están}} en el listado de clase. Puede haber un nombre escrito de dos formas: revisa las correspondencias de {files}.',
  'students.havingValues': 'Tener valores que a otros les faltan',
  'students.variableNotRecorded': '{variable}: no consta',
  'students.otherReasons': '{count, plural, one {# más} other {Otras #, en conjunto}}',
  'students.contributionsCaption':
    'De {base} en la base de comparación a {total} en este estudiante, antes de calibrar o acotar.',
  'students.whatIsBehindPrediction': 'Qué explica la predicción',
  'students.marksAgainstClass': 'Calificaciones frente a la clase',
  'students.work': 'Tarea',
  'students.mark': 'Calificación',
  'students.unopened': 'Sin abrir, aunque la mayoría de la clase ya lo hizo: {resources}.',
  'students.term': 'Periodo',
  'students.onTheList': 'En la lista',
  'students.intervalFrom': 'Intervalo del 90 % desde',
  'students.intervalTo': 'Intervalo del 90 % hasta',
  'students.note': 'Anotación',
};
