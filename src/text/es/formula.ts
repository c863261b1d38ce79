export const formula = {
  'formula.gives':
    '{kind, select, mark {Este modelo lineal da la calificación prevista} other {Este modelo lineal da el riesgo calibrado}} a partir de lo que se sabía en la etapa «{stage}».',
  'formula.fittedOn':
    'Se ajustó con {count, plural, one {# estudiante} other {# estudiantes}} con resultado.',
  'formula.fittedOnCohorts':
    'Se ajustó con {count, plural, one {# estudiante} other {# estudiantes}} con resultado, de {cohorts}.',
  'formula.weighted': 'Las cohortes más recientes pesan más.',
  'formula.isAnotherModel':
    'Es un modelo distinto del que genera la lista de estudiantes, así que sus cifras y su orden pueden diferir, y las pruebas de la lista no lo avalan.',
  'formula.isStudentData':
    'Protégelo como los datos de estudiantes. Sus cifras son exactas, así que quien tenga las demás columnas de estos estudiantes puede deducir sus resultados: en una clase pequeña, todos. Para compartir un modelo, usa «Guardar modelo».',
  'formula.fillsPlainly':
    '«{strategy}» no puede escribirse así, por lo que los valores en blanco toman la media o el nivel más frecuente.',
  'formula.withoutRows':
    'Lo que se calcula con un registro de actividad o una tabla de calificaciones con fecha no puede escribirse para una sola fila, así que este modelo se ajusta sin ello.',
  'formula.withoutPlaces':
    'La posición de un estudiante en su clase no puede escribirse para una sola fila, así que este modelo se ajusta sin ella.',
  'formula.aboutSql':
    'Lee una tabla llamada «{table}» con las celdas de tu archivo, como texto o como números y fechas. Un porcentaje es 93% o 93, no 0.93. Si falta una columna, da error.',
  'formula.aboutSheet':
    'Copia las columnas de tu archivo en una hoja, en el orden indicado y con sus encabezados. Pega cada fórmula en su celda y cópiala hacia abajo. Un encabezado erróneo o ausente da #N/D (o #N/A). Las funciones llevan su nombre en inglés.',
  'formula.columns': 'Necesita estas columnas, en cualquier orden: {columns}.',
  'formula.heading': 'Encabezado en {cell}: {name}',
  'formula.partIn': 'Parte de la suma, en {cell}:',
  'formula.resultIn': 'El resultado, en {cell}:',
  'formula.inNoFile':
    'No se puede escribir una fórmula, porque ninguna fila de tus archivos contiene {columns}. Earlymark calcula esas columnas con el historial del estudiante o con varias filas. Exclúyelas en «Elegir» o elige una etapa en la que aún no se conozcan.',
  'formula.converted':
    'No se puede escribir una fórmula, porque Earlymark convirtió las celdas de {columns} a horas o a una proporción de los puntos. Ponlas como simples números en tu archivo o exclúyelas en «Elegir».',
  'formula.cohortInNoFile':
    'No se puede escribir una fórmula, porque en algunas cohortes no pudo haber datos de {columns}, y ninguna columna de tus archivos indica la cohorte de cada fila. Añade esa columna o desmarca esas cohortes en «Faltantes».',
  'formula.irregular':
    'No se puede escribir una fórmula, porque otro programa podría leer mal las celdas de {columns}. Pon las fechas como 2025-09-30 o en un archivo xlsx, y los números sin comentarios al lado.',
  'formula.laterCells':
    'No se puede escribir una fórmula, porque algunas celdas de {columns} son posteriores a la etapa «{stage}». El modelo las trata como en blanco, y una fórmula las leería. Elige una etapa posterior o exclúyelas en «Elegir».',
  'formula.somePercentages':
    'No se puede escribir una fórmula de hoja de cálculo, porque solo algunas celdas de «{column}» llevan el signo de porcentaje, y una hoja guarda los porcentajes divididos entre 100. Escríbelas todas igual o usa SQL.',
  'formula.mergedLevels':
    'No se puede escribir una fórmula de hoja de cálculo, porque «{column}» tiene niveles que una hoja toma por el mismo número, como 01 y 1. Combínalos en «Diccionario» o usa SQL.',
  'formula.tooLong':
    'No se puede escribir una fórmula de hoja de cálculo, porque una variable necesita más de los {most, number} caracteres que admite Excel. Combina algunos niveles en «Diccionario» o usa SQL.',
  'formula.tooDeep':
    'No se puede escribir una consulta para esta base de datos, que solo admite {most, number} niveles de condiciones anidadas. Encadena menos columnas derivadas.',
  'formula.language.sqlServer': 'SQL para SQL Server, el que usa Slate',
  'formula.language.postgres': 'SQL para PostgreSQL',
  'formula.language.sqlite': 'SQL para SQLite',
  'formula.language.spreadsheet': 'Fórmula de hoja de cálculo',
  'formula.writeItAs': 'Escribir como',
  'formula.fitting': 'Ajustando el modelo',
  'formula.theModel': 'El modelo',
  'formula.hidden': 'El texto cita celdas de tus archivos. Desmarca «Ocultar nombres» para verlo.',
  'formula.download': 'Descargar el modelo como texto',
  'formula.besideList':
    '{kind, select, mark {Calificaciones previstas de algunos estudiantes} other {Riesgos de algunos estudiantes}}, para comprobar la fórmula',
  'formula.student': 'ID del estudiante',
  'formula.byFormula': 'Con esta fórmula',
  'formula.onList': 'En la lista',
  'formula.listStage': 'Etapa de la lista',
};
