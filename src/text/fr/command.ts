export const command = {
  'command.usage': `earlymark                             ouvrir l’application dans votre navigateur
earlymark CHEMIN                      copier l’application, un seul fichier HTML, vers un fichier ou un dossier
earlymark inspect FICHIERS            indiquer comment les fichiers sont lus, et ce que la page demanderait
earlymark run FICHIERS --out DOSSIER  lancer l’étude et écrire ses résultats, listes et rapports

FICHIERS : ce que vous déposeriez sur la page (exports, classeurs remplis, et une recette, un modèle ou un projet).

  --answer 1,2     répondre aux questions dans l’ordre, par le numéro des choix
  --json           pour inspect : afficher la lecture en JSON
  --write a,b      pour run : n’écrire que ces sorties, parmi results, week, week-csv, list, workbook,
                   caseloads, summary, card, recipe, model et project (par défaut, toutes sauf
                   les deux dernières, et caseloads seulement pour une liste divisée ou répartie)
                   et, sur demande seulement, les messages : drafts, merge, merge-csv et prompts
  --word-with PROGRAMME, --word-arg=TEXTE
                   pour run : transmettre chaque consigne à votre programme, avec ces arguments,
                   et rédiger les messages d’après les réponses que le vérificateur accepte
  --force          remplacer les fichiers existants
  --passphrase-file CHEMIN
                   lire la phrase secrète du projet sur la première ligne d’un fichier ; sinon,
                   définissez EARLYMARK_PASSPHRASE ou saisissez-la à la demande
  --version, --help

Code de sortie : 0 prêt ou terminé, 2 question en attente, 1 refus.`,
  'command.opening': `Ouverture de {page}
Si aucun navigateur ne s’affiche, ouvrez ce fichier vous-même.`,
  'command.copied': 'Copié vers {path}',
  'command.badOption': 'Les options sont illisibles : {detail}',
  'command.noSuchVerb':
    '« {word} » n’est ni « inspect » ni « run ». Pour copier l’application, donnez un seul chemin.',
  'command.strayOption': 'L’option --{option} ne s’applique pas ici.',
  'command.noFiles': 'Indiquez les fichiers à lire.',
  'command.noFolder': 'Indiquez le dossier de sortie avec --out.',
  'command.noSuchOutput': '« {name} » n’est pas une sortie possible. Choisissez parmi {known}.',
  'command.notAChoice': '« {text} » n’est pas le numéro d’un choix.',
  'command.answerTooMany':
    'Il y a plus de réponses que de questions. Les fichiers ont peut-être changé : examinez-les avec « earlymark inspect ».',
  'command.noSuchChoice':
    'Le choix {answer, number} n’existe pas, car cette question a {count, plural, one {# choix} other {# choix}} : {question}',
  'command.fileFault':
    '{code, select, ENOENT {« {path} » ou son dossier n’existe pas.} EEXIST {« {path} » existe déjà. Ajoutez --force pour le remplacer.} EISDIR {« {path} » est un dossier, alors qu’il faut un fichier.} ENOTDIR {Une partie de « {path} » est un fichier, alors qu’il faut un dossier.} EACCES {Vous n’avez pas le droit d’accéder à « {path} ».} ENOSPC {Il n’y a plus de place sur le disque pour « {path} ».} ERR_FS_FILE_TOO_LARGE {« {path} » dépasse la limite de 2 Go de la commande. Exportez-le en plusieurs fichiers plus petits.} other {« {path} » est inutilisable : {detail}}}',
  'command.alreadyThere':
    '{files} {count, plural, one {existe} other {existent}} déjà dans « {folder} ». Choisissez un autre dossier, ou ajoutez --force pour remplacer l’existant.',
  'command.needsPassphrase':
    'Le projet « {file} » a une phrase secrète. Indiquez un fichier qui la contient avec --passphrase-file, ou définissez EARLYMARK_PASSPHRASE.',
  'command.emptyPassphrase':
    'La première ligne de « {path} » est vide, alors qu’elle devrait contenir la phrase secrète.',
  'command.typePassphrase':
    'Saisissez la phrase secrète de « {file} », puis appuyez sur Entrée. Elle ne s’affiche pas.',
  'command.several': '{reasons}',
  'command.reading': 'Lecture de {file} : {share, number, percent}',
  'command.studying': 'Étude en cours : {share, number, percent}',
  'command.wrote': 'Fichier écrit : {path}',
  'command.files': 'Fichiers',
  'command.file': '{file} ({label}) : {found}',
  'command.workedOut': 'Déduit des fichiers',
  'command.toKnow': 'À savoir',
  'command.predictors': 'Colonnes servant à prédire',
  'command.predictor': '{column}, à partir de : {stage}',
  'command.unused': '« {file} » n’est pas utilisé, car la recette ne le nomme pas.',
  'command.unmatched':
    '{count, plural, one {# personne des fichiers est peut-être un étudiant. Elle est exclue tant qu’elle n’est pas associée dans la page.} other {# personnes des fichiers sont peut-être des étudiants. Elles sont exclues tant qu’elles ne sont pas associées dans la page.}}',
  'command.otherAnswer': 'Pour toute autre réponse, définissez « {setting} » dans une recette.',
  'command.laterQuestions': 'Après le premier choix viendraient ces questions :',
  'command.howToAnswer':
    'Répondez par numéro, par exemple « --answer {answers} ». Ou répondez dans la page, enregistrez la recette et ajoutez-la aux fichiers.',
  'command.failed': 'Ajustement impossible pour {method} ({stage}) : {reason}',
};
