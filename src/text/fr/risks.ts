export const risks = {
  'risks.shown':
    '{bound, select, over {plus de {risk}} under {moins de {risk}} about {environ {risk}} other {{risk}}}',
  'risks.anyRisk': 'Tous',
  'risks.orMore': '{risk} ou plus',
  'risks.band': 'Tranche de risque',
  'risks.cameTrue': 'Réalisé',
  'risks.modelSaid': 'Chiffre brut du modèle',
  'risks.title': 'Réalisation du risque par tranche, chez les étudiants de test',
  'risks.titleOfCohort': 'Réalisation du risque par tranche dans « {cohort} », dernière cohorte testée',
  'risks.highest':
    'Dans la tranche la plus haute, le risque s’est réalisé pour {atRisk, number} sur {students, plural, one {# étudiant} other {# étudiants}} de test, soit {share}.',
  'risks.highestOfCohort':
    'Dans la tranche la plus haute, le risque s’est réalisé pour {atRisk, number} sur {students, plural, one {# étudiant} other {# étudiants}} de « {cohort} », soit {share}.',
  'risks.ranHigh':
    'Les risques bruts du modèle étaient trop élevés : ceux proches de {said} se sont réalisés dans {share} des cas. Les risques affichés sont ramenés dans cette plage.',
  'risks.ranLow':
    'Les risques bruts du modèle étaient trop faibles : ceux proches de {said} se sont réalisés dans {share} des cas. Les risques affichés sont ramenés dans cette plage.',
  'risks.bounded':
    'La liste ne donne aucun risque inférieur à {least} ni supérieur à {most}, car les étudiants testés ne permettent pas d’en dire plus.',
  'risks.mayDiffer': 'Une nouvelle classe peut faire mieux ou moins bien qu’eux.',
  'risks.allAlike':
    'Chez les étudiants testés, rien ne montre que les risques élevés se réalisent plus souvent. Chacun reçoit donc environ {risk}, le taux d’ensemble.',
  'risks.unchecked':
    'Trop peu d’étudiants ont ici une issue connue pour vérifier ces risques. Une autre année, ils peuvent être trop élevés ou trop faibles.',
  'risks.ofStudent': 'Risque : {risk}.',
  'risks.ofFailing': 'Risque d’échec : {risk}.',
  'risks.inBand':
    'Dans la même tranche, le risque s’est réalisé pour {atRisk, number} sur {students, plural, one {# étudiant} other {# étudiants}} de test, soit {share}.',
  'risks.inBandOfCohort':
    'Dans la même tranche, le risque s’est réalisé pour {atRisk, number} sur {students, plural, one {# étudiant} other {# étudiants}} de « {cohort} », soit {share}.',
  'risks.joined':
    'Des tranches sont regroupées pour qu’aucun effectif inférieur à {minimum, number} ne puisse s’y lire.',
  'risks.tooFewToShow':
    'Trop peu d’étudiants ont été testés pour montrer à quelle fréquence les risques se sont réalisés.',
  'risks.section': 'Fréquence de réalisation des risques',
  'risks.column.bound': 'Le risque est',
  'risks.column.boundValue':
    '{bound, select, over {supérieur à cette valeur} under {inférieur à cette valeur} about {proche de cette valeur} other {}}',
  'risks.column.tested': 'Étudiants testés dans la tranche',
  'risks.column.cameTrue': 'Part pour qui il s’est réalisé',
  'risks.column.cameTrueFrom': 'Cette part, borne basse à 95 %',
  'risks.column.cameTrueTo': 'Cette part, borne haute à 95 %',
  'risks.bandPart': '{name} (partie {place, number} sur {count, number})',
};
