export const facts = {
  'facts.numberedItem': 'élément {name}',
  'facts.missing':
    '{count, plural, one {pas de note pour {items} (la plupart en ont)} other {pas de note pour # travaux (la plupart en ont) : {items}}}',
  'facts.points': '{value, number} sur {outOf, number}',
  'facts.percent': '{value, number} %',
  'facts.barePoints': '{value, number}',
  'facts.mark': '{points} pour {item} (classe : {usual})',
  'facts.markFall': '{points} pour {item} (classe : {usual}), après {earlierPoints} pour {earlierItem}',
  'facts.marksBehind':
    'en deçà de la classe pour {value, plural, one {# note} other {# notes}} sur {of, number}',
  'facts.late': 'a rendu {item} avec {value, plural, one {# jour} other {# jours}} de retard',
  'facts.silent':
    'aucune activité depuis {unit, select, week {{value, plural, one {# semaine} other {# semaines}}} other {{value, plural, one {# jour} other {# jours}}}}',
  'facts.notAttended':
    'aucune présence depuis {unit, select, week {{value, plural, one {# semaine} other {# semaines}}} other {{value, plural, one {# jour} other {# jours}}}}',
  'facts.neverActive':
    '{unit, select, week {{value, plural, =0 {aucune activité à ce jour} one {pas la moindre activité en # semaine} other {pas la moindre activité en # semaines}}} other {{value, plural, =0 {aucune activité à ce jour} one {pas la moindre activité en # jour} other {pas la moindre activité en # jours}}}}',
  'facts.neverAttended': 'n’a assisté à aucune séance',
  'facts.activityFall':
    'activité tombée de {before, number} à {value, plural, one {# action} other {# actions}} en {days, number} jours (classe : {usual, number})',
  'facts.active':
    '{unit, select, week {{value, plural, one {# semaine} other {# semaines}}} other {{value, plural, one {# jour} other {# jours}}}} d’activité (classe : {usual, number})',
  'facts.events': '{value, plural, one {# action} other {# actions}} à ce jour (classe : {usual, number})',
  'facts.attendance':
    'a assisté à {value, plural, one {# séance} other {# séances}} (classe : {usual, number})',
  'facts.unopened': 'n’a pas consulté {items} (la plupart l’ont fait)',
  'facts.unopenedMany': 'n’a pas consulté {count, number} ressources vues par la plupart, dont {items}',
  'facts.beforeAnother': '{fact} ;',
  'facts.farOut': '{label} : {value} est très loin des autres valeurs, à vérifier',
  'facts.noRecord': 'aucune donnée sur laquelle s’appuyer',
  'facts.noResults': 'pas encore de résultats',
  'facts.activityUnknown': 'activité inconnue',
  'facts.joined': 'arrivée en semaine {week, number}',
  'facts.figure': '{value, number, ::group-off}',
  'facts.value': '{label} : {value} (en général : {usual})',
  'facts.valueLastTerm': '{label}, dernière période : {value} (en général : {usual})',
  'facts.answer': '{label} : {answer, select, true {oui} other {non}}',
  'facts.level': '{label} : {level}',
  'facts.blank': '{label} : non renseigné',
};
