export const items = {
  'items.which': 'Ninguna tarea anterior se llama «{name}». ¿Es una de estas, con otro nombre?',
  'items.isNew': 'No, es nueva',
  'items.whichNow':
    '«{name}» tiene ajustes, pero ya no está en los archivos. ¿Es una de estas, con otro nombre?',
  'items.isGone': 'No, ya no existe',
  'items.whichScale':
    '«{name}» parece calificarse sobre {now, number} en «{term}», y antes sobre {before, number}. ¿Cambió su escala?',
  'items.rescale': 'Sí: ahora es sobre {now, number}, y antes sobre {before, number}',
  'items.sameScale': 'No, las calificaciones son comparables tal cual',
  'items.outOf': 'Sobre',
  'items.earlier': 'Antes sobre',
  'items.rescaled': 'Las calificaciones de {items} en «{term}» se convierten a la escala del último periodo.',
  'items.rescaledToModel':
    'Las calificaciones de {items} en «{term}» se convierten a la escala que conoce el modelo.',
  'items.heading': 'Tareas y sus puntos',
  'items.sameAs': 'Equivale a la anterior',
  'items.none': 'Ninguna',
  'items.unknown': 'Sin indicar',
};
