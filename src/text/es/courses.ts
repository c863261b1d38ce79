export const courses = {
  'courses.proposed':
    '«{column}» indica el curso, porque ayuda a distinguir las filas de un mismo estudiante y no nombra ningún periodo.',
  'courses.isOutcome': '«{name}» es el resultado.',
  'courses.column': 'Columna que indica el curso',
  'courses.columnHelp':
    'Si el estudio abarca varios cursos, cada estudiante se compara con su propia clase y los resultados se dan por curso.',
  'courses.sharedWithoutPlaces':
    'El modelo guardado prescinde de la posición en la clase según columnas y actividad, porque depende de quién se había ido.',
  'courses.testedAt': '{stage}: el modelo funciona mal en {count, plural, one {# curso} other {# cursos}}.',
  'courses.warning.noBetter':
    'En {courses}, el modelo no superó la media {count, plural, one {del propio curso} other {de cada curso}}. No te fíes ahí del orden de los estudiantes.',
  'courses.warning.tooHigh':
    'En {courses}, {outcome, select, mark {las calificaciones previstas fueron claramente más altas que las obtenidas} other {los riesgos fueron claramente excesivos, así que la lista puede incluir a demasiados de sus estudiantes}}.',
  'courses.warning.tooLow':
    'En {courses}, {outcome, select, mark {las calificaciones previstas fueron claramente más bajas que las obtenidas} other {los riesgos se quedaron claramente cortos, así que la lista puede pasar por alto a algunos de sus estudiantes}}.',
  'courses.warning.noHistory':
    '{courses} {count, plural, one {tiene} other {tienen}} estudiantes actuales, pero ninguno anterior del que aprender. Sus predicciones se basan en otros cursos y no se han probado.',
  'courses.title': 'Resultados por curso',
  'courses.checking': 'Comprobando cada curso',
  'courses.answer':
    'El modelo superó claramente la media del propio curso en {better, number} de {count, plural, one {# curso} other {# cursos}}.',
  'courses.tooFew':
    '{count, plural, one {# curso tiene} other {# cursos tienen}} muy pocos estudiantes de prueba para dar una cifra: {outcome, select, mark {se necesitan {students, number}, con calificaciones distintas} other {se necesitan {students, number}, con {eitherWay, number} de cada resultado}}.',
  'courses.hidden':
    '{count, plural, one {Se omite # curso} other {Se omiten # cursos}} para que no pueda deducirse ningún recuento menor que {minimum, number}.',
  'courses.course': 'Curso',
  'courses.ownAverage': 'Con su propia media',
  'courses.errorRemoved': 'Reducción del error frente a la media del curso',
  'courses.meanRisk': 'Riesgo medio asignado',
  'courses.meanPredicted': 'Calificación media prevista',
  'courses.warning': 'Advertencia',
  'courses.fault.noBetter': 'No supera su media.',
  'courses.fault.tooHigh': 'Predicciones demasiado altas.',
  'courses.fault.tooLow': 'Predicciones demasiado bajas.',
  'courses.fault.noHistory': 'Sin estudiantes anteriores.',
  'courses.tableTitle': 'Todos los cursos',
  'courses.figureTitle': '{stage}: cómo funciona el modelo en cada curso',
  'courses.figureCaption':
    'Estudiantes de prueba, con intervalos del 95 %. La línea discontinua es lo que lograría la media del propio curso. Los cursos con advertencia van en naranja.',
  'courses.inOrder': '{count, number} cursos, de peor a mejor predicción',
  'courses.worstTitle': 'Los {count, number} cursos con peor predicción',
  'courses.levelTitle': 'Previsto frente a real, por curso',
  'courses.levelCaption':
    'En los cursos sobre la línea discontinua, la predicción acertó en promedio. Los puntos más grandes tienen más estudiantes.',
};
