export const calendar = {
  'calendar.strays':
    '{count, plural, one {# ligne datée du {first, date, day}, bien après les autres, a été ignorée} other {# lignes datées du {first, date, day} ou plus tard, bien après les autres, ont été ignorées}}. Les fichiers sont supposés aller jusqu’au {last, date, day}.',
  'calendar.straysNumbered':
    '{count, plural, one {# ligne bien postérieure aux autres a été ignorée} other {# lignes bien postérieures aux autres ont été ignorées}}. Les fichiers sont supposés aller jusqu’au jour {last, number}.',
  'calendar.staleLog':
    'Le journal s’arrête le {last, date, day}, au moins une semaine avant les autres fichiers. La liste ne va pas plus loin que lui : ajoutez-en un plus récent.',
  'calendar.awaitedSince':
    'Les fichiers de {sections} s’arrêtent le {last, date, day}, avant les autres. La liste reste à cette date, pour ne reprocher à personne des jours ou des travaux absents de ses fichiers. Ajoutez les exports plus récents, ou retirez les fichiers d’un groupe que vous ne suivez plus.',
  'calendar.awaited':
    'Les fichiers de {sections} sont plus anciens que les autres. Les travaux qui y manquent ne pénalisent personne. Ajoutez les exports plus récents.',
  'calendar.heldBack':
    'Les fichiers vont jusqu’à la fin de la semaine {reached, number}, mais un réglage bloque la période {held, plural, =0 {avant la fin de sa première semaine} other {à la semaine #}}.',
  'calendar.heldAhead':
    'Un réglage place la période à la semaine {held, number}, mais les fichiers s’arrêtent {reached, plural, =0 {avant la fin de la première semaine} other {après la semaine #}}. Tout le monde compte comme inactif depuis.',
  'calendar.followFiles': 'Suivre les fichiers',
  'calendar.noFullWeek':
    'La période n’a pas encore de semaine complète : les risques reposent sur ce qui était connu avant les cours. Ils en diront plus après la première semaine.',
  'calendar.pastStages':
    'La période en est à la semaine {week, number}, mais {isModel, select, true {le modèle n’a pas de jalon correspondant} other {aucun de vos jalons n’y correspond}}. La liste se fonde sur le dernier jalon franchi : {stage}.',
  'calendar.pastFinished':
    'La période en est à la semaine {week, number}, alors que les périodes terminées ont duré {weeks, plural, one {# semaine} other {# semaines}} au plus. Ses étudiants sont comparés à la situation finale de ces périodes.',
  'calendar.latest': '{stage} (à jour)',
  'calendar.lookingBack': 'Cette liste n’est pas la plus récente. Ses constats datent du même moment.',
  'calendar.toLatest': 'Afficher la plus récente',
  'calendar.untold.inDoubt':
    'L’activité de {count, plural, one {# étudiant} other {# étudiants}} est inconnue tant que vous n’indiquez pas qui est qui dans le journal. Le classement n’en tient pas compte.',
  'calendar.untold.unnamed':
    'L’activité de {count, plural, one {# étudiant} other {# étudiants}} est inconnue, car la liste des inscrits n’a pas l’identifiant ou l’adresse qu’utilise le journal. Faites la correspondance sur la fiche du journal.',
  'calendar.untold.unlogged':
    'L’activité de {count, plural, one {# étudiant est inconnue, car personne de son} other {# étudiants est inconnue, car personne de leur}} groupe ne figure dans un journal. Ajoutez le journal de ce groupe.',
  'calendar.mayBeMixed':
    'Le fichier ne donne que le nom : ces lignes peuvent être celles de plusieurs étudiants. Dans ce cas, ne répondez pas : leur activité restera inconnue.',
  'calendar.moodleId':
    'Ce nombre est l’identifiant Moodle, qui termine l’adresse de la page de profil de chaque étudiant.',
  'calendar.noOutcome':
    'La période est considérée comme en cours, car ses fichiers ne contiennent aucune issue.',
  'calendar.noRoster':
    'Sans liste des inscrits, la classe se limite au journal, soit {students, plural, one {# étudiant} other {# étudiants}}{others, plural, =0 {} one {, sans compter # personne qui ne semble pas en être un} other {, sans compter # personnes qui ne semblent pas en être}}. Ceux qui ne se sont jamais connectés sont invisibles : ajoutez le carnet de notes ou une liste de classe pour les inclure.',
  'calendar.earlierClass':
    'Dans le journal, {count, plural, one {# personne avait cessé de se connecter avant le début de la classe actuelle. Elle est rattachée à une classe antérieure et exclue.} other {# personnes avaient cessé de se connecter avant le début de la classe actuelle. Elles sont rattachées à une classe antérieure et exclues.}}',
  'calendar.askIfStudent':
    '{why, select, staffRole {« {who} » a reçu un rôle d’enseignant ou de gestionnaire et n’entre pas dans l’étude. Est-ce un étudiant ?} unlike {« {who} » fait dans le journal des actions que les étudiants ne font pas, et n’entre pas dans l’étude. Est-ce un étudiant ?} unenrolled {« {who} » a fait l’objet d’une désinscription du cours et n’entre pas dans l’étude. Est-ce toujours un étudiant ?} other {« {who} » ressemble à un membre du personnel, un visiteur ou un compte système, et n’entre pas dans l’étude. Est-ce un étudiant ?}}',
  'calendar.isStudent': 'Oui, un étudiant',
  'calendar.isNoStudent': 'Non, l’exclure',
  'calendar.whoIsStudent': 'Indiquer qui est étudiant',
  'calendar.leaveOutPerson': 'Exclure une personne qui n’est pas étudiante',
  'calendar.takeInPerson': 'Inclure un étudiant qui a été exclu',
  'calendar.askIfReached':
    'Les résultats des étudiants actuels sont-ils disponibles pour le jalon « {stage} » ?',
  'calendar.halfFilled':
    'Ils ont des valeurs sous {filled}, mais bien plus que d’ordinaire ont 0 ou rien sous {columns}. Lues comme des résultats, ces valeurs les placeraient tous à haut risque.',
  'calendar.areToCome': 'Pas encore : utiliser le jalon précédent',
  'calendar.areReal': 'Oui : ce sont leurs vrais résultats',
  'calendar.takenAsToCome':
    '{stage} : {count, plural, one {la colonne {columns} est considérée} other {les colonnes {columns} sont considérées}} comme à venir pour les étudiants actuels qui y ont 0 ou rien. Ils sont donc évalués au jalon précédent.',
  'calendar.lateJoiners':
    '{count, plural, one {# étudiant est arrivé après les autres. Son activité est comptée depuis son arrivée} other {# étudiants sont arrivés après les autres. Leur activité est comptée depuis leur arrivée}}, au prorata des jours de présence.',
};
