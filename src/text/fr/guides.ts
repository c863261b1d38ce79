export const guides = {
  'guides.moodle': 'Moodle',
  'guides.moodle.activity':
    'Activité : dans le cours, Rapports → Journaux → Consulter ces journaux, puis « Télécharger les données au format » CSV.',
  'guides.moodle.marks':
    'Notes : Notes → Exporter → Fichier texte ou Feuille de calcul Excel. Cochez Pourcentage et décochez « Exclure les utilisateurs suspendus ».',
  'guides.moodle.completion':
    'Achèvement, si vous le suivez : Rapports → Achèvement d’activité → Télécharger en format CSV.',
  'guides.canvas': 'Canvas',
  'guides.canvas.marks':
    'Notes : Notes → menu de la colonne Nom de l’étudiant → afficher les Inscriptions inactives et les Inscriptions terminées ; puis Exporter → Exporter tout le carnet de notes.',
  'guides.canvas.activity':
    'Activité : Nouvelles analyses → Rapports → Activité du cours → Exécuter le rapport. Il ne couvre que les dernières semaines : téléchargez-le régulièrement et ajoutez chaque fichier.',
  'guides.canvas.access': 'Le rapport d’accès, si votre établissement le propose, se trouve sous Personnes.',
  'guides.blackboard': 'Blackboard',
  'guides.blackboard.original': 'Original : Centre de notes complet → Travailler hors ligne → Télécharger.',
  'guides.blackboard.ultra':
    'Ultra : Carnet de notes → Télécharger le carnet de notes → Carnet de notes complet.',
  'guides.brightspace': 'Brightspace',
  'guides.brightspace.marks':
    'Notes : Notes → Saisir les notes → Exporter. Choisissez la note en points, et incluez la note finale calculée.',
  'guides.brightspace.activity':
    'Activité : demandez à un administrateur les ensembles de données Accès au cours, filtré sur votre cours, et Utilisateurs, dans le Centre de données. Ajoutez les deux.',
  'guides.gradescope': 'Gradescope',
  'guides.gradescope.marks': 'Dans l’interface en anglais : Assignments → Download Grades → CSV.',
  'guides.openEdx': 'Open edX',
  'guides.openEdx.marks': 'Enseignant → Téléchargement de données → Générer un rapport de notes.',
  'guides.classroom': 'Google Classroom',
  'guides.classroom.marks':
    'Travaux et devoirs → un devoir au choix → Travaux des élèves → menu des paramètres → Télécharger toutes les notes au format CSV.',
  'guides.studentSystem': 'Un logiciel de scolarité',
  'guides.studentSystem.table':
    'Tout tableau avec une ligne par étudiant, une colonne indiquant ce qu’il est devenu et, si vous avez plusieurs années, une colonne pour la cohorte.',
};
