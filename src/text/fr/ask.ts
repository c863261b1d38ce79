export const ask = {
  'ask.asShown': 'Oui, comme indiqué',
  'ask.sheet': 'Quelle feuille de « {file} » contient les étudiants ?',
  'ask.sheetOf':
    '{sheet} : {rows, plural, one {# ligne} other {# lignes}}, {columns, plural, one {# colonne} other {# colonnes}}',
  'ask.everySheet': 'Utiliser toutes les feuilles',
  'ask.rows': 'Que représente une ligne de « {file} » ?',
  'ask.rowIsMark': 'Une note : « {score} », pour le travail indiqué dans « {item} »',
  'ask.rowIsEvent': 'Un événement, daté dans « {time} »',
  'ask.rowIsCount': 'Un nombre d’événements : « {count} », daté dans « {time} »',
  'ask.rowIsCounts': 'Plusieurs décomptes d’activité : {counts}, datés dans « {time} »',
  'ask.rowIsStudent': 'Un étudiant',
  'ask.rowIsThing': 'Un objet, comme une activité ou un cours : mettre le fichier de côté',
  'ask.namesNobody': 'Aucun de ses en-têtes n’indique qu’il porte sur des personnes.',
  'ask.time': 'Quelle colonne de « {file} » date chaque ligne ?',
  'ask.furtherList':
    '{count, plural, one {{files} a le même type de colonnes que « {first} ». Que contient-il ?} other {{files} ont le même type de colonnes que « {first} ». Que contiennent-ils ?}}',
  'ask.listsAreSections':
    '{count, plural, one {Un autre groupe de la même classe} other {D’autres groupes de la même classe}}',
  'ask.listIsSection': 'Cela dépend : « {file} » est un groupe parallèle à « {first} »',
  'ask.listsAreTerms': 'Une période chacun, en partant de la plus ancienne : {order}',
  'ask.listsAreLater': 'Une même période, plus récente',
  'ask.listsAreEarlier': 'Une même période, plus ancienne',
  'ask.listIsLater': 'Une période plus récente, ou une autre classe',
  'ask.listIsEarlier': 'Une période plus ancienne',
  'ask.listIsNewer':
    '{count, plural, one {Un export plus récent, qui remplace {older}} other {Des exports plus récents, qui remplacent {older}}}',
  'ask.listIsMore': 'D’autres données sur les mêmes étudiants',
  'ask.dated':
    '« {file} » a {count, plural, one {# colonne datée} other {# colonnes datées}} dans l’en-tête, de « {first} » à « {last} ». Qu’y trouve-t-on ?',
  'ask.dated.attendance': 'Les présences',
  'ask.dated.counts': 'Des décomptes d’activité, jusqu’au jour ou à la semaine de l’en-tête',
  'ask.dated.countsFrom': 'Des décomptes d’activité, de la date de l’en-tête à la suivante',
  'ask.dated.marks': 'Les notes des travaux faits à cette date',
  'ask.dated.none': 'Autre chose : les garder comme colonnes ordinaires',
  'ask.attendance': 'Dans « {file} », quelles mentions indiquent que l’étudiant était présent ?',
  'ask.presentAre': 'Présent quand on lit {marks}',
  'ask.markWithShare': '{mark} : {share, number, percent} des cellules',
  'ask.mark.present': 'Présent',
  'ask.mark.absent': 'Absent',
  'ask.dateOrder':
    'Dans « {file} », « {column} » contient des dates comme « {example} », et aucune ne permet de savoir si le jour précède le mois. Lequel vient en premier ?',
  'ask.startOfMarks':
    'Quel était le premier jour de la période ? La première note date du {first, date, day}, mais aucune activité n’indique le début des cours.',
  'ask.startOfYearless':
    'Quel était le premier jour de la période ? Dans « {file} », les dates de « {column} » n’ont pas d’année. Voici le premier lundi d’activité soutenue, pour les années où les samedis et dimanches sont les plus calmes.',
  'ask.startOfShared':
    'Quel était le premier jour de « {term} » ? Cette période partage un fichier et la plupart de ses étudiants avec une autre : les dates ne permettent pas de les distinguer.',
  'ask.firstDay': 'Premier jour de la période',
  'ask.finished': 'Cette période est-elle terminée ?',
  'ask.finishedTerm': 'La période « {term} » est-elle terminée ?',
  'ask.hasFinished': 'Elle est terminée : les notes sont définitives',
  'ask.marksSoFar': 'Elle est en cours : ce ne sont que les notes à ce jour',
  'ask.sign.unmarked':
    '{columns} {count, plural, one {est vide ou à zéro} other {sont vides ou à zéro}} pour tout le monde.',
  'ask.sign.points': 'Dans « {file} », {share, number, percent} des points ne sont notés pour personne.',
  'ask.sign.downloaded': '« {file} » a été téléchargé le {date, date, day}, en semaine {week, number}.',
  'ask.unevenRecords':
    '{role, select, activity {« {term} » n’a pas de journal d’activité, contrairement à d’autres périodes.} other {« {term} » n’a pas de tableau de notes datées, contrairement à d’autres périodes.}}',
  'ask.unevenWhy': 'Ses étudiants sembleraient n’avoir rien fait.',
  'ask.addMissing': 'Ajoutez le fichier manquant, ou choisissez comment continuer sans lui.',
  'ask.useNone':
    '{role, select, activity {N’utiliser l’activité d’aucune période} other {N’utiliser les notes datées d’aucune période}}',
  'ask.leaveTermOut': 'Exclure « {term} »',
  'ask.outcome': 'Que faut-il prédire ?',
  'ask.outcomeInTerm':
    'Dans « {term} », personne n’a de valeur pour « {column} ». Quelle colonne en est l’équivalent ?',
  'ask.noOutcomeYet': 'Rien : la période est en cours',
  'ask.blank': 'une case vide',
  'ask.atRisk': 'Quelles valeurs de « {column} » signifient « à risque » ?',
  'ask.sides': '{atRisk} ({count, plural, one {# étudiant} other {# étudiants}})',
  'ask.sidesUnsettled':
    '{atRisk} ({count, plural, one {# étudiant} other {# étudiants}}) ; pas d’issue pour {unsettled}',
  'ask.eachValue': 'Chaque valeur',
  'ask.valueWithCount': '{value} : {count, plural, one {# étudiant} other {# étudiants}}',
  'ask.valuesSingly': 'Examiner les valeurs une à une',
  'ask.value':
    'Dans « {column} », que signifie {value} ? Cela concerne {count, plural, one {# étudiant} other {# étudiants}}.',
  'ask.side.atRisk': 'À risque',
  'ask.side.notAtRisk': 'Pas à risque',
  'ask.side.unsettled': 'Issue en attente',
  'ask.side.withoutResult': 'Sans résultat : exclure',
  'ask.passMark': 'Qui échoue ? Les notes de « {column} » vont de {low, number} à {high, number}.',
  'ask.saysFinished': 'Répondre indique aussi que la période est terminée et que ces notes sont définitives.',
  'ask.failsBelow':
    'En dessous de {passMark, number} ({count, plural, one {# étudiant} other {# étudiants}})',
  'ask.failsAbove':
    'Au-dessus de {passMark, number}, les notes basses étant les meilleures ({count, plural, one {# étudiant} other {# étudiants}})',
  'ask.otherPassMark': 'Ou en dessous de',
  'ask.otherHighestPass': 'Ou au-dessus de',
  'ask.marksOnly':
    'Seuil de réussite à {passMark, number} ; prédire les notes, en excluant {count, plural, one {# étudiant} other {# étudiants}} en échec sans note',
  'ask.codesSingly':
    'Seuil de réussite à {passMark, number} ; me consulter pour chaque valeur qui n’est pas une note',
  'ask.notMarks': 'Ces nombres sont des codes, pas des notes',
  'ask.codes': 'Que signifient les valeurs de « {column} » qui ne sont pas des notes ?',
  'ask.codeMeans.atRisk':
    '{count, plural, one {# étudiant a} other {# étudiants ont}} {value}, ce qui compte comme un échec. Aucune note n’étant inventée, l’étude prédit l’échec lui-même.',
  'ask.codeMeans.notAtRisk':
    '{count, plural, one {# étudiant a} other {# étudiants ont}} {value}, ce qui compte comme une réussite.',
  'ask.codeMeans.unsettled':
    '{count, plural, one {# étudiant a {value}, ce qui compte comme une issue en attente. Il reçoit} other {# étudiants ont {value}, ce qui compte comme une issue en attente. Ils reçoivent}} une prédiction.',
  'ask.codeMeans.withoutResult':
    '{count, plural, one {# étudiant a {value}, ce qui compte comme une absence de résultat. Il est exclu.} other {# étudiants ont {value}, ce qui compte comme une absence de résultat. Ils sont exclus.}}',
  'ask.code.atRisk': 'Échec',
  'ask.code.notAtRisk': 'Réussite',
  'ask.code.unsettled': 'Issue en attente',
  'ask.code.withoutResult': 'Sans résultat : exclure',
  'ask.columns': 'Quand chaque colonne a-t-elle été connue ?',
  'ask.columnsWhy':
    'Une colonne remplie plus tard que vous ne l’indiquez fait paraître les prédictions meilleures qu’elles ne le seront.',
  'ask.alsoFromStart':
    'Comme indiqué, mais {count, plural, one {la colonne {columns} était connue} other {les colonnes {columns} étaient connues}} dès le début',
  'ask.heldSingly': 'Me consulter pour chaque colonne qui pourrait servir à prédire',
  'ask.restHeld':
    '{count, plural, one {La mettre en réserve et terminer} other {Mettre les # restantes en réserve et terminer}}',
  'ask.groupsSingly': 'Examiner les groupes un à un',
  'ask.columnsSingly': 'Cela dépend : les examiner une à une',
  'ask.group':
    'Quand {count, plural, one {la colonne {columns} a-t-elle été connue} other {les colonnes {columns} ont-elles été connues}} ?',
  'ask.cohortOrder':
    'Dans quel ordre se suivent les cohortes de « {column} », en partant de la plus ancienne ?',
  'ask.order': '{order}',
  'ask.noOrder': 'Elles n’ont pas d’ordre chronologique',
  'ask.eachPlace': 'En partant de la plus ancienne',
  'ask.place': '{place, selectordinal, one {#re} other {#e}}',
  'ask.stages':
    'Vérifiez quand {count, plural, one {# colonne a été connue} other {# colonnes ont été connues}} : le jalon de {columns} a été déduit du nom.',
  'ask.stagesRight': 'Les jalons sont corrects',
  'ask.match':
    '{why, select, near {Dans {file}, « {who} » s’écrit presque comme le nom d’un étudiant. Cette personne est exclue tant que vous ne l’avez pas identifiée.} other {Dans {file}, « {who} » a un homonyme. Cette personne est exclue tant que vous ne l’avez pas identifiée.}}',
  'ask.sameName': '« {name} » correspond-il à l’ancien « {earlier} » ?',
  'ask.same': 'Identique',
  'ask.different': 'Différent',
};
