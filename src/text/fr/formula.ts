export const formula = {
  'formula.gives':
    'Ce modèle linéaire donne {kind, select, mark {la note prédite} other {le risque calibré}}, d’après ce qui était connu au jalon « {stage} ».',
  'formula.fittedOn':
    'Il a été ajusté sur {count, plural, one {# étudiant} other {# étudiants}} à l’issue connue.',
  'formula.fittedOnCohorts':
    'Il a été ajusté sur {count, plural, one {# étudiant} other {# étudiants}} à l’issue connue, dans {cohorts}.',
  'formula.weighted': 'Les cohortes récentes pèsent davantage.',
  'formula.isAnotherModel':
    'Ce n’est pas le modèle de la liste des étudiants : ses chiffres et son classement peuvent différer, et les tests de la liste ne valent pas pour lui.',
  'formula.isStudentData':
    'Protégez-le comme des données d’étudiants. Ses chiffres étant exacts, quiconque détient les autres colonnes de ces étudiants peut en déduire des issues, et même toutes dans une petite classe. Pour partager un modèle, utilisez « Enregistrer le modèle ».',
  'formula.fillsPlainly':
    'La stratégie « {strategy} » ne peut pas s’écrire ainsi : les valeurs manquantes prennent la moyenne ou le mode.',
  'formula.withoutRows':
    'Ce qui est tiré d’un journal d’activité ou d’un tableau de notes datées ne peut pas s’écrire pour une seule ligne : ce modèle s’en passe.',
  'formula.withoutPlaces':
    'Le rang d’un étudiant dans sa classe ne peut pas s’écrire pour une seule ligne : ce modèle s’en passe.',
  'formula.aboutSql':
    'La requête lit une table nommée « {table} » qui contient les cellules de votre fichier, en texte ou en nombres et dates. Un pourcentage s’écrit 93% ou 93, pas 0.93. Une colonne absente provoque une erreur.',
  'formula.aboutSheet':
    'Copiez les colonnes de votre fichier dans une feuille, dans l’ordre indiqué et avec leurs en-têtes. Collez chaque formule dans sa cellule, puis recopiez-la vers le bas. Un en-tête erroné ou absent donne #N/A. Les fonctions portent leur nom anglais.',
  'formula.columns': 'Il faut ces colonnes, dans n’importe quel ordre : {columns}.',
  'formula.heading': 'En-tête en {cell} : {name}',
  'formula.partIn': 'Partie de la somme, en {cell} :',
  'formula.resultIn': 'Le résultat, en {cell} :',
  'formula.inNoFile':
    'Aucune formule n’est possible, car aucune ligne de vos fichiers ne contient {columns}. Earlymark calcule ces colonnes d’après le parcours d’un étudiant ou d’après plusieurs lignes. Excluez-les sous « Choisir », ou prenez un jalon où elles ne sont pas encore connues.',
  'formula.converted':
    'Aucune formule n’est possible, car Earlymark a converti les cellules de {columns} en heures ou en part des points. Donnez-les en simples nombres dans votre fichier, ou excluez-les sous « Choisir ».',
  'formula.cohortInNoFile':
    'Aucune formule n’est possible, car certaines cohortes ne pouvaient pas avoir de valeur pour {columns}, et aucune colonne de vos fichiers n’indique la cohorte de chaque ligne. Ajoutez une telle colonne, ou décochez ces cohortes sous « Lacunes ».',
  'formula.irregular':
    'Aucune formule n’est possible, car un autre programme pourrait mal lire les cellules de {columns}. Donnez les dates sous la forme 2025-09-30 ou dans un fichier xlsx, et les nombres sans commentaire.',
  'formula.laterCells':
    'Aucune formule n’est possible, car certaines cellules de {columns} sont postérieures au jalon « {stage} ». Le modèle les tient pour vides, alors qu’une formule les lirait. Prenez un jalon ultérieur, ou excluez-les sous « Choisir ».',
  'formula.somePercentages':
    'Aucune formule de tableur n’est possible, car seules certaines cellules de « {column} » ont un signe de pourcentage, et un tableur stocke 93 % comme 0,93. Écrivez-les toutes de la même façon, ou utilisez SQL.',
  'formula.mergedLevels':
    'Aucune formule de tableur n’est possible, car « {column} » a des modalités qu’un tableur confond, comme 01 et 1. Fusionnez-les sous « Dictionnaire », ou utilisez SQL.',
  'formula.tooLong':
    'Aucune formule de tableur n’est possible, car une variable dépasse les {most, number} caractères qu’accepte Excel. Fusionnez des modalités sous « Dictionnaire », ou utilisez SQL.',
  'formula.tooDeep':
    'Aucune requête n’est possible pour cette base de données, qui n’imbrique les conditions que sur {most, number} niveaux. Enchaînez moins de colonnes dérivées.',
  'formula.language.sqlServer': 'SQL pour SQL Server, utilisé par Slate',
  'formula.language.postgres': 'SQL pour PostgreSQL',
  'formula.language.sqlite': 'SQL pour SQLite',
  'formula.language.spreadsheet': 'Une formule de tableur',
  'formula.writeItAs': 'Format',
  'formula.fitting': 'Ajustement du modèle',
  'formula.theModel': 'Le modèle',
  'formula.hidden': 'Le texte cite des cellules de vos fichiers. Décochez « Masquer les noms » pour le voir.',
  'formula.download': 'Télécharger le modèle en texte',
  'formula.besideList':
    '{kind, select, mark {Notes prédites} other {Risques}} de quelques étudiants, pour vérifier la formule',
  'formula.student': 'Identifiant de l’étudiant',
  'formula.byFormula': 'Selon cette formule',
  'formula.onList': 'Sur la liste',
  'formula.listStage': 'Jalon de la liste',
};
