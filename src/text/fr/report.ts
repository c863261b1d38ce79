export const report = {
  'report.nothingProtected': 'Aucun audit n’a été fait, car aucune colonne n’est protégée.',
  'report.noOutcomesToAudit':
    'Aucun audit n’a été fait, car l’issue de ces étudiants n’est pas encore connue.',
  'report.reach': 'Qui la liste repère, et qui lui échappe',
  'report.whatItCosts': 'Ce qu’elle coûte',
  'report.whatToDo': 'Que faire',
  'report.decision': 'Décision',
  'report.auditWithNoRemedy': 'Audit, sans correctif',
  'report.remediesCompared': 'Comparaison des correctifs',
  'report.auditAfterRemedy': 'Audit, après le correctif « {remedy} »',
  'report.summaryTitle': 'Alerte précoce : synthèse pour les décideurs',
  'report.technicalTitle': 'Alerte précoce : fiche du modèle',
  'report.glossaryEntry': '{term}. {meaning}',
  'report.glossary': 'Glossaire',
  'report.madeBy':
    'Produit par Earlymark {version} le {today, date, long}. Ce document ne contient aucun dossier d’étudiant.',
  'report.methodsCompared': 'Comparaison des méthodes et meilleur jalon pour agir',
  'report.predictedAndActualMarks': 'Notes prédites et réelles',
  'report.rankingAndCalibration': 'Classement et calibration',
  'report.studentsWithNoOutcomeYet': 'Étudiants dont l’issue est à venir',
  'report.whatPredictionsRestOn': 'Sur quoi reposent les prédictions',
  'report.networkFound':
    'Le réseau a été obtenu par la méthode « {search} », avec le score {score}, sur ce qui était connu {kind, select, week {à la fin de la semaine {number, number}} semester {après le semestre {number, number}} stay {après {name}} beforeTeaching {avant les cours} enrolment {à l’inscription} other {au jalon « {name} »}}.',
  'report.howVariablesHangTogether': 'Liens entre les variables',
  'report.engagementClusters': 'Profils d’engagement',
  'report.data': 'Données',
  'report.roster':
    'La liste des inscrits compte {students, plural, one {# étudiant} other {# étudiants}}. {count, plural, one {Jalon étudié} other {Jalons étudiés}} : {stages}.',
  'report.neverPredictors':
    'Les noms, identifiants, adresses de courriel et adresses IP ne servent jamais de prédicteurs.',
  'report.variablesLeftOut': 'Variables exclues',
  'report.why': 'Motif',
  'report.validation': 'Validation',
  'report.noLookingAhead':
    'Chaque jalon ne voit que ce qui était connu à son terme, et tous les traitements sont ajustés sur les seuls étudiants d’entraînement.',
  'report.limitEstimate':
    'Une prédiction est une estimation portant sur des étudiants semblables. C’est une raison de prendre contact, pas un jugement.',
  'report.limitChange':
    'Les chiffres valent tant que le cours, sa notation et son public restent les mêmes. Refaites le test à chaque période.',
  'report.limitAudit':
    'L’audit ne couvre que les colonnes protégées fournies, et ne peut pas déceler d’écarts dans les petits groupes.',
  'report.limitLaw':
    'Ce rapport décrit ce qui a été fait. Il n’atteste la conformité à aucune loi ni à aucun règlement.',
  'report.hiding':
    'Les effectifs inférieurs à {minimum, number} sont masqués, ainsi que ce qui permettrait de les retrouver.',
  'report.limits': 'Limites',
  'report.files': 'Fichiers',
  'report.file': 'Fichier',
  'report.sha256': 'SHA-256',
  'report.howToRepeatThisStudy': 'Comment reproduire cette étude',
  'report.predictsMark':
    'Ce modèle prédit la note « {column} », avec un seuil de réussite de {passMark, number}, pour que l’équipe puisse proposer son aide tôt.',
  'report.predictsMarkLowerIsBetter':
    'Ce modèle prédit la note « {column} », où les notes basses sont les meilleures et où l’on échoue au-dessus de {passMark, number}, pour que l’équipe puisse proposer son aide tôt.',
  'report.predictsRisk':
    'Ce modèle repère les étudiants semblables à ceux qui {outcome}, pour que l’équipe puisse proposer son aide tôt.',
  'report.unfitUses': 'Il ne doit servir ni à noter, ni à sanctionner, ni à refuser une place.',
  'report.scoredBySavedModel':
    'Ces étudiants ont été évalués par un modèle enregistré. Rien n’a été ajusté sur eux.',
  'report.trainedOnEarlier':
    'Les modèles ont été entraînés sur les cohortes antérieures de « {column} » et testés sur {tested}.',
  'report.trainedOnOthers':
    'Les modèles ont été entraînés sur les autres cohortes de « {column} » et testés sur {tested}.',
  'report.givenFolds':
    'La prédiction de chaque étudiant vient d’un modèle entraîné sans lui, selon les plis de « {column} ».',
  'report.randomFolds':
    'La prédiction de chaque étudiant vient d’un modèle entraîné sans lui, selon {folds, number} plis aléatoires qui gardent ensemble les lignes d’une même personne.',
  'report.warnings': 'Avertissements',
  'report.guards': 'Garde-fous',
  'report.noLeakNoNearCopies': 'Aucune fuite et aucun quasi-doublon n’ont été trouvés.',
  'report.variables': 'Variables',
  'report.blanksStrategy': 'La stratégie pour les valeurs manquantes est « {strategy} ».',
  'report.cohorts': 'Cohortes',
  'report.whatItFinds': 'Pour l’analyste : la qualité des prédictions',
  'report.fairness': 'Certains groupes lui échappent-ils davantage ?',
  'report.caution': 'Attention',
  'report.warningsOverleaf':
    'Les contrôles des données ont produit {count, plural, one {# avertissement} other {# avertissements}}, à lire page suivante. Avant de vous fier à ces chiffres, demandez s’ils restent valables.',
  'report.purpose': 'Finalité et garanties',
  'report.asStated': 'Selon l’établissement',
  'report.question': 'Question',
  'report.answer': 'Réponse',
  'report.notStated': 'Non précisé',
  'report.statement.institution': 'Établissement',
  'report.statement.owner': 'Responsable',
  'report.statement.purpose': 'À quoi sert la liste',
  'report.statement.access': 'Qui peut voir la liste',
  'report.statement.told': 'Ce qui est dit aux étudiants',
  'report.statement.objection': 'Comment les étudiants peuvent s’y opposer',
  'report.statement.review': 'Quand le dispositif est réexaminé',
  'report.limitPrices':
    'Tout gain attribué à la liste repose sur le bénéfice, le taux de succès et le coût saisis, que les données ne permettent pas de vérifier.',
};
