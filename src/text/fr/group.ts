export const group = {
  'group.named': '{reason} {columns}',
  'group.leaving':
    '{count, plural, other {Cela ressemble à la date de départ. Elle indique qui était déjà parti et ne sert jamais à prédire.}}',
  'group.cohort':
    'Cela ressemble à la cohorte, qui ne sert jamais à prédire. En partant de la plus ancienne : {order}.',
  'group.contacted':
    '{count, plural, other {Cela semble indiquer qui a été contacté. Cette donnée va dans « Quel effet ? » et ne sert jamais à prédire.}}',
  'group.outreach':
    '{count, plural, one {Cette colonne semble porter sur un suivi ou une expérimentation : elle est en réserve.} other {Ces colonnes semblent porter sur un suivi ou une expérimentation : elles sont en réserve.}}',
  'group.runs':
    '{count, plural, one {Cette colonne nomme une période ou une année, qui changera pour les prochains étudiants : elle est en réserve.} other {Ces colonnes nomment des périodes ou des années, qui changeront pour les prochains étudiants : elles sont en réserve.}}',
  'group.protected':
    '{count, plural, one {Cela ressemble à un attribut protégé. Il est audité et ne sert pas à prédire.} other {Cela ressemble à des attributs protégés. Ils sont audités et ne servent pas à prédire.}}',
  'group.shown':
    '{count, plural, one {Cette colonne semble nommer des membres du personnel. Elle s’affiche avec la liste et ne sert pas à prédire.} other {Ces colonnes semblent nommer des membres du personnel. Elles s’affichent avec la liste et ne servent pas à prédire.}}',
  'group.serial':
    '{count, plural, one {Cette colonne diffère pour chaque étudiant, comme un identifiant : elle est en réserve.} other {Ces colonnes diffèrent pour chaque étudiant, comme des identifiants : elles sont en réserve.}}',
  'group.dated':
    '{count, plural, one {Son nom indique quand elle a été connue.} other {Leurs noms indiquent quand elles ont été connues.}}',
  'group.decisive':
    '{count, plural, one {Cette colonne détermine presque l’issue et a donc pu être remplie après coup. Elle est en réserve.} other {Chacune de ces colonnes détermine presque l’issue et a donc pu être remplie après coup. Elles sont en réserve.}}',
  'group.background':
    '{count, plural, one {Cela ressemble à un antécédent, connu dès le début.} other {Cela ressemble à des antécédents, connus dès le début.}}',
  'group.totals':
    '{count, plural, one {Cette colonne ressemble à un total sur toute la période, ou au dernier état du dossier : elle est en réserve.} other {Ces colonnes ressemblent à des totaux sur toute la période, ou au dernier état du dossier : elles sont en réserve.}}',
  'group.results':
    '{count, plural, one {Cela ressemble à un résultat. Il reste en réserve tant que vous n’indiquez pas quand il a été noté.} other {Cela ressemble à des résultats. Ils restent en réserve tant que vous n’indiquez pas quand ils ont été notés.}}',
  'group.numbers':
    'Rien n’indique quand ces nombres ont été connus : {count, plural, one {la colonne est} other {les colonnes sont}} en réserve.',
  'group.categories':
    '{count, plural, one {Rien n’indique quand cette catégorie a été connue : elle est en réserve.} other {Rien n’indique quand ces catégories ont été connues : elles sont en réserve.}}',
  'group.byTerm':
    '{count, plural, one {Cette colonne change} other {Ces colonnes changent}} d’une période à l’autre. Chaque valeur est utilisée une fois sa période terminée.',
  'group.ofRow':
    '{count, plural, one {Cette colonne relève de la même période que l’issue : elle est en réserve. Ses} other {Ces colonnes relèvent de la même période que l’issue : elles sont en réserve. Leurs}} valeurs des périodes précédentes sont utilisées.',
  'group.courses':
    '{count, plural, other {Les cours sont trop nombreux pour être appris un à un. On utilise à la place les résultats obtenus dans chaque cours lors des périodes précédentes.}}',
  'group.late':
    '{count, plural, one {Cette colonne semble avoir été remplie ou modifiée après l’entrée : elle est en réserve.} other {Ces colonnes semblent avoir été remplies ou modifiées après l’entrée : elles sont en réserve.}}',
  'group.unchanging':
    '{count, plural, one {Cette colonne ne change jamais pour un même étudiant et ressemble donc à un antécédent. Mettez-la en réserve si elle a été remplie après coup.} other {Ces colonnes ne changent jamais pour un même étudiant et ressemblent donc à des antécédents. Mettez en réserve celles qui ont été remplies après coup.}}',
  'group.codes':
    'Dans « {column} », {count, plural, one {la valeur {codes} est très éloignée des autres et est lue comme manquante} other {les valeurs {codes} sont très éloignées des autres et sont lues comme manquantes}}.',
};
