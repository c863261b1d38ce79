export const risks = {
  'risks.shown':
    '{bound, select, over {más del {risk}} under {menos del {risk}} about {cerca del {risk}} other {{risk}}}',
  'risks.anyRisk': 'Cualquiera',
  'risks.orMore': '{risk} o más',
  'risks.band': 'Franja de riesgo',
  'risks.cameTrue': 'Se cumplió',
  'risks.modelSaid': 'Cifra del propio modelo',
  'risks.title': 'Con qué frecuencia se cumplió cada franja de riesgo en los estudiantes de prueba',
  'risks.titleOfCohort':
    'Con qué frecuencia se cumplió cada franja de riesgo en «{cohort}», la última cohorte de prueba',
  'risks.highest':
    'En la franja más alta, el riesgo se cumplió en {atRisk, number} de {students, plural, one {# estudiante de prueba} other {# estudiantes de prueba}}: {share}.',
  'risks.highestOfCohort':
    'En la franja más alta, el riesgo se cumplió en {atRisk, number} de {students, plural, one {# estudiante} other {# estudiantes}} de «{cohort}»: {share}.',
  'risks.ranHigh':
    'Los riesgos del propio modelo resultaron demasiado altos: los cercanos al {said} se cumplieron el {share} de las veces. Los riesgos mostrados se ajustan a ese rango.',
  'risks.ranLow':
    'Los riesgos del propio modelo resultaron demasiado bajos: los cercanos al {said} se cumplieron el {share} de las veces. Los riesgos mostrados se ajustan a ese rango.',
  'risks.bounded':
    'La lista no da riesgos inferiores al {least} ni superiores al {most}, porque los estudiantes de prueba no permiten afirmar más.',
  'risks.mayDiffer': 'A una clase nueva puede irle mejor o peor que a ellos.',
  'risks.allAlike':
    'Los estudiantes de prueba no muestran que los riesgos más altos se cumplan más, así que todos reciben cerca del {risk}, la tasa del conjunto.',
  'risks.unchecked':
    'Aquí muy pocos estudiantes tienen resultado para comprobar cuánto se cumplen estos riesgos. En un año nuevo pueden ser demasiado altos o bajos.',
  'risks.ofStudent': 'Riesgo: {risk}.',
  'risks.ofFailing': 'Riesgo de no aprobar: {risk}.',
  'risks.inBand':
    'En la misma franja, el riesgo se cumplió en {atRisk, number} de {students, plural, one {# estudiante de prueba} other {# estudiantes de prueba}}: {share}.',
  'risks.inBandOfCohort':
    'En la misma franja, el riesgo se cumplió en {atRisk, number} de {students, plural, one {# estudiante} other {# estudiantes}} de «{cohort}»: {share}.',
  'risks.joined':
    'Las franjas se unen para que no pueda deducirse ningún recuento menor que {minimum, number}.',
  'risks.tooFewToShow': 'Hay muy pocos estudiantes de prueba para mostrar cuánto se cumplieron los riesgos.',
  'risks.section': 'Cuánto se cumplieron los riesgos',
  'risks.column.bound': 'El riesgo es',
  'risks.column.boundValue':
    '{bound, select, over {mayor que este} under {menor que este} about {cercano a este} other {}}',
  'risks.column.tested': 'Estudiantes de prueba en la franja',
  'risks.column.cameTrue': 'Proporción en la que se cumplió',
  'risks.column.cameTrueFrom': 'Esa proporción, intervalo del 95 % desde',
  'risks.column.cameTrueTo': 'Esa proporción, intervalo del 95 % hasta',
  'risks.bandPart': '{name} (parte {place, number} de {count, number})',
};
