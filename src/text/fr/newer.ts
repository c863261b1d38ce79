export const newer = {
  'newer.tookOver':
    'Il remplace {count, plural, one {l’export plus ancien} other {les exports plus anciens}} {files}.',
  'newer.tookOverNamesake': 'Il remplace un export plus ancien du même nom.',
  'newer.renamed': '« {older} » devient « {newer} » et garde ses réglages.',
  'newer.lacking': 'L’ancien export contenait {columns}, que celui-ci n’a pas.',
  'newer.olderList':
    '« {file} » est un export plus ancien que « {open} », déjà ouvert : il n’a pas été ajouté. Pour y revenir, retirez d’abord le fichier ouvert.',
  'newer.olderNamesake':
    '« {file} » est un export plus ancien que le fichier ouvert du même nom : il n’a pas été ajouté. Pour y revenir, retirez d’abord le fichier ouvert.',
  'newer.wrongFile':
    '{count, plural, one {Mauvais fichier : l’exclure} other {Mauvais fichiers : les exclure}}',
  'newer.wrongFileNamed': '« {file} » n’est pas le bon fichier : l’exclure',
  'newer.olderLog':
    '« {file} » est un export plus ancien que « {open} », et tous ses événements sont déjà chargés : il n’a pas été ajouté.',
  'newer.which':
    '« {first} » et « {second} » semblent être deux exports des mêmes données, et rien n’indique lequel est le plus récent. Lequel est-ce ?',
  'newer.useBoth': 'Aucun : utiliser les deux',
  'newer.listIsOlder':
    '{count, plural, one {Un export plus ancien, à exclure} other {Des exports plus anciens, à exclure}}',
};
