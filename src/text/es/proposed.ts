export const proposed = {
  'proposed.role':
    '{role, select, activity {«{file}» se lee como actividad, porque tiene fechas y varias filas por persona, o una semana en su nombre.} marks {«{file}» se lee como calificaciones, porque tiene una tarea, una calificación y varias filas por persona.} other {«{file}» se lee como tabla de estudiantes, porque no parece un registro ni una tabla de calificaciones.}}',
  'proposed.rosterKey':
    'En «{file}», los estudiantes se identifican por {key}, que es lo que mejor distingue sus filas.',
  'proposed.joiningKey': '«{file}» se vincula por {key}, que es lo que encuentra a más estudiantes.',
  'proposed.rowNumber':
    'En «{file}», los estudiantes se identifican por su número de fila, porque ninguna columna los nombra.',
  'proposed.attendance':
    'En «{file}», {count, plural, one {«{first}» se lee como asistencia, por su encabezado y sus marcas.} other {las # columnas de «{first}» a «{last}» se leen como asistencia, por sus encabezados y sus marcas.}}',
  'proposed.attendanceColumn':
    'En «{file}», solo cuentan como actividad las filas que «{column}» marca como presente.',
  'proposed.sharedFile':
    '«{file}» sirve también para «{term}», porque contiene a la mayoría de sus estudiantes.',
  'proposed.start':
    'La semana 1 empieza el {date, date, day}, el lunes en que despegó la actividad de la clase.',
  'proposed.outcome': 'Se predice «{column}», porque es el total de la propia plataforma.',
  'proposed.cohorts':
    '«{column}» indica la cohorte de cada estudiante, a juzgar por su nombre y sus años. El orden es {order}.',
  'proposed.test': 'Los modelos se prueban con {test}, lo más reciente con suficientes resultados.',
  'proposed.foldColumn': '«{column}» da las particiones, a juzgar por su nombre.',
  'proposed.leftAt': '«{column}» da la fecha de baja, a juzgar por su nombre.',
  'proposed.semesters': 'Las etapas son semestres, porque no hay fechas y «{column}» nombra uno.',
  'proposed.stagesOfTerm':
    '{count, plural, one {Se estudia # etapa} other {Se estudian # etapas}}, según la duración del periodo.',
  'proposed.stagesOfColumns':
    '{count, plural, one {Se estudia # etapa} other {Se estudian # etapas}}: el inicio y cada momento en que se conoce una columna.',
  'proposed.protected': '«{column}» queda protegida por su nombre.',
  'proposed.codes':
    'Los números de «{column}» se leen como códigos, por su nombre y por los saltos entre ellos.',
  'proposed.knownFrom':
    '{from, select, name {«{column}» se conoce desde la etapa {stage, number}, a juzgar por su nombre.} exports {«{column}» se conoce desde la semana {stage, number}, cuyas exportaciones fueron las primeras en que la tenía la mayoría de la clase.} order {«{column}» se conoce desde la etapa {stage, number}, según el orden en que llegaron las calificaciones en las exportaciones del periodo.} grading {«{column}» se conoce desde la semana {stage, number}, cuando según el registro ya estaba calificada en su mayor parte.} other {«{column}» se conoce desde la etapa {stage, number}, cuando la mayoría ya la había entregado y hubo tiempo de calificarla.}}',
};
