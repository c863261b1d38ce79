export const students = {
  'students.marksInsideTheirInterval': 'Notes dans leur intervalle',
  'students.meanWidth': 'Largeur moyenne',
  'students.promisedLevel': 'La ligne en pointillé marque les {level} annoncés.',
  'students.coverageOfIntervalsByStage': 'Couverture des intervalles par jalon',
  'students.coverageByMark':
    'Couverture par note prédite, {kind, select, week {en semaine {number, number}} semester {après le semestre {number, number}} stay {après {name}} beforeTeaching {avant les cours} enrolment {à l’inscription} other {au jalon « {name} »}}',
  'students.coverageByGroup':
    'Couverture par groupe, {kind, select, week {en semaine {number, number}} semester {après le semestre {number, number}} stay {après {name}} beforeTeaching {avant les cours} enrolment {à l’inscription} other {au jalon « {name} »}}',
  'students.nothingToExpect': 'Il y a trop peu d’étudiants de test pour dire à quelle erreur s’attendre.',
  'students.expectedError':
    '{kind, select, week {En semaine {number, number}} semester {Après le semestre {number, number}} stay {Après {name}} beforeTeaching {Avant les cours} enrolment {À l’inscription} other {Au jalon « {name} »}}, d’après {students, plural, one {# étudiant} other {# étudiants}} de test, attendez-vous à une erreur moyenne de {error} sur la note prédite, contre {baseline} en prédisant la moyenne.',
  'students.expectedRanking':
    '{kind, select, week {En semaine {number, number}} semester {Après le semestre {number, number}} stay {Après {name}} beforeTeaching {Avant les cours} enrolment {À l’inscription} other {Au jalon « {name} »}}, d’après {students, plural, one {# étudiant} other {# étudiants}} de test, attendez-vous à une AUC ROC de {area}, contre {chance} à pile ou face.',
  'students.littleBetterThanGuess':
    'L’écart avec la référence peut tenir au hasard : cette liste ne vaut guère mieux qu’un choix à l’aveugle.',
  'students.orderStillHolds':
    'L’écart avec la référence peut tenir au hasard, mais l’ordre de la liste fait nettement mieux : fiez-vous à l’ordre, pas aux chiffres.',
  'students.moreOften': '« {label} » vaut plus souvent {level}.',
  'students.lessOften': '« {label} » vaut moins souvent {level}.',
  'students.higher': '« {label} » a des valeurs plus élevées.',
  'students.lower': '« {label} » a des valeurs plus basses.',
  'students.differ':
    'Ces étudiants diffèrent de ceux de l’entraînement : les erreurs peuvent donc être plus grandes que lors du test.',
  'students.alike': 'Ces étudiants ressemblent beaucoup à ceux de l’entraînement.',
  'students.moreOftenBlank': '« {label} » manque plus souvent.',
  'students.lessOftenBlank': '« {label} » manque moins souvent.',
  'students.moreOftenRare': '« {label} » a plus souvent une valeur rare ou nouvelle.',
  'students.lessOftenRare': '« {label} » a moins souvent une valeur rare ou nouvelle.',
  'students.moreShifts': 'Il y a {count, plural, one {# autre différence} other {# autres différences}}.',
  'students.lacking':
    'Les données manquent pour {variables}, que le modèle utilise. La moyenne est prise à la place, jamais zéro.',
  'students.linearBackground':
    'Les valeurs SHAP sont exactes. Le point de départ est la moyenne de tous les étudiants d’entraînement.',
  'students.treesBackground':
    'Les valeurs SHAP sont exactes. Le point de départ est l’ensemble des étudiants ayant servi à construire chaque arbre.',
  'students.mixedBackground':
    'Les valeurs SHAP sont exactes. Le point de départ est la moyenne de tous les étudiants d’entraînement pour les régressions et, pour chaque arbre, l’ensemble des étudiants ayant servi à le construire.',
  'students.sampledBackground':
    'Les valeurs SHAP sont estimées sur {orders, number} permutations reproductibles, par rapport à un seul étudiant type : la moyenne de tous les étudiants d’entraînement.',
  'students.effectOnProbability': 'Risque ajouté ou retiré (probabilité)',
  'students.effectOnLogOdds': 'Risque ajouté ou retiré (logit)',
  'students.effectOnProbit': 'Risque ajouté ou retiré (probit)',
  'students.effectOnMargin': 'Risque ajouté ou retiré (marge)',
  'students.effectOnMark': 'Points ajoutés ou retirés',
  'students.nothingToExplain':
    'Le modèle donne la même prédiction à tous les étudiants : il n’y a rien à expliquer.',
  'students.whatMovesPredictionsMost': 'Ce qui pèse le plus sur les prédictions',
  'students.aboutRanking':
    'Classées selon leur poids dans les prédictions de « {method} », en bien ou en mal. « Ce qui a compté », dans Modèles, les classe selon l’erreur en test, pour la méthode et le moment choisis : l’ordre peut donc différer.',
  'students.meanSize': '{effect}, ampleur moyenne',
  'students.leaders':
    'Sur {students, plural, one {# étudiant} other {# étudiants}}, les prédictions varient surtout avec {leaders}.',
  'students.notCauses':
    'Ce sont des associations, pas des causes : changer une variable ne change pas forcément l’issue.',
  'students.aboveAverage': 'Au-dessus de la moyenne',
  'students.belowAverage': 'En dessous de la moyenne',
  'students.categoryOrBlank': 'Catégorie, ou vide',
  'students.eachStudentContributions': 'Contributions pour chaque étudiant',
  'students.studentValue': 'Valeur de l’étudiant',
  'students.swarmCaption':
    'Un point par étudiant, pour {count, plural, one {# étudiant} other {# étudiants}} au plus.',
  'students.shapeOf': 'Forme de l’effet : {variable}',
  'students.notRecorded': 'Non renseigné',
  'students.standardDeviation': 'Écart type',
  'students.risk': 'Risque',
  'students.predictionByStage': 'La prédiction par {spacing, select, week {semaine} other {jalon}}',
  'students.guidePassMark': 'seuil de réussite',
  'students.bandIs90Interval': 'La bande est l’intervalle à 90 %.',
  'students.strangers':
    '{absent, plural, one {# étudiant n’a aucune ligne dans le journal et compte donc comme inactif} other {# étudiants n’ont aucune ligne dans le journal et comptent donc comme inactifs}}, tandis que {strangers, plural, one {# personne y figure sans être inscrite} other {# personnes y figurent sans être inscrites}}. Un nom est peut-être écrit de deux façons : vérifiez les correspondances de {files}.',
  'students.havingValues': 'Avoir des valeurs qui manquent aux autres',
  'students.variableNotRecorded': '{variable} : non renseigné',
  'students.otherReasons': '{count, plural, one {# autre} other {# autres réunies}}',
  'students.contributionsCaption':
    'De {base} au point de départ à {total} pour cet étudiant, avant calibration ou écrêtage.',
  'students.whatIsBehindPrediction': 'Ce qui explique la prédiction',
  'students.marksAgainstClass': 'Notes par rapport à la classe',
  'students.work': 'Travail',
  'students.mark': 'Note',
  'students.unopened': 'Non consulté, contrairement à la majorité de la classe : {resources}.',
  'students.term': 'Période',
  'students.onTheList': 'Sur la liste',
  'students.intervalFrom': 'Intervalle à 90 %, borne basse',
  'students.intervalTo': 'Intervalle à 90 %, borne haute',
  'students.note': 'Remarque',
};
