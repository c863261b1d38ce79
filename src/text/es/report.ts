export const report = {
  'report.nothingProtected': 'No se hizo auditoría, porque ninguna columna está marcada como protegida.',
  'report.noOutcomesToAudit': 'No se hizo auditoría, porque estos estudiantes aún no tienen resultados.',
  'report.reach': 'A quién llega y a quién no',
  'report.whatItCosts': 'Cuánto cuesta',
  'report.whatToDo': 'Qué hacer',
  'report.decision': 'Decisión',
  'report.auditWithNoRemedy': 'Auditoría, sin corrección',
  'report.remediesCompared': 'Comparación de correcciones',
  'report.auditAfterRemedy': 'Auditoría, tras la corrección «{remedy}»',
  'report.summaryTitle': 'Alerta temprana: resumen para la dirección',
  'report.technicalTitle': 'Alerta temprana: ficha del modelo',
  'report.glossaryEntry': '{term}. {meaning}',
  'report.glossary': 'Glosario',
  'report.madeBy':
    'Generado con Earlymark {version} el {today, date, long}. No contiene datos individuales de ningún estudiante.',
  'report.methodsCompared': 'Comparación de métodos y mejor etapa para actuar',
  'report.predictedAndActualMarks': 'Calificaciones previstas y reales',
  'report.rankingAndCalibration': 'Ordenación y calibración',
  'report.studentsWithNoOutcomeYet': 'Estudiantes aún sin resultado',
  'report.whatPredictionsRestOn': 'En qué se basan las predicciones',
  'report.networkFound':
    'La red se obtuvo mediante {search}, con el criterio {score}, a partir de lo que se sabía {kind, select, week {al final de la semana {number, number}} semester {tras el semestre {number, number}} stay {tras {name}} beforeTeaching {antes de las clases} enrolment {en la matrícula} other {en «{name}»}}.',
  'report.howVariablesHangTogether': 'Cómo se relacionan las variables',
  'report.engagementClusters': 'Conglomerados de participación',
  'report.data': 'Datos',
  'report.roster':
    'El listado tiene {students, plural, one {# estudiante} other {# estudiantes}}. {count, plural, one {Etapa estudiada:} other {Etapas estudiadas:}} {stages}.',
  'report.neverPredictors': 'Los nombres, los ID, los correos y las direcciones IP nunca son predictores.',
  'report.variablesLeftOut': 'Variables excluidas',
  'report.why': 'Motivo',
  'report.validation': 'Validación',
  'report.noLookingAhead':
    'Cada etapa solo ve lo que se sabía al terminarla, y cada paso se ajusta solo con los estudiantes de entrenamiento.',
  'report.limitEstimate':
    'Una predicción es una estimación sobre estudiantes parecidos. Es un motivo para ponerse en contacto, no un juicio.',
  'report.limitChange':
    'Las cifras valen mientras no cambien el curso, su evaluación ni sus estudiantes. Repite la prueba cada periodo.',
  'report.limitAudit':
    'La auditoría solo cubre las columnas protegidas aportadas y no detecta brechas en grupos pequeños.',
  'report.limitLaw':
    'Este informe documenta lo que se hizo. No acredita el cumplimiento de ninguna ley ni normativa.',
  'report.hiding':
    'Se ocultan los recuentos de menos de {minimum, number} estudiantes y lo que permitiría deducirlos.',
  'report.limits': 'Limitaciones',
  'report.files': 'Archivos',
  'report.file': 'Archivo',
  'report.sha256': 'SHA-256',
  'report.howToRepeatThisStudy': 'Cómo repetir este estudio',
  'report.predictsMark':
    'Este modelo predice la calificación «{column}», que se aprueba con {passMark, number}, para que el personal pueda ofrecer ayuda a tiempo.',
  'report.predictsMarkLowerIsBetter':
    'Este modelo predice la calificación «{column}», que es mejor cuanto más baja y no se aprueba por encima de {passMark, number}, para que el personal pueda ofrecer ayuda a tiempo.',
  'report.predictsRisk':
    'Este modelo predice a qué estudiantes les irá como a quienes {outcome}, para que el personal pueda ofrecer ayuda a tiempo.',
  'report.unfitUses': 'No sirve para calificar, sancionar ni denegar la admisión a nadie.',
  'report.scoredBySavedModel':
    'A estos estudiantes se les aplicó un modelo guardado. No se ajustó nada con ellos.',
  'report.trainedOnEarlier':
    'Los modelos se entrenaron con las cohortes anteriores de «{column}» y se probaron con {tested}.',
  'report.trainedOnOthers':
    'Los modelos se entrenaron con las demás cohortes de «{column}» y se probaron con {tested}.',
  'report.givenFolds':
    'La predicción de cada estudiante procede de un modelo entrenado sin sus datos, con las particiones de «{column}».',
  'report.randomFolds':
    'La predicción de cada estudiante procede de un modelo entrenado sin sus datos, con {folds, number} particiones aleatorias que mantienen juntas las filas de cada persona.',
  'report.warnings': 'Advertencias',
  'report.guards': 'Controles',
  'report.noLeakNoNearCopies': 'No se encontraron fugas de información ni casi duplicados.',
  'report.variables': 'Variables',
  'report.blanksStrategy': 'La estrategia para los valores en blanco es «{strategy}».',
  'report.cohorts': 'Cohortes',
  'report.whatItFinds': 'Para el análisis técnico: calidad de la predicción',
  'report.fairness': 'Si pasa por alto más a unos grupos que a otros',
  'report.caution': 'Precaución',
  'report.warningsOverleaf':
    'La revisión de los datos generó {count, plural, one {# advertencia, que figura} other {# advertencias, que figuran}} en la página siguiente. Antes de confiar en estas cifras, pregunta si siguen siendo válidas.',
  'report.purpose': 'Finalidad y garantías',
  'report.asStated': 'Según declara la institución',
  'report.question': 'Pregunta',
  'report.answer': 'Respuesta',
  'report.notStated': 'Sin indicar',
  'report.statement.institution': 'Institución',
  'report.statement.owner': 'Responsable',
  'report.statement.purpose': 'Para qué es la lista',
  'report.statement.access': 'Quién puede ver la lista',
  'report.statement.told': 'Qué se comunica a los estudiantes',
  'report.statement.objection': 'Cómo pueden oponerse los estudiantes',
  'report.statement.review': 'Cuándo se revisa',
  'report.limitPrices':
    'Todo valor atribuido a la lista depende del beneficio, la tasa de éxito y el costo indicados, que los datos no pueden comprobar.',
};
