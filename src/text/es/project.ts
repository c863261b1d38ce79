export const project = {
  'project.runningTerm': 'Este periodo',
  'project.numberedTerm': 'Periodo {number, number}',
  'project.oneAtATime': '{files} contienen ajustes. Añádelos de uno en uno.',
  'project.alreadyOpen':
    '«{file}» es igual que «{open}», que ya está abierto, así que no se añadió de nuevo.',
  'project.cutShort':
    '«{file}» es solo la primera parte del archivo abierto con ese nombre, así que parece incompleto. Se conserva el abierto. Para usar el más corto, quita primero el abierto.',
  'project.slips':
    'La receta «{file}» no encaja con estos archivos. {causes} Revisa cómo está escrito en la receta o añade el archivo que necesita.',
};
