export const caseloads = {
  'caseloads.whole':
    '{listed, plural, =0 {Personne ne figure} one {# étudiant figure} other {# étudiants figurent}} sur la liste, qui n’est pas partagée.',
  'caseloads.noStaff':
    'Nommez les membres de l’équipe entre qui répartir {listed, plural, one {# étudiant} other {# étudiants}}.',
  'caseloads.dealt':
    '{count, plural, one {{listed, plural, one {# étudiant est confié} other {# étudiants sont confiés}} à une seule personne} other {{listed, plural, one {# étudiant est réparti} other {# étudiants sont répartis}} entre # personnes : {isLevel, select, true {{most, number}} other {{least, number} à {most, number}}} par personne}}.',
  'caseloads.split':
    'La liste de {listed, plural, one {# étudiant} other {# étudiants}} est divisée selon « {column} » en {count, plural, one {# partie} other {# parties}} : {isLevel, select, true {{most, number}} other {{least, number} à {most, number}}} par partie.',
  'caseloads.leftOff':
    '{count, plural, one {# étudiant qu’un classement unique retiendrait cède sa place à un autre.} other {# étudiants qu’un classement unique retiendrait cèdent leur place à d’autres.}}',
  'caseloads.fewerCaught':
    'La liste devrait donc compter environ {count, plural, one {# étudiant} other {# étudiants}} à risque de moins.',
  'caseloads.share': 'Partager la liste',
  'caseloads.way.none': 'La garder entière',
  'caseloads.way.deal': 'La répartir dans l’équipe',
  'caseloads.way.split': 'La diviser selon {column}',
  'caseloads.shareOut': 'Attribution des places',
  'caseloads.shareOut.size': 'Selon la taille des parties',
  'caseloads.shareOut.even': 'À égalité',
  'caseloads.shareOut.need': 'Aux plus grands besoins',
  'caseloads.blank': 'Vide',
  'caseloads.hiddenPart': 'Partie {number, number}',
  'caseloads.hiddenStaff': 'Membre de l’équipe {number, number}',
  'caseloads.students': 'Étudiants',
  'caseloads.listed': 'Sur la liste',
  'caseloads.mostInNeed': 'Du tiers prioritaire',
  'caseloads.ownPlaces': 'Capacité propre',
  'caseloads.ownPlacesOf': 'Capacité pour {name}',
  'caseloads.aboutOwnPlaces':
    'Une partie sans capacité propre, ou qui apparaît la semaine suivante, reçoit sa part des places. Fixer la capacité de l’une ne change pas les autres.',
  'caseloads.placesByPart': '{places, plural, one {# place} other {# places}}, selon {column}',
  'caseloads.staff': 'Équipe',
  'caseloads.nameOf': 'Nom du membre de l’équipe {number, number}',
  'caseloads.add': 'Ajouter des membres',
  'caseloads.addHint': 'Noms, séparés par des points-virgules',
  'caseloads.remove': 'Retirer',
  'caseloads.removeNamed': 'Retirer {name}',
  'caseloads.aboutDeal':
    'Chaque étudiant garde son référent, y compris les semaines et périodes suivantes. Les nouveaux sont affectés de façon à équilibrer les effectifs et les besoins.',
  'caseloads.level':
    'Équilibrer : déplacer {count, plural, one {# étudiant} other {# étudiants}} que personne n’a {count, plural, one {contacté} other {contactés}}',
  'caseloads.move': 'Déplacer un étudiant',
  'caseloads.find': 'Chercher par nom',
  'caseloads.student': 'Étudiant',
  'caseloads.with': 'Confié à',
  'caseloads.nobodyFound': 'Personne ne porte ce nom sur la liste.',
  'caseloads.tooManyStaff': 'Une liste peut être répartie entre {most, number} personnes au plus.',
  'caseloads.badName': 'Un nom doit compter de 1 à {most, number} caractères.',
  'caseloads.nameTaken': '« {name} » fait déjà partie de l’équipe.',
  'caseloads.reached.title': 'Étudiants déjà joints',
  'caseloads.reached.option': 'Donner leurs places aux suivants',
  'caseloads.reached.about':
    'Seuls comptent les contacts antérieurs à la liste de cette semaine : elle ne bouge donc pas pendant que vous la traitez.',
  'caseloads.reached.passedOver':
    '{count, plural, one {# étudiant déjà joint cède sa place, et peut} other {# étudiants déjà joints cèdent leur place, et peuvent}} encore avoir besoin d’aide.',
  'caseloads.reached.count':
    'Passer aussi {count, plural, one {# étudiant joint} other {# étudiants joints}} depuis',
  'caseloads.lottery.title': 'Un tirage au sort pour les dernières places',
  'caseloads.lottery.about':
    'Quand il y a plus d’étudiants à aider que de places, un tirage attribue équitablement les dernières et peut montrer si l’aide est efficace. Ceux qui en ont le plus besoin figurent toujours sur la liste.',
  'caseloads.lottery.need':
    'On attend environ {needy, plural, one {# étudiant} other {# étudiants}} à risque, pour {places, plural, one {# place} other {# places}}.',
  'caseloads.lottery.nothingToDraw':
    'Il n’y a rien à tirer au sort : il faut au moins deux places, et plus de cas préoccupants que de places.',
  'caseloads.lottery.sure': 'Places garanties',
  'caseloads.lottery.reach': 'Vivier jusqu’au rang',
  'caseloads.lottery.offer':
    '{open, plural, one {# place serait tirée} other {# places seraient tirées}} au sort parmi les {pool, number} étudiants suivants.',
  'caseloads.lottery.draw': 'Tirer les dernières places',
  'caseloads.lottery.stop': 'Arrêter le tirage',
  'caseloads.lottery.listed':
    '{drawn, plural, =0 {Personne ne figure} one {# étudiant figure} other {# étudiants figurent}} sur la liste par tirage au sort ; dans le vivier, {notDrawn, plural, =0 {personne n’a été laissé de côté} one {# n’a pas été tiré} other {# n’ont pas été tirés}}.',
  'caseloads.lottery.seed': 'La graine de cette période est {seed} et ne peut pas être modifiée.',
  'caseloads.lottery.redrawn':
    'Un tirage a été remplacé {count, plural, one {# fois} other {# fois}} avant que quiconque y donne suite.',
  'caseloads.lottery.open':
    'Le tirage de cette semaine devient définitif dès que vous téléchargez la liste, des classeurs ou des messages, consignez un contact, ajoutez les exports de la semaine suivante, ou enregistrez et fermez le projet.',
  'caseloads.lottery.kept':
    'Le premier tirage d’un étudiant vaut pour toute la période, sauf s’il rejoint ceux qui ont le plus besoin d’aide.',
  'caseloads.lottery.stopped':
    'Le tirage au sort est arrêté. Les tirages suivis d’effet restent au registre.',
  'caseloads.why': 'Place',
  'caseloads.why.drawn': 'Tiré au sort',
  'caseloads.why.notDrawn': 'Non tiré au sort',
  'caseloads.why.reached': 'Déjà joint',
  'caseloads.figures.split': 'La liste est divisée selon « {column} ».',
  'caseloads.figures.ownPlaces':
    'Les parties ayant une capacité propre la gardent, quel que soit le réglage choisi ici.',
  'caseloads.figures.lottery': 'Ses dernières places sont tirées au sort.',
  'caseloads.figures.lotteryAlone': 'Les dernières places de la liste sont tirées au sort.',
  'caseloads.figures.alike': 'La liste des anciens étudiants a été établie de la même façon.',
  'caseloads.figures.standIns':
    'Beaucoup n’appartenaient à aucune des parties actuelles, et ont été retenus dans la même proportion que celles-ci.',
  'caseloads.figures.reached':
    'Les étudiants déjà joints cèdent leur place : les chiffres des anciens étudiants sont donc ceux de la première liste d’une période.',
};
