export const calendar = {
  'calendar.strays':
    '{count, plural, one {Se omitió # fila con fecha del {first, date, day}, muy posterior al resto.} other {Se omitieron # filas con fecha del {first, date, day} en adelante, muy posteriores al resto.}} Se considera que los archivos llegan hasta el {last, date, day}.',
  'calendar.straysNumbered':
    '{count, plural, one {Se omitió # fila muy posterior} other {Se omitieron # filas muy posteriores}} al resto. Se considera que los archivos llegan hasta el día {last, number}.',
  'calendar.staleLog':
    'El registro acaba el {last, date, day}, al menos una semana antes que los demás archivos. La lista solo llega hasta donde llega el registro: añade uno más reciente.',
  'calendar.awaitedSince':
    'Los archivos de {sections} acaban el {last, date, day}, antes que los demás. La lista se queda en ese día para no perjudicar a nadie por días o tareas que falten en sus archivos. Añade las exportaciones nuevas o quita los archivos de las secciones que ya no sigas.',
  'calendar.awaited':
    'Los archivos de {sections} son más antiguos que los demás. Las tareas que les faltan no perjudican a nadie. Añade las exportaciones nuevas.',
  'calendar.heldBack':
    'Los archivos llegan al final de la semana {reached, number}, pero un ajuste mantiene el periodo {held, plural, =0 {antes del final de su primera semana} other {en la semana #}}.',
  'calendar.heldAhead':
    'Un ajuste sitúa el periodo en la semana {held, number}, pero los archivos acaban {reached, plural, =0 {antes del final de la primera semana} other {tras la semana #}}. Desde entonces, todos cuentan como inactivos.',
  'calendar.followFiles': 'Guiarse por los archivos',
  'calendar.noFullWeek':
    'El periodo aún no tiene una semana completa, así que los riesgos se basan en lo que se sabía antes de las clases. Dirán más tras la primera semana.',
  'calendar.pastStages':
    'El periodo va por la semana {week, number}, pero {isModel, select, true {el modelo no tiene una etapa para ella} other {ninguna de las etapas que indicaste le corresponde}}. La lista se basa en la última ya cumplida: {stage}.',
  'calendar.pastFinished':
    'El periodo va por la semana {week, number}, y los ya terminados duraron como máximo {weeks, plural, one {# semana} other {# semanas}}. Sus estudiantes se comparan con la situación final de aquellos.',
  'calendar.latest': '{stage} (la última)',
  'calendar.lookingBack':
    'Esta no es la lista más reciente. Los datos de cada estudiante también son de entonces.',
  'calendar.toLatest': 'Ver la más reciente',
  'calendar.untold.inDoubt':
    'Se desconoce la actividad de {count, plural, one {# estudiante} other {# estudiantes}} hasta que indiques quién es quién en el registro. Su posición en la lista no depende de ella.',
  'calendar.untold.unnamed':
    'Se desconoce la actividad de {count, plural, one {# estudiante} other {# estudiantes}}, porque al listado de clase le falta el ID o el correo que usa el registro. Indica las correspondencias en la tarjeta del registro.',
  'calendar.untold.unlogged':
    'Se desconoce la actividad de {count, plural, one {# estudiante} other {# estudiantes}}, porque nadie de su sección aparece en ningún registro. Añade el registro de esa sección.',
  'calendar.mayBeMixed':
    'El archivo solo da el nombre, así que estas filas pueden ser de varios estudiantes. En ese caso, no respondas: su actividad quedará como desconocida.',
  'calendar.moodleId':
    'El número es el ID de usuario de Moodle, que aparece al final de la dirección del perfil de cada estudiante.',
  'calendar.noOutcome':
    'Se considera que el periodo sigue en curso, porque sus archivos no contienen ningún resultado.',
  'calendar.noRoster':
    'No hay listado de clase, así que {students, plural, one {se cuenta # estudiante} other {se cuentan # estudiantes}} a partir del registro{others, plural, =0 {} one {, sin incluir a # persona que no se considera estudiante} other {, sin incluir a # personas que no se consideran estudiantes}}. Quien nunca ha entrado no aparece: para incluirlo, añade el libro de calificaciones o un listado de clase.',
  'calendar.earlierClass':
    '{count, number} personas del registro habían dejado de entrar antes de que empezara la clase actual. Se consideran de una clase anterior y se excluyen.',
  'calendar.askIfStudent':
    '{why, select, staffRole {«{who}» recibió un rol de profesor o gestor y se excluye. ¿Es estudiante?} unlike {«{who}» hace en el registro cosas que no hacen los estudiantes y se excluye. ¿Es estudiante?} unenrolled {«{who}» causó baja en el curso y se excluye. ¿Sigue siendo estudiante?} other {«{who}» parece ser del personal, un invitado o una cuenta del sistema, y se excluye. ¿Es estudiante?}}',
  'calendar.isStudent': 'Sí, es estudiante',
  'calendar.isNoStudent': 'No, excluir',
  'calendar.whoIsStudent': 'Indicar quién es estudiante',
  'calendar.leaveOutPerson': 'Excluir a alguien que no es estudiante',
  'calendar.takeInPerson': 'Incluir a un estudiante excluido',
  'calendar.askIfReached': '¿Ya están los resultados de los estudiantes actuales para esta etapa: {stage}?',
  'calendar.halfFilled':
    'Tienen datos en {filled}, pero muchos más de lo habitual tienen 0 o nada en {columns}. Si se leyeran como resultados, todos ellos tendrían un riesgo alto.',
  'calendar.areToCome': 'Todavía no: usar la etapa anterior',
  'calendar.areReal': 'Sí: son sus resultados reales',
  'calendar.takenAsToCome':
    '{stage}: {columns} {count, plural, one {se considera pendiente} other {se consideran pendientes}} para los estudiantes actuales que tienen ahí 0 o nada, así que su predicción es la de la etapa anterior.',
  'calendar.lateJoiners':
    '{count, plural, one {# estudiante se incorporó} other {# estudiantes se incorporaron}} después que el resto. Su actividad se cuenta desde el día de su llegada, en proporción a sus propios días.',
};
