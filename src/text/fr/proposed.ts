export const proposed = {
  'proposed.role':
    '{role, select, activity {« {file} » est lu comme de l’activité, car il a des dates et plusieurs lignes par personne, ou une semaine dans son nom.} marks {« {file} » est lu comme des notes, car il a un travail, une note et plusieurs lignes par personne.} other {« {file} » est lu comme un tableau d’étudiants, car il ne ressemble ni à un journal ni à un tableau de notes.}}',
  'proposed.rosterKey':
    'Dans « {file} », les étudiants sont identifiés par {key}, ce qui distingue le mieux ses lignes.',
  'proposed.joiningKey': '« {file} » est relié par {key}, ce qui retrouve le plus d’étudiants.',
  'proposed.rowNumber':
    'Dans « {file} », les étudiants sont identifiés par leur numéro de ligne, car aucune colonne ne les nomme.',
  'proposed.attendance':
    'Dans « {file} », {count, plural, one {la colonne « {first} » est lue comme des présences, d’après son en-tête et son contenu.} other {les # colonnes de « {first} » à « {last} » sont lues comme des présences, d’après leurs en-têtes et leur contenu.}}',
  'proposed.attendanceColumn':
    'Dans « {file} », seules les lignes où « {column} » indique une présence comptent comme activité.',
  'proposed.sharedFile':
    '« {file} » sert aussi pour « {term} », car il contient la plupart des étudiants de cette période.',
  'proposed.start': 'La semaine 1 commence le {date, date, day}, le lundi où la classe est devenue active.',
  'proposed.outcome': 'La prédiction porte sur « {column} », car c’est le total de la plateforme.',
  'proposed.cohorts':
    'D’après son nom et ses années, « {column} » indique la cohorte des étudiants. L’ordre est le suivant : {order}.',
  'proposed.test':
    'Les modèles sont testés sur {test}, ce qu’il y a de plus récent avec assez d’issues connues.',
  'proposed.foldColumn': 'D’après son nom, « {column} » donne les plis.',
  'proposed.leftAt': 'D’après son nom, « {column} » donne la date de départ.',
  'proposed.semesters': 'Les jalons sont des semestres, car rien n’est daté et « {column} » en nomme un.',
  'proposed.stagesOfTerm':
    '{count, plural, one {# jalon est étudié} other {# jalons sont étudiés}}, d’après la durée de la période.',
  'proposed.stagesOfColumns':
    '{count, plural, one {# jalon est étudié} other {# jalons sont étudiés}} : le début, et chaque moment où une colonne devient connue.',
  'proposed.protected': 'D’après son nom, la colonne « {column} » est protégée.',
  'proposed.codes':
    'Les nombres de « {column} » sont lus comme des codes, d’après son nom et leur espacement.',
  'proposed.knownFrom':
    'La colonne « {column} » est connue dès {from, select, name {le jalon {stage, number}, d’après son nom.} exports {la semaine {stage, number}, dont les exports sont les premiers où elle est remplie pour la majorité de la classe.} order {le jalon {stage, number}, d’après l’ordre d’arrivée des notes dans les exports de la période.} grading {la semaine {stage, number}, où le journal montre que l’essentiel était noté.} other {le jalon {stage, number}, où la plupart avaient rendu ce travail et où le délai de correction était écoulé.}}',
};
