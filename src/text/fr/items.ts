export const items = {
  'items.which': 'Aucun travail antérieur ne s’appelle « {name} ». Est-ce l’un de ceux-ci, renommé ?',
  'items.isNew': 'Non, il est nouveau',
  'items.whichNow':
    '« {name} » a des réglages, mais ne figure plus dans les fichiers. Est-ce l’un de ceux-ci, renommé ?',
  'items.isGone': 'Non, il a disparu',
  'items.whichScale':
    '« {name} » semble noté sur {now, number} dans « {term} », et sur {before, number} auparavant. Son barème a-t-il changé ?',
  'items.rescale': 'Oui : sur {now, number} maintenant, sur {before, number} avant',
  'items.sameScale': 'Non, les notes sont comparables telles quelles',
  'items.outOf': 'Noté sur',
  'items.earlier': 'Auparavant sur',
  'items.rescaled': 'Dans « {term} », les notes de {items} sont ramenées au barème de la dernière période.',
  'items.rescaledToModel':
    'Dans « {term} », les notes de {items} sont ramenées au barème que connaît le modèle.',
  'items.heading': 'Travaux et barèmes',
  'items.sameAs': 'Correspond à l’ancien',
  'items.none': 'Aucun',
  'items.unknown': 'Non précisé',
};
