export const columns = {
  'columns.doubtfulDates':
    '«{column}» tiene fechas que pueden leerse con el día o con el mes primero, así que queda en blanco. Guárdalas como AAAA-MM-DD.',
  'columns.blanksNotZeros':
    'Algunas celdas de «{column}» no contienen un número ({cells}). Son valores en blanco, no ceros.',
  'columns.cells':
    '{status, select, excused {{count, number} con exención} absent {{count, number} con ausencia} awaiting {{count, number} por calificar} other {{count, number} con otro texto}}',
  'columns.private': 'Sin usar, por ser datos de contacto o texto libre: {columns}.',
  'columns.noGroups':
    '«{column}» es distinta para casi cada estudiante, así que no forma grupos que auditar.',
  'columns.derivedNameTaken': 'La columna derivada «{name}» se llama igual que otra columna.',
  'columns.derivedPartGone':
    'La columna derivada «{name}» se calcula con «{part}», que no está en ninguna tabla de estudiantes.',
  'columns.derivedTooFewParts': 'La columna derivada «{name}» necesita al menos 2 partes.',
  'columns.derivedPartCount':
    'La columna derivada «{name}» necesita {count, plural, one {# parte} other {# partes}}.',
  'columns.derivedPartType':
    'La columna derivada «{name}» necesita {wants, select, number {columnas de números} date {columnas de fechas} category {columnas de categorías} other {columnas de un mismo tipo}}.',
  'columns.derivation.difference': 'Diferencia',
  'columns.derivation.ratio': 'Cociente',
  'columns.derivation.days-between': 'Días entre dos fechas',
  'columns.derivation.within-days': 'Dentro de un plazo de días',
  'columns.derivation.interaction': 'Interacción',
  'columns.derivation.bands': 'Franjas',
  'columns.derivation.level-map': 'Recodificación de niveles',
  'columns.derivation.first-filled': 'La primera que no esté en blanco',
  'columns.unseen':
    '{count, plural, one {{columns} es nueva en la receta y queda apartada hasta que indiques cuándo se conoció.} other {{columns} son nuevas en la receta y quedan apartadas hasta que indiques cuándo se conocieron.}}',
  'columns.afterLastStage':
    '{count, plural, one {{columns} solo se conoce tras la última etapa ({stage}), así que no predice nada.} other {{columns} solo se conocen tras la última etapa ({stage}), así que no predicen nada.}}',
};
