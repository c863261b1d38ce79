export const weeks = {
  'weeks.changedInWeek':
    'Semana {week, number}: {added, plural, =0 {nadie entra} one {# entra} other {# entran}} en la lista, {off, plural, =0 {nadie sale} one {# sale} other {# salen}}{joined, plural, =0 {} one {, # se incorpora a la clase} other {, # se incorporan a la clase}}{firstSeen, plural, =0 {} one {, # aparece por primera vez} other {, # aparecen por primera vez}}{left, plural, =0 {} one {, # deja la clase} other {, # dejan la clase}}{uncounted, plural, =0 {} one {, # ya no cuenta en la clase} other {, # ya no cuentan en la clase}}.',
  'weeks.changed':
    'Desde las últimas exportaciones: {added, plural, =0 {nadie entra} one {# entra} other {# entran}} en la lista, {off, plural, =0 {nadie sale} one {# sale} other {# salen}}{joined, plural, =0 {} one {, # se incorpora a la clase} other {, # se incorporan a la clase}}{firstSeen, plural, =0 {} one {, # aparece por primera vez} other {, # aparecen por primera vez}}{left, plural, =0 {} one {, # deja la clase} other {, # dejan la clase}}{uncounted, plural, =0 {} one {, # ya no cuenta en la clase} other {, # ya no cuentan en la clase}}.',
  'weeks.standing.new': 'Nuevos',
  'weeks.standing.still': 'Siguen en la lista',
  'weeks.standing.improved': 'Mejoraron',
  'weeks.standing.gone': 'Salieron de la lista',
  'weeks.listedByRule': 'En la lista por una regla tuya',
  'weeks.isNew': 'Entra en la lista',
  'weeks.stillForWeeks':
    '{weeks, plural, one {Ya estaba en la lista esta semana} other {# semanas en la lista}}',
  'weeks.stillForLists': 'En la lista {weeks, plural, one {una vez} other {# veces seguidas}}',
  'weeks.hasImproved': 'Fuera de la lista, y le va mejor',
  'weeks.gone.displaced': 'Fuera de la lista, sin señal clara de mejora',
  'weeks.gone.reached': 'Fuera de la lista porque ya hubo contacto, pero aún preocupa',
  'weeks.gone.notDrawn': 'Fuera de la lista por no salir en el sorteo',
  'weeks.gone.byHand': 'Fuera de la lista por decisión tuya',
  'weeks.tab': 'Semanas',
  'weeks.tab.ended': 'Cuánto acertaron las listas',
  'weeks.listOfDay': '{date, date, day}',
  'weeks.listOfWeek': 'Semana {week, number} ({date, date, day})',
  'weeks.earlier.title': 'Listas anteriores',
  'weeks.earlier.none':
    'Esta es la primera. Guarda el proyecto y arrastra a él las próximas exportaciones para ver qué cambia.',
  'weeks.earlier.line':
    '{by, select, signs {{name}: {listed, number} de {students, number} en la lista, por señales.} other {{name}: {listed, number} de {students, number} en la lista, según un modelo.}}',
  'weeks.earlier.forget': 'Olvidarla',
  'weeks.earlier.forgetNamed': 'Olvidarla: {name}',
  'weeks.end.title': 'Cuando termine el periodo',
  'weeks.end.about':
    'Arrastra las exportaciones finales y cierra el periodo. Sus totales pasan a ser sus resultados: verás cuánto acertó la lista de cada semana, y el próximo periodo empezará con un modelo.',
  'weeks.end.seemsRunning': 'Puede que estas exportaciones no sean las finales.',
  'weeks.end.finish': 'Cerrar el periodo: estas calificaciones son definitivas',
  'weeks.ended.label': 'Fin del periodo',
  'weeks.ended.ask': 'Puede que estas sean las últimas exportaciones de «{term}». ¿Ha terminado?',
  'weeks.ended.finalMarked': '{columns} ya {count, plural, one {tiene} other {tienen}} calificaciones.',
  'weeks.ended.allMarked': 'Todas las tareas del libro de calificaciones ya están calificadas.',
  'weeks.ended.pastEnd': 'Llegan a su último día, el {date, date, day}.',
  'weeks.ended.quiet': 'Apenas muestran actividad desde el {date, date, day}.',
  'weeks.ended.asLong': 'Ya ha durado tanto como «{term}».',
  'weeks.next.ask': '¿Los archivos que añadiste son de un periodo nuevo o siguen siendo de «{term}»?',
  'weeks.next.askIfOver': 'Los archivos que añadiste inician un periodo nuevo. ¿Había terminado «{term}»?',
  'weeks.next.students.same': 'La mayoría de sus estudiantes está en «{term}».',
  'weeks.next.students.other': 'La mayoría de sus estudiantes no está en «{term}».',
  'weeks.next.undated': 'Los archivos no tienen fechas que indiquen cuáles van primero.',
  'weeks.next.later':
    'Llegan al {date, date, day}, {days, plural, one {# día} other {# días}} después que los archivos de «{term}».',
  'weeks.next.isNew': 'Un periodo nuevo',
  'weeks.next.afterFinished':
    'Un periodo nuevo. «{term}» había terminado y sus calificaciones son definitivas',
  'weeks.next.afterUnfinished':
    'Un periodo nuevo. Excluir «{term}» hasta que añada sus calificaciones finales',
  'weeks.next.isSame': 'Siguen siendo de «{term}»',
  'weeks.next.leftOut':
    '«{term}» se conserva, pero no se aprende de él hasta que tenga sus calificaciones finales. Arrastra su libro de calificaciones final cuando lo tengas.',
  'weeks.next.useAsItIs': 'Sus calificaciones son definitivas',
  'weeks.held.title': 'Cuánto acertaron las listas de «{term}»',
  'weeks.held.inWeek':
    'De {listed, number} en la lista de la semana {week, number}{unknown, plural, =0 {} other { con resultado conocido}}, {caught, plural, one {# está entre quienes {happened}} other {# {happened}}}; una lista al azar habría incluido a {byChance}.',
  'weeks.held.onFirst':
    'De {listed, number} en la primera lista{unknown, plural, =0 {} other { con resultado conocido}}, {caught, plural, one {# está entre quienes {happened}} other {# {happened}}}; una lista al azar habría incluido a {byChance}.',
  'weeks.held.reached': 'De quienes {happened}, esa lista detectó a {caught, number} de {atRisk, number}.',
  'weeks.held.ever':
    'De quienes {happened}, {everListed, number} de {atRisk, number} {everListed, plural, one {estuvo} other {estuvieron}} en la lista al menos una vez durante el periodo.',
  'weeks.held.caveat':
    'Son las listas tal como se mostraron. Quien estuvo en una, recibió ayuda y aprobó cuenta aquí como un error de la lista, así que esto no dice si la ayuda sirvió. Entre paréntesis, intervalos del 95 %.',
  'weeks.held.aboutUnknown':
    'Los estudiantes sin resultado no entran en las cifras. Algunas exportaciones omiten a quienes dejaron el curso.',
  'weeks.held.none':
    'No se guardó ninguna lista antes de las calificaciones finales, así que no hay nada que comprobar.',
  'weeks.held.nextTerm':
    'Conserva este proyecto y arrastra a él las exportaciones del próximo periodo: iniciarán uno nuevo.',
  'weeks.held.list': 'Lista',
  'weeks.held.listNumber': 'Lista {list, number}',
  'weeks.held.by': 'Ordenada por',
  'weeks.held.by.signs': 'Señales',
  'weeks.held.by.model': 'Un modelo',
  'weeks.held.listed': 'En la lista',
  'weeks.held.caught': 'En la lista y {happened}',
  'weeks.held.byChance': 'Al azar',
  'weeks.held.precision': 'Proporción de la lista',
  'weeks.held.atRisk': 'Todos los que {happened}',
  'weeks.held.recall': 'Proporción detectada',
  'weeks.held.unknown': 'En la lista, sin resultado',
  'weeks.held.added': 'Añadidos a mano que {happened}',
  'weeks.held.removed': 'Quitados a mano que {happened}',
  'weeks.held.someOf': '{students, plural, =0 {–} other {{atRisk, number} de #}}',
  'weeks.same.label': 'Quién es quién',
  'weeks.same.ask': '«{was}» ya no está en la clase, y ha llegado «{is}». ¿Son la misma persona?',
  'weeks.same.askOfId':
    '«{name}» ya no está en la clase como {was}, y ha llegado como {is}. ¿Son la misma persona?',
  'weeks.same.yes': 'Sí: conservar sus anotaciones y su historial',
  'weeks.same.no': 'No, son dos personas',
  'weeks.stranded.chip':
    '{count, plural, one {# anotación sin estudiante} other {# anotaciones sin estudiante}}',
  'weeks.stranded.find': 'Filtrar los estudiantes propuestos',
  'weeks.stranded.give': 'Asignar la anotación sobre «{key}» a',
};
