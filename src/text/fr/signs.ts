export const signs = {
  'signs.whichAreMarks': 'Lesquelles de ces colonnes sont des notes de ce cours ?',
  'signs.whyMarks':
    'La liste se fonde sur les notes, {lowIsBest, select, true {la plus haute} other {la plus basse}} étant la moins bonne. Une case vide compte comme un travail non rendu si la majorité de la classe a une note.',
  'signs.lowIsBest': 'Oui, mais une note basse est une bonne note, comme en Allemagne',
  'signs.part.mark': 'Une note',
  'signs.part.activity': 'Présence ou activité',
  'signs.part.absences': 'Absences',
  'signs.part.idle': 'Non utilisée',
  'signs.part.shown': 'Affichée seulement',
  'signs.part.protected': 'Protégée : audit seul',
  'signs.group.mark': 'Cela ressemble à {count, plural, one {une note} other {des notes}}.',
  'signs.group.activity':
    'Cela ressemble à {count, plural, one {un décompte} other {des décomptes}} de présences ou d’activité.',
  'signs.group.absences':
    'Cela ressemble à {count, plural, one {un décompte} other {des décomptes}} d’absences.',
  'signs.group.idle':
    'Cela ressemble à {count, plural, one {un total ou à un antécédent} other {des totaux ou à des antécédents}}.',
  'signs.group.shown': 'Cela ressemble à {count, plural, one {un code} other {des codes}}.',
  'signs.group.protected':
    'Cela ressemble à {count, plural, one {un attribut protégé} other {des attributs protégés}}.',
  'signs.taken':
    '{part, select, mark {{count, plural, one {La colonne {columns} a été lue comme une note, d’après son en-tête.} other {Les colonnes {columns} ont été lues comme des notes, d’après leurs en-têtes.}}} other {{count, plural, one {La colonne {columns} a été lue comme un décompte, comme le reste de sa série.} other {Les colonnes {columns} ont été lues comme des décomptes, comme le reste de leur série.}}}} Vous pouvez modifier cela dans la liste des colonnes, à l’étape Données.',
  'signs.nothingToPredict':
    'Si la période n’est pas terminée, il n’y a encore rien à prédire, et la liste se fonde sur les notes à ce jour.',
  'signs.source.counts': 'les décomptes de présences ou d’activité',
  'signs.stillRunning':
    'La période est en cours : classer ses étudiants d’après leurs notes et leur activité à ce jour',
  'signs.nothingYet':
    'Ces fichiers n’ont encore ni notes ni activité : rien ne permet de classer les étudiants. Ajoutez le journal du cours, ou un carnet contenant au moins une note.',
  'signs.source.marks': '{count, plural, one {# note} other {# notes}}',
  'signs.study':
    'La liste classe {students, plural, one {# étudiant} other {# étudiants}} d’après {sources}. Aucune période n’étant terminée, rien n’est prédit et rien n’a besoin d’être daté.',
  'signs.aboutColumns': 'Chaque note des exports compte, sous forme de rang dans la classe.',
  'signs.order':
    'Les étudiants sont classés d’après {signs}, chaque fois selon leur rang dans la classe. Ce n’est pas une prédiction.',
  'signs.inPlaceOfModel':
    'Le modèle n’a encore rien sur quoi s’appuyer : cette liste se fonde sur les signaux des exports du jour.',
  'signs.allAlike':
    'Rien dans les fichiers ne distingue encore les étudiants : les signaux ne placent personne sur la liste.',
  'signs.upToDate': 'La liste est à jour.',
  'signs.term': 'Période actuelle',
  'signs.lowMarksAreBest': 'Une note basse est une bonne note',
  'signs.notWithoutPast': 'Il faut une période terminée pour l’apprentissage.',
  'signs.whoIsListed': 'Qui est sur la liste actuelle',
  'signs.listed': 'Sur la liste',
  'signs.shareListed': 'Part sur la liste',
  'signs.listedCaption':
    'La ligne en pointillé est la part de l’ensemble des étudiants qui figure sur la liste.',
  'signs.listedMore':
    'La liste contient {more} des étudiants « {high} », contre {less} des étudiants « {low} ».',
  'signs.noClearGap': 'Aucun groupe ne figure nettement plus souvent qu’un autre sur la liste.',
  'signs.tooFewToCompare':
    'Les groupes sont trop petits pour dire si l’un figure plus souvent qu’un autre sur la liste.',
  'signs.needOrUnfairness':
    'L’issue de ces étudiants n’est pas encore connue : on ne peut donc savoir ni qui échappe à la liste, ni si un écart vient des besoins ou de la liste. Examinez les constats des étudiants de la liste, et vérifiez de nouveau à la fin de la période.',
};
