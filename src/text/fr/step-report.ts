export const stepReport = {
  'stepReport.ready': 'Le rapport est prêt, sous deux formes. Aucune ne contient de dossier d’étudiant.',
  'stepReport.notRun':
    'Lancez l’étude pour obtenir son rapport. Vous pouvez déjà enregistrer la recette et le projet.',
  'stepReport.aboutProject': 'Tout, résultats compris.',
  'stepReport.holdsStudentData': 'Il contient des données d’étudiants.',
  'stepReport.keepSafe': 'Protégez-le comme les exports.',
  'stepReport.theReport': 'Le rapport',
  'stepReport.downloadSummary': 'Télécharger la synthèse',
  'stepReport.downloadModelCard': 'Télécharger la fiche du modèle',
  'stepReport.hideCountsUnder': 'Masquer les effectifs inférieurs à',
  'stepReport.aboutFiles': 'Chacune tient en un fichier HTML. Ouvrez-le et imprimez-le pour obtenir un PDF.',
  'stepReport.saveYourWork': 'Enregistrer votre travail',
  'stepReport.saveRecipe': 'Enregistrer la recette',
  'stepReport.aboutRecipe':
    'Les réglages seuls, que vous pouvez partager sans crainte. Déposez-la avec les mêmes fichiers pour reproduire l’étude.',
  'stepReport.saveProjectWithData': 'Enregistrer le projet avec les données',
  'stepReport.aboutSummary':
    'Pour les décideurs : qui la liste repère ou non, ce qu’elle coûte et que faire.',
  'stepReport.aboutModelCard':
    'Le dossier technique : garanties, données, validation, méthodes, audit, limites et recette.',
  'stepReport.statements': 'Qui en répond',
  'stepReport.aboutStatements':
    'Les deux rapports nomment l’établissement et le responsable. La fiche du modèle donne le reste, que demandera un comité d’éthique. Vos réponses sont conservées dans le projet et la recette, jamais dans un modèle partagé.',
  'stepReport.preview': 'Aperçu',
  'stepReport.summary': 'Synthèse',
  'stepReport.modelCard': 'Fiche du modèle',
  'stepReport.writing': 'Rédaction du rapport',
  'stepReport.previewOf': 'Aperçu : {report}',
};
