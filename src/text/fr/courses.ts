export const courses = {
  'courses.proposed':
    '« {column} » désigne le cours, car cette colonne aide à distinguer les lignes d’un même étudiant et ne nomme aucune période.',
  'courses.isOutcome': '« {name} » est l’issue.',
  'courses.column': 'Colonne qui désigne le cours',
  'courses.columnHelp':
    'Quand une étude couvre plusieurs cours, chaque étudiant est comparé à sa propre classe, et les résultats sont donnés par cours.',
  'courses.sharedWithoutPlaces':
    'Le modèle enregistré se passe des rangs dans la classe pour les colonnes et l’activité, car ils dépendent de qui était parti.',
  'courses.testedAt':
    '{stage} : le modèle fonctionne mal pour {count, plural, one {# cours} other {# cours}}.',
  'courses.warning.noBetter':
    'Dans {courses}, le modèle n’a pas fait mieux que la moyenne {count, plural, one {de ce cours} other {de chaque cours}}. Le classement des étudiants n’y est pas fiable.',
  'courses.warning.tooHigh':
    'Dans {courses}, {outcome, select, mark {les notes prédites étaient nettement supérieures aux notes obtenues} other {les risques étaient nettement trop élevés : la liste peut y prendre trop d’étudiants}}.',
  'courses.warning.tooLow':
    'Dans {courses}, {outcome, select, mark {les notes prédites étaient nettement inférieures aux notes obtenues} other {les risques étaient nettement trop faibles : des étudiants peuvent y échapper à la liste}}.',
  'courses.warning.noHistory':
    '{courses} {count, plural, one {a} other {ont}} des étudiants actuels, mais aucun ancien pour l’apprentissage. Leurs prédictions reposent sur d’autres cours et ne sont pas testées.',
  'courses.title': 'Résultats par cours',
  'courses.checking': 'Vérification de chaque cours',
  'courses.answer':
    'Le modèle a fait nettement mieux que la moyenne du cours dans {better, number} cours sur {count, number}.',
  'courses.tooFew':
    '{count, plural, one {# cours a} other {# cours ont}} trop peu d’étudiants testés pour donner un chiffre : il en faut {students, number}, {outcome, select, mark {avec des notes différentes} other {dont {eitherWay, number} pour chaque issue}}.',
  'courses.hidden':
    '{count, plural, one {# cours est omis} other {# cours sont omis}}, pour qu’aucun effectif inférieur à {minimum, number} ne puisse être retrouvé.',
  'courses.course': 'Cours',
  'courses.ownAverage': 'Avec sa propre moyenne',
  'courses.errorRemoved': 'Erreur évitée, par rapport à la moyenne du cours',
  'courses.meanRisk': 'Risque moyen attribué',
  'courses.meanPredicted': 'Note moyenne prédite',
  'courses.warning': 'Avertissement',
  'courses.fault.noBetter': 'Pas mieux que sa moyenne.',
  'courses.fault.tooHigh': 'Prédictions trop hautes.',
  'courses.fault.tooLow': 'Prédictions trop basses.',
  'courses.fault.noHistory': 'Pas d’anciens étudiants.',
  'courses.tableTitle': 'Tous les cours',
  'courses.figureTitle': '{stage} : qualité des prédictions par cours',
  'courses.figureCaption':
    'Étudiants de test, avec intervalles à 95 %. La ligne en pointillé est ce que donnerait la moyenne du cours. Les cours avec un avertissement sont en orange.',
  'courses.inOrder': '{count, number} cours, du moins bien au mieux prédit',
  'courses.worstTitle': 'Les {count, number} cours les moins bien prédits',
  'courses.levelTitle': 'Prédit et réel, par cours',
  'courses.levelCaption':
    'Un cours situé sur la ligne en pointillé a été bien prédit en moyenne. La taille des points reflète l’effectif.',
};
