export const stepHistory = {
  'stepHistory.title': 'Les étudiants au fil du temps',
  'stepHistory.rowIsTerm': 'Une ligne est un étudiant (« {student} ») sur une période ({term}).',
  'stepHistory.rowIsCourseInTerm':
    'Une ligne est un étudiant (« {student} ») dans un cours ({course}) sur une période ({term}).',
  'stepHistory.rowIsCourse': 'Une ligne est un étudiant (« {student} ») dans un cours ({course}).',
  'stepHistory.readAsHistory': 'Lire comme des dossiers avec une ligne par étudiant et par période ou cours',
  'stepHistory.terms':
    '{count, plural, one {# période} other {# périodes}}{optional, plural, =0 {} one {, dont # facultative} other {, dont # facultatives}}',
  'stepHistory.optional': 'Périodes facultatives, comme l’été : en manquer une n’est pas un départ',
  'stepHistory.isUnderWay': 'La période « {term} » est en cours, et ses résultats ne sont pas utilisés',
  'stepHistory.changeResults': 'Redéfinir les notes qui valident un cours',
  'stepHistory.horizon': 'Délai',
  'stepHistory.finalStatus': 'Sans délai : le statut final',
  'stepHistory.breaks': 'Périodes d’interruption admises',
  'stepHistory.firstMonth': 'Mois de la première rentrée',
  'stepHistory.month': '{month, date, month}',
  'stepHistory.asOf': 'Les dossiers vont jusqu’au',
  'stepHistory.finished.nobody': 'Personne n’est considéré comme ayant terminé.',
  'stepHistory.finished.after': 'Le cursus est considéré comme terminé après {span}.',
  'stepHistory.finished.byFilled': 'Un étudiant a terminé quand la colonne « {column} » est remplie.',
  'stepHistory.finished.byValue': 'Un étudiant a terminé quand « {column} » vaut {values}.',
  'stepHistory.changeFinishing': 'Redéfinir la fin du cursus',
  'stepHistory.infersLeaving': 'Situer un départ après la dernière activité ou le dernier résultat',
  'stepHistory.retention': 'Encore inscrits, par cohorte',
  'stepHistory.retentionCaption':
    'Chaque courbe est une cohorte ; la plus récente à avoir connu une deuxième période est en couleur. Une courbe baisse avec les fins de cursus comme avec les départs.',
  'stepHistory.cohort': 'Cohorte',
  'stepHistory.sinceEntry':
    '{unit, select, year {Années} semester {Semestres} other {Périodes}} depuis l’entrée',
  'stepHistory.enrolled': 'Part d’inscrits',
  'stepHistory.completed': 'Durée accomplie',
  'stepHistory.ownStage': 'Dernier jalon de chaque étudiant',
  'stepHistory.orderOnly':
    'Certains étudiants ont un rang mais pas de pourcentage, car les dossiers n’indiquent pas quand sont partis ceux qui étaient restés aussi longtemps.',
};
