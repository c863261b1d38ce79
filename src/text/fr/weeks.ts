export const weeks = {
  'weeks.changedInWeek':
    'Semaine {week, number} : {added, plural, =0 {aucune entrée} one {# entrée} other {# entrées}} sur la liste, {off, plural, =0 {aucune sortie} one {# sortie} other {# sorties}}{joined, plural, =0 {} one {, # arrivée dans la classe} other {, # arrivées dans la classe}}{firstSeen, plural, =0 {} one {, # première apparition} other {, # premières apparitions}}{left, plural, =0 {} one {, # départ de la classe} other {, # départs de la classe}}{uncounted, plural, =0 {} one {, # personne qui ne compte plus dans la classe} other {, # personnes qui ne comptent plus dans la classe}}.',
  'weeks.changed':
    'Depuis les derniers exports : {added, plural, =0 {aucune entrée} one {# entrée} other {# entrées}} sur la liste, {off, plural, =0 {aucune sortie} one {# sortie} other {# sorties}}{joined, plural, =0 {} one {, # arrivée dans la classe} other {, # arrivées dans la classe}}{firstSeen, plural, =0 {} one {, # première apparition} other {, # premières apparitions}}{left, plural, =0 {} one {, # départ de la classe} other {, # départs de la classe}}{uncounted, plural, =0 {} one {, # personne qui ne compte plus dans la classe} other {, # personnes qui ne comptent plus dans la classe}}.',
  'weeks.standing.new': 'Nouveaux',
  'weeks.standing.still': 'Toujours sur la liste',
  'weeks.standing.improved': 'En progrès',
  'weeks.standing.gone': 'Sortis de la liste',
  'weeks.listedByRule': 'Sur la liste par une de vos règles',
  'weeks.isNew': 'Nouveau sur la liste',
  'weeks.stillForWeeks': '{weeks, plural, one {Déjà listé cette semaine} other {# semaines sur la liste}}',
  'weeks.stillForLists': 'Sur la liste {weeks, plural, one {# fois} other {# fois de suite}}',
  'weeks.hasImproved': 'Sorti de la liste, en progrès',
  'weeks.gone.displaced': 'Sorti de la liste, sans progrès net',
  'weeks.gone.reached': 'Sorti de la liste car déjà joint, mais à surveiller',
  'weeks.gone.notDrawn': 'Sorti de la liste car non tiré au sort',
  'weeks.gone.byHand': 'Retiré de la liste par vous',
  'weeks.tab': 'Semaines',
  'weeks.tab.ended': 'Bilan des listes',
  'weeks.listOfDay': '{date, date, day}',
  'weeks.listOfWeek': 'Semaine {week, number} ({date, date, day})',
  'weeks.earlier.title': 'Listes précédentes',
  'weeks.earlier.none':
    'C’est la première. Enregistrez le projet, puis déposez-y les prochains exports pour voir ce qui a changé.',
  'weeks.earlier.line':
    '{name} : {listed, number} sur {students, number} sur la liste, {by, select, signs {d’après les signaux} other {d’après un modèle}}.',
  'weeks.earlier.forget': 'Oublier',
  'weeks.earlier.forgetNamed': 'Oublier : {name}',
  'weeks.end.title': 'À la fin de la période',
  'weeks.end.about':
    'Déposez les exports définitifs, puis clôturez la période. Ses totaux deviennent alors ses issues : vous voyez le bilan de chaque liste hebdomadaire, et la période suivante démarre avec un modèle.',
  'weeks.end.seemsRunning': 'Ces exports ne sont peut-être pas définitifs.',
  'weeks.end.finish': 'Clôturer la période : ces notes sont définitives',
  'weeks.ended.label': 'Fin de la période',
  'weeks.ended.ask':
    'Ce sont peut-être les derniers exports de « {term} ». Cette période est-elle terminée ?',
  'weeks.ended.finalMarked': '{columns} {count, plural, one {a été noté} other {ont été notés}}.',
  'weeks.ended.allMarked': 'Tous les travaux du carnet de notes sont désormais notés.',
  'weeks.ended.pastEnd': 'Ils vont jusqu’à son dernier jour, le {date, date, day}.',
  'weeks.ended.quiet': 'Ils ne montrent presque aucune activité depuis le {date, date, day}.',
  'weeks.ended.asLong': 'Elle a duré aussi longtemps que « {term} ».',
  'weeks.next.ask': 'Les fichiers ajoutés sont-ils une nouvelle période, ou la suite de « {term} » ?',
  'weeks.next.askIfOver':
    'Les fichiers ajoutés ouvrent une nouvelle période. La période « {term} » était-elle terminée ?',
  'weeks.next.students.same': 'La plupart de leurs étudiants figurent dans « {term} ».',
  'weeks.next.students.other': 'La plupart de leurs étudiants ne figurent pas dans « {term} ».',
  'weeks.next.undated': 'Aucune date des fichiers n’indique lesquels sont les plus anciens.',
  'weeks.next.later':
    'Ils vont jusqu’au {date, date, day}, soit {days, plural, one {# jour} other {# jours}} après les fichiers de « {term} ».',
  'weeks.next.isNew': 'Une nouvelle période',
  'weeks.next.afterFinished':
    'Une nouvelle période. « {term} » était terminée, et ses notes sont définitives',
  'weeks.next.afterUnfinished':
    'Une nouvelle période. Exclure « {term} » jusqu’à l’ajout de ses notes définitives',
  'weeks.next.isSame': 'La suite de « {term} »',
  'weeks.next.leftOut':
    'La période « {term} » est conservée, mais ne sert pas à l’apprentissage sans ses notes définitives. Déposez son carnet de notes final dès que vous l’aurez.',
  'weeks.next.useAsItIs': 'Ses notes actuelles sont définitives',
  'weeks.held.title': 'Bilan des listes de « {term} »',
  'weeks.held.inWeek':
    'Sur {listed, plural, one {# étudiant} other {# étudiants}} de la liste de la semaine {week, number}{unknown, plural, =0 {} other { dont l’issue est connue}}, {caught, plural, one {# fait partie de ceux qui {happened}} other {# {happened}}} ; une liste tirée au sort en aurait compté {byChance}.',
  'weeks.held.onFirst':
    'Sur {listed, plural, one {# étudiant} other {# étudiants}} de la première liste{unknown, plural, =0 {} other { dont l’issue est connue}}, {caught, plural, one {# fait partie de ceux qui {happened}} other {# {happened}}} ; une liste tirée au sort en aurait compté {byChance}.',
  'weeks.held.reached':
    'Parmi ceux qui {happened}, cette liste en a repéré {caught, number} sur {atRisk, number}.',
  'weeks.held.ever':
    'Sur toute la période, parmi ceux qui {happened}, {everListed, number} sur {atRisk, number} {everListed, plural, one {a figuré} other {ont figuré}} au moins une fois sur la liste.',
  'weeks.held.caveat':
    'Ce sont les listes telles qu’elles ont été affichées. Un étudiant de la liste qui a réussi grâce à une aide compte ici contre la liste : ce bilan ne dit donc pas si l’aide a été efficace. Les intervalles à 95 % sont entre parenthèses.',
  'weeks.held.aboutUnknown':
    'Les étudiants sans issue connue sont exclus des chiffres. Certains exports omettent ceux qui ont abandonné le cours.',
  'weeks.held.none':
    'Aucune liste n’a été enregistrée avant les notes définitives : il n’y a rien à vérifier.',
  'weeks.held.nextTerm':
    'Gardez ce projet et déposez-y les exports de la période suivante : ils ouvriront une nouvelle période.',
  'weeks.held.list': 'Liste',
  'weeks.held.listNumber': 'Liste {list, number}',
  'weeks.held.by': 'Classée par',
  'weeks.held.by.signs': 'Signaux',
  'weeks.held.by.model': 'Modèle',
  'weeks.held.listed': 'Sur la liste',
  'weeks.held.caught': 'Sur la liste, et qui {happened}',
  'weeks.held.byChance': 'Au hasard',
  'weeks.held.precision': 'Part de la liste',
  'weeks.held.atRisk': 'Tous ceux qui {happened}',
  'weeks.held.recall': 'Part repérée',
  'weeks.held.unknown': 'Sur la liste, sans issue connue',
  'weeks.held.added': 'Ajoutés à la main, et qui {happened}',
  'weeks.held.removed': 'Retirés à la main, et qui {happened}',
  'weeks.held.someOf': '{students, plural, =0 {–} other {{atRisk, number} sur #}}',
  'weeks.same.label': 'Qui est qui',
  'weeks.same.ask': '« {was} » a disparu de la classe et « {is} » y apparaît. Est-ce la même personne ?',
  'weeks.same.askOfId':
    '« {name} » a disparu de la classe sous l’identifiant {was} et y apparaît sous {is}. Est-ce la même personne ?',
  'weeks.same.yes': 'Oui : garder ses remarques et son historique',
  'weeks.same.no': 'Non, deux personnes',
  'weeks.stranded.chip': '{count, plural, one {# remarque} other {# remarques}} sans étudiant',
  'weeks.stranded.find': 'Filtrer les étudiants proposés',
  'weeks.stranded.give': 'Attribuer la remarque sur « {key} » à',
};
