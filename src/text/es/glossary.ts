export const glossary = {
  'glossary.baseline': 'Referencia',
  'glossary.baselineMeaning':
    'Lo que se obtendría sin modelo: asignar a cada estudiante la media de los estudiantes anteriores.',
  'glossary.heldOut': 'Estudiantes de prueba',
  'glossary.heldOutMeaning':
    'Un estudiante es de prueba cuando el modelo que lo predice se entrenó sin él. Todas las cifras de exactitud proceden de estudiantes de prueba.',
  'glossary.fold': 'Partición',
  'glossary.foldMeaning':
    'Los estudiantes se reparten en grupos llamados particiones. Por turnos, cada una se reserva y se predice con un modelo entrenado con las demás (validación cruzada).',
  'glossary.interval': 'Intervalo del 95 %',
  'glossary.intervalMeaning':
    'El rango de valores que los datos no permiten descartar. Con pocos estudiantes es amplio. Tiene en cuenta con qué estudiantes se hizo la prueba, pero no que el curso pueda cambiar.',
  'glossary.tied': 'Empate',
  'glossary.tiedMeaning':
    'Dos métodos empatan cuando su diferencia, estudiante por estudiante, es tan pequeña que puede deberse al azar.',
  'glossary.featureSet': 'Conjunto de características',
  'glossary.featureSetMeaning':
    'Una forma de convertir el registro de actividad en números de los que un método pueda aprender.',
  'glossary.mae': 'MAE',
  'glossary.maeMeaning':
    'Error absoluto medio: cuánto se aleja, en promedio, la calificación prevista de la real. Cuanto menor, mejor.',
  'glossary.rmse': 'RMSE',
  'glossary.rmseMeaning':
    'Raíz del error cuadrático medio: como el error medio, pero los errores grandes pesan más. Cuanto menor, mejor.',
  'glossary.r2': 'R²',
  'glossary.r2Meaning':
    'La proporción de las diferencias entre calificaciones que explican las predicciones. 1 es perfecto; 0 o menos no mejora la media.',
  'glossary.roc': 'AUC ROC',
  'glossary.rocMeaning':
    'La probabilidad de que un estudiante que estaba en riesgo quede por delante de otro que no. {half, number} equivale a lanzar una moneda y 1 es perfecto.',
  'glossary.pr': 'AUC PR',
  'glossary.prMeaning':
    'La proporción de una lista que está realmente en riesgo, promediada entre listas de todos los tamaños. Una lista al azar obtiene la proporción de estudiantes en riesgo sobre el total.',
  'glossary.brier': 'Puntuación de Brier',
  'glossary.brierMeaning':
    'La media de las diferencias al cuadrado entre el riesgo y lo que ocurrió. Cuanto menor, mejor.',
  'glossary.recall': 'Sensibilidad',
  'glossary.recallMeaning': 'De los estudiantes que estaban en riesgo, la proporción que está en la lista.',
  'glossary.precision': 'Precisión',
  'glossary.precisionMeaning': 'De los estudiantes de la lista, la proporción que estaba en riesgo.',
  'glossary.falsePositiveRate': 'Tasa de falsos positivos',
  'glossary.falsePositiveRateMeaning':
    'De los estudiantes que no estaban en riesgo, la proporción que está en la lista.',
  'glossary.calibration': 'Calibración',
  'glossary.calibrationMeaning':
    'Los riesgos están calibrados cuando significan lo que dicen: de los estudiantes con un 30 %, unos tres de cada diez resultan estar en riesgo.',
  'glossary.importance': 'Importancia por permutación',
  'glossary.importanceMeaning':
    'Cuánto empeoran las predicciones de prueba al barajar una variable entre los estudiantes. Muestra en qué se apoya el modelo, no qué causa el resultado.',
  'glossary.capacity': 'Capacidad',
  'glossary.capacityMeaning':
    'A cuántos estudiantes puede contactar tu equipo. La lista llega hasta ahí y nunca la supera.',
  'glossary.equalisedOdds': 'Igualdad de tasas de error',
  'glossary.equalisedOddsMeaning':
    'Los grupos tienen la misma sensibilidad y la misma tasa de falsos positivos. Se muestra la mayor de esas dos brechas.',
  'glossary.impactRatio': 'Razón de impacto dispar',
  'glossary.impactRatioMeaning':
    'La tasa de inclusión en la lista más baja entre los grupos, dividida por la más alta. No considera quién estaba realmente en riesgo.',
  'glossary.bootstrap': 'Remuestreo',
  'glossary.bootstrapMeaning':
    'Recalcular una cifra en muchas copias reponderadas de los estudiantes, para ver cuánto podría variar por azar.',
  'glossary.conformal': 'Intervalo del 90 % de una calificación',
  'glossary.conformalMeaning':
    'Un rango que incluyó nueve de cada diez calificaciones de estudiantes de prueba con una predicción parecida (intervalo conforme). Puede extenderse más hacia un lado.',
  'glossary.shap': 'Valor SHAP',
  'glossary.shapMeaning':
    'La parte que aporta una variable a la distancia entre la predicción de un estudiante y la de un estudiante típico. Las partes suman el total exacto.',
  'glossary.logOdds': 'Logit',
  'glossary.logOddsMeaning':
    'Una escala de riesgo en la que los efectos se suman. 0 equivale a un 50 %, y sumar {sevenTenths, number} duplica los momios, es decir, el cociente entre la probabilidad de que ocurra y la de que no.',
  'glossary.leak': 'Fuga de información',
  'glossary.leakMeaning':
    'Una columna que se completó después del resultado y, por tanto, lo revela. Hace que un modelo parezca perfecto en las pruebas y falle en la práctica.',
  'glossary.twins': 'Casi duplicados',
  'glossary.twinsMeaning':
    'Estudiantes con datos prácticamente iguales. Si se entrena con uno y se prueba con el otro, el modelo ya ha visto la respuesta.',
  'glossary.pValue': 'Valor p',
  'glossary.pValueMeaning':
    'Con qué frecuencia el azar daría por sí solo una relación tan fuerte. El valor ajustado considera el número de variables analizadas (tasa de falsos descubrimientos).',
  'glossary.effectSize': 'Tamaño del efecto',
  'glossary.effectSizeMeaning':
    'La fuerza de una relación, sea cual sea el número de estudiantes: en torno a {tenth, number} es pequeña; {threeTenths, number}, mediana, y {half, number}, grande ({fifth, number}, {half, number} y {fourFifths, number} para la d).',
  'glossary.information': 'Información mutua',
  'glossary.informationMeaning':
    'Cuánto dice una variable sobre el resultado, en bits, sea cual sea la forma de la relación.',
  'glossary.inflation': 'Inflación de la varianza',
  'glossary.inflationMeaning':
    'Cuánta certeza pierde un coeficiente porque otros predictores dicen lo mismo. Más de 5 es alta.',
  'glossary.components': 'Componentes principales',
  'glossary.componentsMeaning':
    'Combinaciones de las columnas, ordenadas según la variación que recoge cada una.',
  'glossary.oddsRatio': 'Razón de momios (OR)',
  'glossary.oddsRatioMeaning':
    'Por cuánto multiplica una unidad más, o ese nivel, los momios del resultado (la probabilidad de que ocurra dividida por la de que no), con las demás variables constantes.',
  'glossary.lasso': 'Lasso',
  'glossary.lassoMeaning':
    'Una regresión que penaliza el tamaño de sus coeficientes, de modo que los menos útiles quedan en cero.',
  'glossary.bic': 'AIC y BIC',
  'glossary.bicMeaning':
    'Medidas de ajuste con una penalización por cada parámetro. El BIC penaliza más, así que elige modelos más pequeños.',
  'glossary.backTest': 'Prueba retrospectiva',
  'glossary.backTestMeaning':
    'Entrenar con las cohortes anteriores y predecir la siguiente, como habría que haber hecho en su momento.',
  'glossary.network': 'Red bayesiana',
  'glossary.networkMeaning':
    'Un grafo en el que las probabilidades de cada variable dependen de las que apuntan a ella. Un arco es una relación, no una causa.',
  'glossary.blanket': 'Manto de Markov',
  'glossary.blanketMeaning':
    'Las variables que, una vez conocidas, hacen que las demás no aporten nada sobre el resultado.',
  'glossary.mixture': 'Mezcla gaussiana',
  'glossary.mixtureMeaning':
    'Una forma de agrupar que da a cada estudiante una probabilidad de pertenecer a cada conglomerado.',
};
