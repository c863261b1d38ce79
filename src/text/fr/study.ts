export const study = {
  'study.networkTooDense':
    'Ce réseau est trop dense pour des réponses exactes. Réduisez le nombre de parents, de variables ou de modalités.',
  'study.evidenceImpossible': 'Ces observations sont impossibles dans ce réseau. Effacez l’une des valeurs.',
  'study.notRecorded': 'Non renseigné',
  'study.smallerGroups': '{count, plural, one {# petit groupe} other {# petits groupes réunis}}',
  'study.crossedColumns': '{first} et {second}',
  'study.crossedGroups': '{first}, {second}',
  'study.everyone': 'Tout le monde',
  'study.allStudents': 'Tous les étudiants',
  'study.groupOfColumn': '{column} : {group}',
  'study.student': 'Étudiant',
  'study.filledColumn': '{column} (après imputation)',
  'study.rareLevels': 'modalités rares',
  'study.hiddenClass': 'Classe latente',
  'study.classNumber': 'classe {number, number}',
  'study.anyOfLevels': '{levels}',
  'study.passMarkOrMore': '{mark, number} ou plus',
  'study.underPassMark': 'moins de {mark, number}',
  'study.passMarkOrLess': '{mark, number} ou moins',
  'study.overPassMark': 'plus de {mark, number}',
  'study.rivalMethod': '{method} (étape Modèles)',
  'study.leakLeftOut':
    'La colonne « {column} » révèle presque l’issue, par {sign, select, blanks {ses cases vides} other {ses valeurs}}. Elle est exclue tant que vous n’indiquez pas qu’elle était connue à temps.',
  'study.leakOfGrade':
    'La colonne « {column} » suit la note comme le ferait une mention pour ce cours, de trop près pour une donnée connue au début. Elle est exclue tant que vous n’indiquez pas qu’elle était connue à temps.',
  'study.leakOfLateItem':
    'Les notes de « {item} » révèlent presque l’issue, comme celles d’un examen final. Aucune prédiction ne s’appuie sur elles.',
  'study.leakOfItem':
    'Les notes de « {item} » révèlent presque l’issue, comme le feraient celles d’un examen final. Ce travail est exclu tant que vous n’indiquez pas qu’il était connu à temps.',
  'study.leakOfPair':
    'Ensemble, les colonnes {columns} révèlent presque l’issue, par {sign, select, difference {leur différence} ratio {leur rapport} other {leur égalité ou non}}. Chacune est exclue tant que vous n’indiquez pas qu’elle était connue à temps.',
  'study.leakOfModel':
    '{count, plural, one {Avec {columns}, les prédictions sont presque parfaites dès le début : cette colonne a sans doute été remplie plus tard. Elle} other {Avec {columns}, les prédictions sont presque parfaites dès le début : certaines de ces colonnes ont sans doute été remplies plus tard. Chacune}} est exclue tant que vous n’indiquez pas qu’elle était connue à temps.',
  'study.leakBeside':
    '{count, plural, one {La colonne {columns} en dit aussi beaucoup sur l’issue et a pu être remplie aussi tard. Elle} other {Les colonnes {columns} en disent aussi beaucoup sur l’issue et ont pu être remplies aussi tard. Chacune}} est exclue tant que vous n’indiquez pas qu’elle était connue à temps.',
  'study.leakUnused':
    'La colonne « {column} » révèle presque l’issue, par {sign, select, blanks {ses cases vides} other {ses valeurs}}. Ce n’est pas un prédicteur.',
  'study.leakOfLeaving':
    'La colonne « {column} » révèle presque l’issue, par {sign, select, blanks {ses cases vides} other {ses valeurs}}. Ce n’est pas un prédicteur : elle indique seulement qui était déjà parti.',
  'study.twinsKeptTogether':
    'Certains dossiers sont des doublons ou des quasi-doublons, ce qui flatterait un découpage aléatoire. Ils sont gardés dans un même pli.',
  'study.twinsInOwnFolds':
    'Certains dossiers sont des doublons ou des quasi-doublons, ce qui flatterait un découpage aléatoire. Vos plis ou cohortes sont utilisés tels quels : vérifiez qu’aucun doublon ne figure des deux côtés.',
  'study.tooFewComplete':
    '{stage} : il n’y a que {count, plural, one {# étudiant} other {# étudiants}} pour l’entraînement. Imputez les valeurs manquantes au lieu d’exclure les dossiers.',
  'study.tooFewToTrain':
    '{stage} : il n’y a que {count, plural, one {# étudiant} other {# étudiants}} pour l’entraînement. Étudiez des jalons antérieurs ou ajoutez des étudiants.',
  'study.noColumnToTestBy':
    'Il n’y a pas de colonne « {column} » pour organiser le test. Choisissez-en une autre.',
  'study.noEarlierCohort':
    'Aucune cohorte antérieure à « {cohort} » n’a d’issues pour l’entraînement, et un modèle ne doit pas apprendre des suivantes. Testez sur une cohorte plus récente ou utilisez des plis aléatoires.',
  'study.noTrainingCohort':
    'Aucun étudiant à l’issue connue n’a pour « {column} » une autre valeur que {cohorts}. Choisissez d’autres cohortes de test.',
  'study.noTestedCohort':
    'Aucun étudiant à l’issue connue n’a pour « {column} » la valeur {cohorts}. Choisissez d’autres cohortes de test.',
  'study.foldIsBlank':
    '« {column} » est vide pour {count, plural, one {# étudiant} other {# étudiants}} à l’issue connue. Attribuez un pli à chacun ou utilisez des plis aléatoires.',
  'study.oneFold':
    'Tous les étudiants sont dans le même pli : il n’en reste aucun pour l’entraînement. Utilisez au moins deux plis.',
};
