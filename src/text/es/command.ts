export const command = {
  'command.usage': `earlymark                              abre la aplicación en tu navegador
earlymark RUTA                         copia la aplicación, un solo HTML, a un archivo o carpeta
earlymark inspect ARCHIVOS             indica cómo se leen los archivos y qué preguntaría la página
earlymark run ARCHIVOS --out CARPETA   ejecuta el estudio y escribe resultados, listas e informes

ARCHIVOS es lo que arrastrarías a la página: exportaciones, libros completados y una receta,
un modelo o un proyecto.

  --answer 1,2     responde a las preguntas en orden, con los números de sus opciones
  --json           con inspect: muestra la lectura en JSON
  --write a,b      con run: escribe solo los indicados, entre results, week, week-csv, list,
                   workbook, caseloads, summary, card, recipe, model y project (por defecto,
                   todos menos los dos últimos, y caseloads solo si la lista se divide o reparte)
                   y, solo si se piden, los mensajes: drafts, merge, merge-csv y prompts
  --word-with PROGRAMA, --word-arg=TEXTO
                   con run: pasa cada instrucción por un programa tuyo, con estos argumentos,
                   y redacta los mensajes con las respuestas que superen la revisión
  --force          reemplaza los archivos que ya existan
  --passphrase-file RUTA
                   lee la frase de contraseña del proyecto de la primera línea de un archivo;
                   también puedes definir EARLYMARK_PASSPHRASE o escribirla cuando se pida
  --version, --help

Código de salida: 0 listo o terminado, 2 hay una pregunta pendiente, 1 rechazado.`,
  'command.opening': 'Abriendo {page}\nSi no aparece el navegador, abre tú ese archivo.',
  'command.copied': 'Copiado en {path}',
  'command.badOption': 'No se pueden leer las opciones: {detail}',
  'command.noSuchVerb':
    '«{word}» no es «inspect» ni «run». Para copiar la aplicación, indica como máximo una ruta.',
  'command.strayOption': 'La opción --{option} no se aplica aquí.',
  'command.noFiles': 'Indica los archivos que hay que leer.',
  'command.noFolder': 'Indica la carpeta de destino con --out.',
  'command.noSuchOutput': '«{name}» no es algo que se pueda escribir. Elige entre {known}.',
  'command.notAChoice': '«{text}» no es el número de una opción.',
  'command.answerTooMany':
    'Hay más respuestas que preguntas. Puede que los archivos hayan cambiado: ejecuta «earlymark inspect» con ellos.',
  'command.noSuchChoice':
    'No existe la opción {answer, number}, porque esta pregunta tiene {count, plural, one {# opción} other {# opciones}}: {question}',
  'command.fileFault':
    '{code, select, ENOENT {No existe «{path}» o su carpeta.} EEXIST {«{path}» ya existe. Añade --force para reemplazarlo.} EISDIR {«{path}» es una carpeta, y se necesita un archivo.} ENOTDIR {Parte de «{path}» es un archivo, y se necesita una carpeta.} EACCES {No tienes permiso para usar «{path}».} ENOSPC {No hay espacio en el disco para «{path}».} ERR_FS_FILE_TOO_LARGE {«{path}» supera el límite de 2 GB del comando. Expórtalo en varios archivos más pequeños.} other {No se puede usar «{path}»: {detail}}}',
  'command.alreadyThere':
    '{files} ya {count, plural, one {está} other {están}} en «{folder}». Elige otra carpeta o añade --force para reemplazar lo que hay.',
  'command.needsPassphrase':
    'El proyecto «{file}» tiene frase de contraseña. Indica un archivo que la contenga con --passphrase-file o define EARLYMARK_PASSPHRASE.',
  'command.emptyPassphrase':
    'La primera línea de «{path}», donde debería estar la frase de contraseña, está vacía.',
  'command.typePassphrase': 'Escribe la frase de contraseña de «{file}» y pulsa Intro. No se mostrará.',
  'command.several': '{reasons}',
  'command.reading': 'Leyendo {file}: {share, number, percent}',
  'command.studying': 'Ejecutando el estudio: {share, number, percent}',
  'command.wrote': 'Se escribió {path}',
  'command.files': 'Archivos',
  'command.file': '{file} ({label}): {found}',
  'command.workedOut': 'Deducido de los archivos',
  'command.toKnow': 'Conviene saber',
  'command.predictors': 'Columnas que predicen',
  'command.predictor': '{column}, desde: {stage}',
  'command.unused': '«{file}» no se usa, porque la receta no lo menciona.',
  'command.unmatched':
    '{count, plural, one {# persona de los archivos puede ser estudiante y se excluye} other {# personas de los archivos pueden ser estudiantes y se excluyen}} hasta que indiques la correspondencia en la página.',
  'command.otherAnswer': 'Para cualquier otra respuesta, define «{setting}» en una receta.',
  'command.laterQuestions': 'Tras la primera opción, preguntaría:',
  'command.howToAnswer':
    'Responde con números, como en «--answer {answers}». O responde en la página, guarda la receta e inclúyela entre los archivos.',
  'command.failed': 'No se pudo ajustar {method} ({stage}): {reason}',
};
