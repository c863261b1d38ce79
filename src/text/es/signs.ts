export const signs = {
  'signs.whichAreMarks': '¿Cuáles de estas columnas son calificaciones de este curso?',
  'signs.whyMarks':
    '{lowIsBest, select, true {La lista se basa en las calificaciones, y la más alta se toma como la peor.} other {La lista se basa en las calificaciones, y la más baja se toma como la peor.}} Una celda en blanco cuenta como tarea sin entregar si la mayoría de la clase tiene calificación.',
  'signs.lowIsBest': 'Sí, pero una calificación baja es buena, como en Alemania',
  'signs.part.mark': 'Una calificación',
  'signs.part.activity': 'Asistencia o actividad',
  'signs.part.absences': 'Ausencias',
  'signs.part.idle': 'Sin usar',
  'signs.part.shown': 'Solo mostrar',
  'signs.part.protected': 'Protegida: solo auditar',
  'signs.group.mark': '{count, plural, one {Parece una calificación.} other {Parecen calificaciones.}}',
  'signs.group.activity':
    '{count, plural, one {Parece un recuento de asistencia o actividad.} other {Parecen recuentos de asistencia o actividad.}}',
  'signs.group.absences':
    '{count, plural, one {Parece un recuento de ausencias.} other {Parecen recuentos de ausencias.}}',
  'signs.group.idle':
    '{count, plural, one {Parece un total o un antecedente.} other {Parecen totales o antecedentes.}}',
  'signs.group.shown': '{count, plural, one {Parece un código.} other {Parecen códigos.}}',
  'signs.group.protected':
    '{count, plural, one {Parece un atributo protegido.} other {Parecen atributos protegidos.}}',
  'signs.taken':
    '{part, select, mark {{count, plural, one {{columns} se tomó como calificación, por su encabezado.} other {{columns} se tomaron como calificaciones, por sus encabezados.}}} other {{count, plural, one {{columns} se tomó como recuento, igual que el resto de su serie.} other {{columns} se tomaron como recuentos, igual que el resto de su serie.}}}} Puedes cambiarlo en la lista de columnas de Datos.',
  'signs.nothingToPredict':
    'Si el periodo no ha terminado, aún no hay nada que predecir y la lista se basa en las calificaciones hasta ahora.',
  'signs.source.counts': 'recuentos de asistencia o actividad',
  'signs.stillRunning':
    'El periodo sigue en curso: hacer la lista con las calificaciones y la actividad hasta ahora',
  'signs.nothingYet':
    'Estos archivos aún no tienen calificaciones ni actividad, así que no hay con qué ordenar a los estudiantes. Añade el registro del curso o un libro de calificaciones que tenga alguna.',
  'signs.source.marks': '{count, plural, one {# calificación} other {# calificaciones}}',
  'signs.study':
    'La lista ordena a {students, plural, one {# estudiante} other {# estudiantes}} según {sources}. No ha terminado ningún periodo, así que no se predice nada y no hacen falta fechas.',
  'signs.aboutColumns':
    'Todas las calificaciones de las exportaciones cuentan, como posición dentro de la clase.',
  'signs.order':
    'Los estudiantes se ordenan por su posición dentro de la clase en {signs}. No es una predicción.',
  'signs.inPlaceOfModel':
    'El modelo aún no tiene en qué basarse, así que esta lista usa las señales de las exportaciones de hoy.',
  'signs.allAlike':
    'Nada en los archivos distingue aún a un estudiante de otro, así que nadie entra en la lista por señales.',
  'signs.upToDate': 'La lista está al día.',
  'signs.term': 'Este periodo',
  'signs.lowMarksAreBest': 'Una calificación baja es buena',
  'signs.notWithoutPast': 'Necesita un periodo terminado del que aprender.',
  'signs.whoIsListed': 'Quién está en la lista actual',
  'signs.listed': 'En la lista',
  'signs.shareListed': 'Proporción en la lista',
  'signs.listedCaption':
    'La línea discontinua es la proporción de todos los estudiantes que está en la lista.',
  'signs.listedMore': 'La lista incluye al {more} del grupo «{high}», frente al {less} del grupo «{low}».',
  'signs.noClearGap': 'Ningún grupo aparece en la lista claramente más que otro.',
  'signs.tooFewToCompare':
    'Los grupos son demasiado pequeños para saber si uno aparece en la lista más que otro.',
  'signs.needOrUnfairness':
    'Estos estudiantes aún no tienen resultados, así que esto no muestra a quién se pasa por alto ni si una brecha se debe a la necesidad o a la lista. Revisa los hechos de quienes están en ella y vuelve a comprobarlo al terminar el periodo.',
};
