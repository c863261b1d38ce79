export const project = {
  'project.runningTerm': 'Période actuelle',
  'project.numberedTerm': 'Période {number, number}',
  'project.oneAtATime': '{files} contiennent chacun des réglages. Ajoutez-les un par un.',
  'project.alreadyOpen':
    '« {file} » est identique à « {open} », déjà ouvert : il n’a pas été ajouté de nouveau.',
  'project.cutShort':
    '« {file} » n’est que le début du fichier ouvert du même nom et semble donc tronqué. Le fichier ouvert est conservé. Pour utiliser le plus court, retirez d’abord l’autre.',
  'project.slips':
    'La recette « {file} » ne convient pas à ces fichiers. {causes} Vérifiez l’orthographe dans la recette, ou ajoutez le fichier qui lui manque.',
};
