export const guides = {
  'guides.moodle': 'Moodle',
  'guides.moodle.activity':
    'Actividad: en el curso, Informes → Registros → Conseguir estos registros, y luego «Descargar datos de tabla como» CSV. En la versión de México: Reportes → Bitácoras.',
  'guides.moodle.marks':
    'Calificaciones: Calificaciones → Exportar → Archivo en texto plano u Hoja de cálculo Excel. Marca Porcentaje y desmarca «Excluir usuarios suspendidos».',
  'guides.moodle.completion':
    'Finalización, si la usas: Informes → Finalización de la actividad → Descargar en formato de hoja de cálculo.',
  'guides.canvas': 'Canvas',
  'guides.canvas.marks':
    'Calificaciones: Calificaciones → menú de la columna Nombre del estudiante → mostrar Inscripciones inactivas e Inscripciones concluidas; luego, Exportar → Exportar todo el libro de calificaciones.',
  'guides.canvas.activity':
    'Actividad: Nuevas analíticas → Informes → Actividad del curso → Ejecutar informe. Solo cubre las últimas semanas, así que descárgalo con regularidad y añade todos los archivos.',
  'guides.canvas.access': 'El informe de acceso, si tu institución lo ofrece, está en Personas.',
  'guides.blackboard': 'Blackboard',
  'guides.blackboard.original':
    'Original: Centro de calificaciones completo → Trabajar sin conexión → Descargar.',
  'guides.blackboard.ultra':
    'Ultra: Libro de calificaciones → Descargar libro de calificaciones → Libro de calificaciones completo.',
  'guides.brightspace': 'Brightspace',
  'guides.brightspace.marks':
    'Calificaciones: Calificaciones → Ingresar calificaciones → Exportar. Elige la calificación en puntos e incluye la calificación final calculada.',
  'guides.brightspace.activity':
    'Actividad: pide a un administrador los conjuntos Acceso al curso, filtrado por tu curso, y Usuarios, del Centro de datos. Añade los dos.',
  'guides.gradescope': 'Gradescope',
  'guides.gradescope.marks': 'Tareas → Descargar calificaciones → CSV.',
  'guides.openEdx': 'Open edX',
  'guides.openEdx.marks': 'Instructor → Descarga de datos → Generar reporte de calificaciones.',
  'guides.classroom': 'Google Classroom',
  'guides.classroom.marks':
    'Trabajo de clase → cualquier tarea → Trabajo de los alumnos → menú de ajustes → Descargar todas las calificaciones como CSV.',
  'guides.studentSystem': 'Un sistema de gestión académica',
  'guides.studentSystem.table':
    'Cualquier tabla con una fila por estudiante, una columna que diga qué pasó con cada uno y, si tienes varios años, una columna de cohorte.',
};
