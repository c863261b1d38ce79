export const caseloads = {
  'caseloads.whole':
    '{listed, plural, =0 {No hay nadie} one {Hay un estudiante} other {Hay # estudiantes}} en la lista, que no está repartida.',
  'caseloads.noStaff':
    'Indica entre qué personas repartir {listed, plural, one {al único estudiante} other {a los # estudiantes}}.',
  'caseloads.dealt':
    '{listed, plural, one {Hay un estudiante} other {Hay # estudiantes}} a cargo de {count, plural, one {una persona} other {# personas: {isLevel, select, true {{most, number}} other {de {least, number} a {most, number}}} por persona}}.',
  'caseloads.split':
    '{listed, plural, one {Hay un estudiante} other {Hay # estudiantes}} en {count, plural, one {una parte} other {# partes}}, según «{column}»: {isLevel, select, true {{most, number}} other {de {least, number} a {most, number}}} por parte.',
  'caseloads.leftOff':
    '{count, plural, one {Un estudiante que entraría con un orden único cede su cupo a otro.} other {# estudiantes que entrarían con un orden único ceden su cupo a otros.}}',
  'caseloads.fewerCaught':
    'Así, cabe esperar que la lista incluya a cerca de {count, number} menos de quienes están en riesgo.',
  'caseloads.share': 'Repartir la lista',
  'caseloads.way.none': 'Mantenerla entera',
  'caseloads.way.deal': 'Repartirla entre el personal',
  'caseloads.way.split': 'Dividirla por {column}',
  'caseloads.shareOut': 'Los cupos se asignan',
  'caseloads.shareOut.size': 'Según el tamaño de cada parte',
  'caseloads.shareOut.even': 'Por igual',
  'caseloads.shareOut.need': 'A quienes más lo necesitan',
  'caseloads.blank': 'En blanco',
  'caseloads.hiddenPart': 'Parte {number, number}',
  'caseloads.hiddenStaff': 'Responsable {number, number}',
  'caseloads.students': 'Estudiantes',
  'caseloads.listed': 'En la lista',
  'caseloads.mostInNeed': 'Del primer tercio',
  'caseloads.ownPlaces': 'Capacidad propia',
  'caseloads.ownPlacesOf': 'Capacidad de {name}',
  'caseloads.aboutOwnPlaces':
    'Una parte sin capacidad propia, o que aparezca la próxima semana, recibe los cupos que le correspondan. Dar capacidad a una no cambia las demás.',
  'caseloads.placesByPart': '{places, plural, one {# cupo} other {# cupos}}, por {column}',
  'caseloads.staff': 'Personal',
  'caseloads.nameOf': 'Nombre de la persona responsable {number, number}',
  'caseloads.add': 'Añadir personal',
  'caseloads.addHint': 'Nombres, separados por punto y coma',
  'caseloads.remove': 'Quitar',
  'caseloads.removeNamed': 'Quitar a {name}',
  'caseloads.aboutDeal':
    'Cada estudiante sigue con la misma persona, también en semanas y periodos posteriores. Los nuevos se asignan para equilibrar la cantidad y la necesidad.',
  'caseloads.level':
    'Equilibrar: reasignar a {count, plural, one {un estudiante} other {# estudiantes}} aún sin contactar',
  'caseloads.move': 'Reasignar a un estudiante',
  'caseloads.find': 'Buscar por nombre',
  'caseloads.student': 'Estudiante',
  'caseloads.with': 'Pasa a',
  'caseloads.nobodyFound': 'Nadie de la lista tiene ese nombre.',
  'caseloads.tooManyStaff': 'Una lista puede repartirse entre {most, number} personas como máximo.',
  'caseloads.badName': 'Un nombre debe tener entre 1 y {most, number} caracteres.',
  'caseloads.nameTaken': '«{name}» ya figura en el personal.',
  'caseloads.reached.title': 'Estudiantes ya localizados',
  'caseloads.reached.option': 'Dar sus cupos a los siguientes',
  'caseloads.reached.about':
    'Solo cuentan los contactos anteriores a la aparición de la lista de esta semana, para que no cambie mientras la recorres.',
  'caseloads.reached.passedOver':
    '{count, plural, one {Un estudiante ya localizado cede su cupo, aunque aún puede} other {# estudiantes ya localizados ceden su cupo, aunque aún pueden}} necesitar ayuda.',
  'caseloads.reached.count':
    'Omitir también {count, plural, one {al localizado} other {a los # localizados}} desde entonces',
  'caseloads.lottery.title': 'Un sorteo para los últimos cupos',
  'caseloads.lottery.about':
    'Cuando hay más estudiantes que necesitan ayuda que cupos, sortear los últimos es justo y puede mostrar si la ayuda funciona. Quienes más la necesitan entran siempre.',
  'caseloads.lottery.need':
    'Se espera que haya cerca de {needy, number} en riesgo, y hay {places, plural, one {un cupo} other {# cupos}}.',
  'caseloads.lottery.nothingToDraw':
    'No hay nada que sortear: hacen falta al menos dos cupos, y más casos preocupantes que cupos.',
  'caseloads.lottery.sure': 'Cupos asegurados',
  'caseloads.lottery.reach': 'El sorteo llega hasta la posición',
  'caseloads.lottery.offer':
    '{open, plural, one {Se sortearía un cupo} other {Se sortearían # cupos}} entre los {pool, number} estudiantes siguientes.',
  'caseloads.lottery.draw': 'Sortear los últimos cupos',
  'caseloads.lottery.stop': 'Detener el sorteo',
  'caseloads.lottery.listed':
    '{drawn, plural, =0 {Nadie está} one {# está} other {# están}} en la lista por sorteo, y {notDrawn, plural, =0 {ningún participante quedó} one {# participante quedó} other {# participantes quedaron}} fuera.',
  'caseloads.lottery.seed': 'La semilla de este periodo es {seed} y no puede cambiarse.',
  'caseloads.lottery.redrawn':
    'Se repitió un sorteo {count, plural, one {una vez} other {# veces}} antes de que nadie lo aplicara.',
  'caseloads.lottery.open':
    'El sorteo de esta semana será definitivo cuando descargues la lista, los libros o los mensajes, registres un contacto, añadas las exportaciones de la próxima semana, o guardes y cierres el proyecto.',
  'caseloads.lottery.kept':
    'Para cada estudiante vale su primer sorteo durante todo el periodo, salvo que pase a estar entre quienes más ayuda necesitan.',
  'caseloads.lottery.stopped': 'El sorteo está detenido. Los ya aplicados quedan en el historial.',
  'caseloads.why': 'Cupo',
  'caseloads.why.drawn': 'En la lista por sorteo',
  'caseloads.why.notDrawn': 'No salió en el sorteo',
  'caseloads.why.reached': 'Ya hubo contacto',
  'caseloads.figures.split': 'La lista se divide por «{column}».',
  'caseloads.figures.ownPlaces':
    'Las partes con capacidad propia la conservan, se indique lo que se indique aquí.',
  'caseloads.figures.lottery': 'Sus últimos cupos se sortean.',
  'caseloads.figures.lotteryAlone': 'Los últimos cupos de la lista se sortean.',
  'caseloads.figures.alike': 'La lista de estudiantes anteriores se hizo del mismo modo.',
  'caseloads.figures.standIns':
    'Muchos no estaban en ninguna de las partes actuales, y se incluyeron en la misma proporción que en ellas.',
  'caseloads.figures.reached':
    'Los estudiantes ya localizados ceden su cupo, así que las cifras de los anteriores son las de la primera lista de un periodo.',
};
