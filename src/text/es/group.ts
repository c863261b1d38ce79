export const group = {
  'group.named': '{reason} {columns}',
  'group.leaving':
    '{count, plural, other {Parece la fecha de baja. Indica quién se había ido ya y nunca predice.}}',
  'group.cohort': 'Parece la cohorte, que nunca predice. Desde la más antigua: {order}.',
  'group.contacted':
    '{count, plural, other {Parece indicar a quién se contactó. Se usa en «¿Sirvió?» y nunca predice.}}',
  'group.outreach':
    '{count, plural, one {Parece referirse al seguimiento o a un experimento, así que se aparta.} other {Parecen referirse al seguimiento o a un experimento, así que se apartan.}}',
  'group.runs':
    '{count, plural, one {Indica un periodo o un año, que será otro para los próximos estudiantes, así que se aparta.} other {Indican periodos o años, que serán otros para los próximos estudiantes, así que se apartan.}}',
  'group.protected':
    '{count, plural, one {Parece un atributo protegido. Se audita y no predice.} other {Parecen atributos protegidos. Se auditan y no predicen.}}',
  'group.shown':
    '{count, plural, one {Parece nombrar al personal. Se muestra junto a la lista y no predice.} other {Parecen nombrar al personal. Se muestran junto a la lista y no predicen.}}',
  'group.serial':
    '{count, plural, one {Es distinta para cada estudiante, como un ID, así que se aparta.} other {Son distintas para cada estudiante, como un ID, así que se apartan.}}',
  'group.dated':
    '{count, plural, one {Su nombre indica cuándo se conoció.} other {Sus nombres indican cuándo se conocieron.}}',
  'group.decisive':
    '{count, plural, one {Casi determina el resultado, así que quizá se completó después. Se aparta.} other {Cada una casi determina el resultado, así que quizá se completaron después. Se apartan.}}',
  'group.background':
    '{count, plural, one {Parece un antecedente, conocido desde el inicio.} other {Parecen antecedentes, conocidos desde el inicio.}}',
  'group.totals':
    '{count, plural, one {Parece un total de todo el periodo o el estado más reciente del expediente, así que se aparta.} other {Parecen totales de todo el periodo o el estado más reciente del expediente, así que se apartan.}}',
  'group.results':
    '{count, plural, one {Parece una calificación. Se aparta hasta que indiques cuándo se puso.} other {Parecen calificaciones. Se apartan hasta que indiques cuándo se pusieron.}}',
  'group.numbers':
    '{count, plural, one {Nada indica cuándo se conocieron estos números, así que la columna se aparta.} other {Nada indica cuándo se conocieron estas columnas de números, así que se apartan.}}',
  'group.categories':
    '{count, plural, one {Nada indica cuándo se conoció esta categoría, así que se aparta.} other {Nada indica cuándo se conocieron estas categorías, así que se apartan.}}',
  'group.byTerm':
    '{count, plural, one {Cambia de un periodo a otro. Cada valor se usa cuando termina su periodo.} other {Cambian de un periodo a otro. Cada valor se usa cuando termina su periodo.}}',
  'group.ofRow':
    '{count, plural, one {Es del mismo periodo que el resultado, así que se aparta. Se usan sus valores de periodos anteriores.} other {Son del mismo periodo que el resultado, así que se apartan. Se usan sus valores de periodos anteriores.}}',
  'group.courses':
    '{count, plural, other {Hay demasiados cursos para aprender cada uno por su nombre. En su lugar se usa cómo les fue a los estudiantes del curso en periodos anteriores.}}',
  'group.late':
    '{count, plural, one {Parece haberse completado o sobrescrito después del ingreso, así que se aparta.} other {Parecen haberse completado o sobrescrito después del ingreso, así que se apartan.}}',
  'group.unchanging':
    '{count, plural, one {Nunca cambia para un mismo estudiante, así que parece un antecedente. Apártala si se escribió después.} other {Nunca cambian para un mismo estudiante, así que parecen antecedentes. Aparta las que se escribieran después.}}',
  'group.codes':
    '{count, plural, one {En «{column}», {codes} queda muy lejos de los demás valores y se lee como en blanco.} other {En «{column}», {codes} quedan muy lejos de los demás valores y se leen como en blanco.}}',
};
