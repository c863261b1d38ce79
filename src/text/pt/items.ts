export const items = {
  'items.which': 'Nenhuma avaliação anterior se chama “{name}”. É uma destas, com outro nome?',
  'items.isNew': 'Não, é nova',
  'items.whichNow':
    '“{name}” tem configurações, mas não está mais nos arquivos. É uma destas, com outro nome?',
  'items.isGone': 'Não, foi removida',
  'items.whichScale':
    '“{name}” parece valer {now, number} em “{term}”, e antes valia {before, number}. A escala mudou?',
  'items.rescale': 'Sim: agora vale {now, number}, e antes valia {before, number}',
  'items.sameScale': 'Não, as notas podem ser comparadas como estão',
  'items.outOf': 'Nota máxima',
  'items.earlier': 'Nota máxima anterior',
  'items.rescaled': 'As notas de {items} em “{term}” são convertidas para a escala do último período.',
  'items.rescaledToModel':
    'As notas de {items} em “{term}” são convertidas para a escala que o modelo conhece.',
  'items.heading': 'Avaliações e seus pontos',
  'items.sameAs': 'Equivale à anterior',
  'items.none': 'Nenhuma',
  'items.unknown': 'Não informada',
};
