export const glossary = {
  'glossary.baseline': 'Référence',
  'glossary.baselineMeaning':
    'Ce que l’on obtiendrait sans modèle, en attribuant à chacun la moyenne des étudiants précédents.',
  'glossary.heldOut': 'Étudiant de test',
  'glossary.heldOutMeaning':
    'Étudiant dont la prédiction vient d’un modèle entraîné sans lui. Toutes les mesures de fiabilité portent sur des étudiants de test.',
  'glossary.fold': 'Pli',
  'glossary.foldMeaning':
    'Les étudiants sont répartis en groupes appelés plis. Chaque pli sert à son tour de test pour un modèle entraîné sur les autres (validation croisée).',
  'glossary.interval': 'Intervalle à 95 %',
  'glossary.intervalMeaning':
    'La plage des valeurs que les données ne permettent pas d’exclure. Elle est large quand les étudiants sont peu nombreux. Elle tient compte du hasard de l’échantillon testé, pas d’une évolution du cours.',
  'glossary.tied': 'Ex æquo',
  'glossary.tiedMeaning':
    'Deux méthodes sont ex æquo quand leur écart, étudiant par étudiant, est assez faible pour tenir au hasard.',
  'glossary.featureSet': 'Jeu de variables',
  'glossary.featureSetMeaning':
    'Une façon de convertir le journal d’activité en nombres dont une méthode peut apprendre.',
  'glossary.mae': 'MAE',
  'glossary.maeMeaning':
    'Erreur absolue moyenne : l’écart moyen entre la note prédite et la note réelle. Plus elle est basse, mieux c’est.',
  'glossary.rmse': 'RMSE',
  'glossary.rmseMeaning':
    'Racine de l’erreur quadratique moyenne : comme l’erreur moyenne, mais les gros écarts pèsent davantage. Plus elle est basse, mieux c’est.',
  'glossary.r2': 'R²',
  'glossary.r2Meaning':
    'La part des écarts de notes entre étudiants qu’expliquent les prédictions. À 1, elles sont parfaites ; à 0 ou moins, elles ne valent pas mieux que la moyenne.',
  'glossary.roc': 'AUC ROC',
  'glossary.rocMeaning':
    'La probabilité qu’un étudiant à risque soit classé devant un étudiant qui ne l’était pas. {half, number} revient à jouer à pile ou face ; 1 est parfait.',
  'glossary.pr': 'AUC PR',
  'glossary.prMeaning':
    'La part des étudiants réellement à risque dans une liste, en moyenne sur des listes de toutes longueurs. Une liste tirée au hasard obtient la part des étudiants à risque dans l’ensemble.',
  'glossary.brier': 'Score de Brier',
  'glossary.brierMeaning':
    'La moyenne des carrés des écarts entre un risque et ce qui est arrivé. Plus il est bas, mieux c’est.',
  'glossary.recall': 'Rappel',
  'glossary.recallMeaning': 'Parmi les étudiants à risque, la part de ceux qui sont sur la liste.',
  'glossary.precision': 'Précision',
  'glossary.precisionMeaning': 'Parmi les étudiants de la liste, la part de ceux qui étaient à risque.',
  'glossary.falsePositiveRate': 'Taux de faux positifs',
  'glossary.falsePositiveRateMeaning':
    'Parmi les étudiants qui n’étaient pas à risque, la part de ceux qui sont sur la liste.',
  'glossary.calibration': 'Calibration',
  'glossary.calibrationMeaning':
    'Des risques sont calibrés quand on peut les prendre au mot : parmi les étudiants évalués à 30 %, environ trois sur dix se révèlent à risque.',
  'glossary.importance': 'Importance par permutation',
  'glossary.importanceMeaning':
    'La dégradation des prédictions de test quand on permute une variable entre les étudiants. Elle montre sur quoi le modèle s’appuie, pas ce qui cause l’issue.',
  'glossary.capacity': 'Capacité',
  'glossary.capacityMeaning':
    'Le nombre d’étudiants que votre équipe peut contacter. La liste l’atteint sans jamais le dépasser.',
  'glossary.equalisedOdds': 'Égalité des taux d’erreur',
  'glossary.equalisedOddsMeaning':
    'Les groupes ont le même rappel et le même taux de faux positifs. L’écart affiché est le plus grand des deux.',
  'glossary.impactRatio': 'Ratio d’impact disproportionné',
  'glossary.impactRatioMeaning':
    'Le taux de signalement le plus bas parmi les groupes, rapporté au plus élevé. Il ne tient pas compte de qui était réellement à risque.',
  'glossary.bootstrap': 'Rééchantillonnage',
  'glossary.bootstrapMeaning':
    'Recalculer un chiffre sur de nombreuses copies repondérées des étudiants, pour voir de combien le hasard peut le faire varier.',
  'glossary.conformal': 'Intervalle à 90 % d’une note',
  'glossary.conformalMeaning':
    'Une plage qui a contenu neuf notes sur dix chez les étudiants de test dont la prédiction était voisine (intervalle conforme). Elle peut être asymétrique.',
  'glossary.shap': 'Valeur SHAP',
  'glossary.shapMeaning':
    'La part d’une variable dans l’écart entre la prédiction d’un étudiant et celle d’un étudiant type. La somme des parts donne exactement cet écart.',
  'glossary.logOdds': 'Logit',
  'glossary.logOddsMeaning':
    'Une échelle de risque sur laquelle les effets s’additionnent. 0 correspond à une chance sur deux, et ajouter {sevenTenths, number} double la cote.',
  'glossary.leak': 'Fuite',
  'glossary.leakMeaning':
    'Une colonne remplie après l’issue, et qui la révèle donc. Avec elle, un modèle paraît parfait au test et échoue à l’usage.',
  'glossary.twins': 'Quasi-doublons',
  'glossary.twinsMeaning':
    'Des étudiants aux dossiers presque identiques. Si l’un sert à l’entraînement et l’autre au test, le modèle a déjà vu la réponse.',
  'glossary.pValue': 'Valeur p',
  'glossary.pValueMeaning':
    'La fréquence à laquelle le seul hasard donnerait un lien aussi fort. La valeur ajustée tient compte du nombre de variables testées (taux de fausses découvertes).',
  'glossary.effectSize': 'Taille d’effet',
  'glossary.effectSizeMeaning':
    'La force d’un lien, quel que soit l’effectif : faible vers {tenth, number}, moyenne vers {threeTenths, number} et forte vers {half, number} ({fifth, number}, {half, number} et {fourFifths, number} pour d).',
  'glossary.information': 'Information mutuelle',
  'glossary.informationMeaning':
    'Ce qu’une variable apprend sur l’issue, en bits, quelle que soit la forme du lien.',
  'glossary.inflation': 'Inflation de la variance',
  'glossary.inflationMeaning':
    'Le surcroît d’incertitude d’un coefficient dû à d’autres prédicteurs qui disent la même chose. Elle est élevée au-delà de 5.',
  'glossary.components': 'Composantes principales',
  'glossary.componentsMeaning':
    'Des combinaisons des colonnes, classées selon la part de variation que porte chacune.',
  'glossary.oddsRatio': 'Rapport de cotes',
  'glossary.oddsRatioMeaning':
    'Le facteur par lequel une unité de plus, ou cette modalité, multiplie la cote de l’issue, les autres variables restant fixes.',
  'glossary.lasso': 'Lasso',
  'glossary.lassoMeaning':
    'Une régression pénalisée selon la taille de ses coefficients, ce qui annule les moins utiles.',
  'glossary.bic': 'AIC et BIC',
  'glossary.bicMeaning':
    'Des mesures d’ajustement, avec une pénalité par paramètre. Le BIC pénalise davantage et retient donc des modèles plus petits.',
  'glossary.backTest': 'Test rétrospectif',
  'glossary.backTestMeaning':
    'Entraîner sur les cohortes antérieures et prédire la suivante, comme il aurait fallu le faire à l’époque.',
  'glossary.network': 'Réseau bayésien',
  'glossary.networkMeaning':
    'Un graphe où les probabilités de chaque variable dépendent de celles qui pointent vers elle. Un arc est un lien, pas une cause.',
  'glossary.blanket': 'Couverture de Markov',
  'glossary.blanketMeaning':
    'Les variables qui, une fois connues, ne laissent aux autres plus rien à dire sur l’issue.',
  'glossary.mixture': 'Mélange gaussien',
  'glossary.mixtureMeaning':
    'Une méthode de classification qui donne à chaque étudiant une probabilité d’appartenir à chaque profil.',
};
