const LEAVE = 'Un saludo,\n{senderName}';
const COURSE = '{if_hasCourse} ({course}){end}';

/** No word agrees with the gender of the student or of the sender. */
export const letters = {
  'letters.list': '{items}',
  'letters.noName': 'estudiante',
  'letters.silence':
    '{unit, select, week {{value, plural, one {# semana} other {# semanas}}} other {{value, plural, one {# día} other {# días}}}}',
  'letters.missing.subject': `¿Cómo vas con {latestMissing}?${COURSE}`,
  'letters.missing.body': `Hola, {firstName}:

Estaba revisando las calificaciones y aún no tengo la tuya en {missingWork}.{if_silent} Además, hace {silence} que no te veo por el aula virtual, y quería saber si estás bien.{end} Si ya hiciste la entrega, gracias, y disculpa el recordatorio.

A veces las cosas se acumulan, por mil motivos, y con gusto te ayudo a ponerte al día.

¿Podrías responderme y contarme cómo vas con {latestMissing}?

${LEAVE}`,
  'letters.quiet.subject': `¿Cómo va todo?${COURSE}`,
  'letters.quiet.body': `Hola, {firstName}:

{if_silent}Hace {silence} que no te veo por el aula virtual{otherwise}{if_absent}No te he visto en algunas de nuestras sesiones{otherwise}Te he visto poco por el aula virtual{end}{end}, y quería saber si estás bien.{if_missing} Además, aún no tengo tu calificación en {missingWork}.{end}

Pase lo que pase, aquí tienes tu lugar, y puedo ayudarte a retomar el ritmo.{if_unread} Una buena idea sería empezar por {unopened}.{end}

¿Podrías responderme para contarme cómo va todo? Con una línea basta.

${LEAVE}`,
  'letters.mark.subject': `¿Repasamos {lowMarkWork}?${COURSE}`,
  'letters.mark.body': `Hola, {firstName}:

Vi que obtuviste {lowMark} en {lowMarkWork}, y me gustaría ayudarte a sacar más provecho de la próxima tarea.{if_missing} Además, aún no tengo tu calificación en {missingWork}.{end}

Una calificación no define lo que puedes lograr, y las partes difíciles suelen aclararse cuando las repasamos con calma.

¿Podrías decirme cuándo te viene bien que hablemos un momento?

${LEAVE}`,
  'letters.improved.subject': `¡Buen trabajo!${COURSE}`,
  'letters.improved.body': `Hola, {firstName}:

Quería felicitarte: veo que últimamente las cosas te van mejor.{if_caughtUp} Me alegró recibir tu trabajo de {caughtUpWork}.{end} Eso requiere esfuerzo, y se nota.

{if_missing}Aún no tengo tu calificación en {missingWork}. ¿Podrías responderme y contarme cómo vas con {latestMissing}?{otherwise}¿Podrías contarme qué te ha ayudado, para que sigamos por ese camino?{end}

${LEAVE}`,
  'letters.money.subject': '¿Podemos ayudarte con los pagos?',
  'letters.money.body': `Hola, {firstName}:

Te escribo porque, según nuestros datos, puede haber algo pendiente con los pagos de tu matrícula. Si ya está resuelto, gracias, y disculpa el recordatorio.

Hablar de dinero no siempre es fácil, y no tienes por qué resolverlo por tu cuenta.

¿Podrías decirme cuándo te viene bien que hablemos un momento, en privado, de tus opciones?

${LEAVE}`,
  'letters.general.subject': `¿Cómo te va?${COURSE}`,
  'letters.general.body': `Hola, {firstName}:

Te escribo para saber cómo van tus estudios.{if_results} Si tus últimos resultados no fueron los que esperabas, podemos ver qué te ayudaría.{end}{if_late} Vi que entregaste {lateWork} después de la fecha, y me preguntaba cómo llevas la carga de trabajo.{end}{if_missing} Aún no tengo tu calificación en {missingWork}.{end}

Ya sea algo de los estudios o de fuera, con gusto te escucho y te ayudo en lo que pueda.

¿Podrías decirme cuándo te viene bien que hablemos un momento?

${LEAVE}`,

  'prompts.several':
    '{count, plural, one {A continuación hay # encargo.} other {A continuación hay # encargos independientes. Responde a cada uno en orden, con el formato que indica.}}',
  'prompts.prompt': `Escribe la plantilla de un correo breve y cercano de alguien del personal de una universidad a un estudiante, en español neutro y sencillo, tratándole de tú.

Todo lo que se sabe:
{reasons}

Usa en el mensaje cada uno de estos campos, escritos exactamente así, y ningún otro. Se completan después.
{meanings}

Reglas:
- No afirmes nada más sobre el estudiante ni sobre el curso, y no prometas nada salvo tu propia ayuda.
- Sin números, fechas, días de la semana, enlaces, nombres ni marcadores entre corchetes.
- Sin riesgos, predicciones, posiciones ni comparaciones con otras personas. Sin amenazas ni reproches, y sin hablar de aprobar o no.
- Nada sobre quién es el estudiante, como su género, edad, origen o salud. Evita las palabras que marquen su género o el de quien escribe.
- Pide una sola cosa, como una respuesta, en una última frase que empiece por «¿Podrías».
- Texto sin formato de {fewestWords, number} a {mostWords, number} palabras, sin listas. La última línea es {last}.

Responde con este formato, empezando por la etiqueta:

{label}
Asunto: (unas pocas palabras)

(el mensaje)`,
  'prompts.noReason': 'Nada en particular. Quien escribe quiere preguntarle cómo van sus estudios.',
  'prompts.reason.missing':
    'Aún no tiene calificación en parte de su trabajo, que puede ser una tarea o varias.',
  'prompts.reason.silent': 'Lleva un tiempo sin entrar en el aula virtual.',
  'prompts.reason.absent': 'Ha faltado a algunas sesiones.',
  'prompts.reason.lessActive': 'Ha tenido poca actividad en el aula virtual.',
  'prompts.reason.marked': 'Obtuvo una calificación baja en una tarea.',
  'prompts.reason.late': 'Entregó una tarea con retraso.',
  'prompts.reason.unread': 'No ha abierto parte del material del curso.',
  'prompts.reason.payment': 'Puede haber algo pendiente con los pagos de su matrícula.',
  'prompts.reason.results': 'Puede que sus últimos resultados no sean los que esperaba.',
  'prompts.reason.improved': 'Últimamente le va mejor, y quien escribe quiere felicitarle.',
  'prompts.field.firstName': 'el nombre de pila del estudiante',
  'prompts.field.missingWork': 'los nombres de las tareas sin calificación',
  'prompts.field.silence': 'cuánto tiempo lleva sin entrar, con su unidad',
  'prompts.field.lowMark': 'la calificación',
  'prompts.field.lowMarkWork': 'el nombre de la tarea con esa calificación',
  'prompts.field.lateWork': 'el nombre de la tarea entregada con retraso',
  'prompts.field.unopened': 'los nombres de los materiales',
  'prompts.field.senderName': 'el nombre de quien escribe',
};
