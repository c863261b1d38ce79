export const columns = {
  'columns.doubtfulDates':
    'Les dates de « {column} » se lisent aussi bien avec le jour qu’avec le mois en premier : la colonne reste vide. Enregistrez-les sous la forme AAAA-MM-JJ.',
  'columns.blanksNotZeros':
    'Certaines cellules de « {column} » ne contiennent pas de nombre ({cells}). Ce sont des valeurs manquantes, pas des zéros.',
  'columns.cells':
    '{status, select, excused {{count, plural, one {# dispense} other {# dispenses}}} absent {{count, plural, one {# absence} other {# absences}}} awaiting {{count, number} en attente de correction} other {{count, number} avec un autre texte}}',
  'columns.private': 'Coordonnées ou texte libre, non utilisés : {columns}.',
  'columns.noGroups':
    '« {column} » diffère pour presque chaque étudiant et ne forme donc pas de groupes à auditer.',
  'columns.derivedNameTaken': 'La colonne dérivée « {name} » porte le nom d’une autre colonne.',
  'columns.derivedPartGone':
    'La colonne dérivée « {name} » utilise « {part} », qui ne figure dans aucun tableau d’étudiants.',
  'columns.derivedTooFewParts': 'La colonne dérivée « {name} » exige au moins 2 éléments.',
  'columns.derivedPartCount':
    'La colonne dérivée « {name} » exige {count, plural, one {# élément} other {# éléments}}.',
  'columns.derivedPartType':
    'La colonne dérivée « {name} » exige des colonnes {wants, select, number {de nombres} date {de dates} category {de catégories} other {de même type}}.',
  'columns.derivation.difference': 'Différence',
  'columns.derivation.ratio': 'Rapport',
  'columns.derivation.days-between': 'Jours entre deux dates',
  'columns.derivation.within-days': 'À quelques jours près de',
  'columns.derivation.interaction': 'Interaction',
  'columns.derivation.bands': 'Tranches',
  'columns.derivation.level-map': 'Recodage des modalités',
  'columns.derivation.first-filled': 'Première valeur non vide',
  'columns.unseen':
    '{count, plural, one {La colonne {columns} est nouvelle pour la recette. Elle reste en réserve tant que vous n’indiquez pas quand elle a été connue.} other {Les colonnes {columns} sont nouvelles pour la recette. Elles restent en réserve tant que vous n’indiquez pas quand elles ont été connues.}}',
  'columns.afterLastStage':
    '{count, plural, one {La colonne {columns} n’est connue qu’après le dernier jalon ({stage}) : elle ne prédit rien.} other {Les colonnes {columns} ne sont connues qu’après le dernier jalon ({stage}) : elles ne prédisent rien.}}',
};
