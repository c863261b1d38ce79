export const stepReport = {
  'stepReport.ready':
    'El informe está listo en dos versiones. Ninguna contiene datos individuales de estudiantes.',
  'stepReport.notRun':
    'Ejecuta el estudio para generar su informe. Ya puedes guardar la receta y el proyecto.',
  'stepReport.aboutProject': 'Todo, incluidos los resultados.',
  'stepReport.holdsStudentData': 'Contiene datos de estudiantes.',
  'stepReport.keepSafe': 'Protégelo igual que las exportaciones.',
  'stepReport.theReport': 'El informe',
  'stepReport.downloadSummary': 'Descargar resumen',
  'stepReport.downloadModelCard': 'Descargar ficha del modelo',
  'stepReport.hideCountsUnder': 'Ocultar recuentos menores que',
  'stepReport.aboutFiles': 'Cada uno es un archivo HTML. Ábrelo e imprímelo para obtener un PDF.',
  'stepReport.saveYourWork': 'Guarda tu trabajo',
  'stepReport.saveRecipe': 'Guardar receta',
  'stepReport.aboutRecipe':
    'Solo los ajustes. Se puede compartir sin riesgo. Arrástrala junto con los mismos archivos para repetir el estudio.',
  'stepReport.saveProjectWithData': 'Guardar proyecto con datos',
  'stepReport.aboutSummary': 'Para la dirección: a quién llega y a quién no, cuánto cuesta y qué hacer.',
  'stepReport.aboutModelCard':
    'La documentación técnica: garantías, datos, validación, métodos, auditoría, limitaciones y receta.',
  'stepReport.statements': 'Quién se hace responsable',
  'stepReport.aboutStatements':
    'Ambos informes nombran la institución y a la persona responsable. La ficha del modelo incluye el resto, que pedirá un comité de ética. Lo que escribas se guarda en el proyecto y en la receta, nunca en un modelo compartido.',
  'stepReport.preview': 'Vista previa',
  'stepReport.summary': 'Resumen',
  'stepReport.modelCard': 'Ficha del modelo',
  'stepReport.writing': 'Generando el informe',
  'stepReport.previewOf': 'Vista previa: {report}',
};
