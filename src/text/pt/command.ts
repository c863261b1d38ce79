export const command = {
  'command.usage': `earlymark                           abre o aplicativo no navegador
earlymark CAMINHO                   copia o aplicativo, um só HTML, para um arquivo ou pasta
earlymark inspect ARQUIVOS          diz como os arquivos são lidos e o que a página perguntaria
earlymark run ARQUIVOS --out PASTA  executa o estudo e grava resultados, listas e relatórios

ARQUIVOS são os que você soltaria na página: exportações, planilhas preenchidas e uma receita,
um modelo ou um projeto.

  --answer 1,2     responde às perguntas em ordem, pelos números das opções
  --json           com inspect: mostra a leitura em JSON
  --write a,b      com run: grava só estes, entre results, week, week-csv, list, workbook,
                   caseloads, summary, card, recipe, model e project (por padrão, todos
                   menos os dois últimos, e caseloads só se a lista for repartida)
                   e, só se indicadas, as mensagens: drafts, merge, merge-csv e prompts
  --word-with PROGRAMA, --word-arg=TEXTO
                   com run: passa cada instrução por um programa seu, com estes argumentos,
                   e redige as mensagens com as respostas aprovadas pelo verificador
  --force          substitui os arquivos que já existem
  --passphrase-file CAMINHO
                   lê a senha do projeto na primeira linha de um arquivo; ou defina
                   EARLYMARK_PASSPHRASE, ou digite-a quando for pedida
  --version, --help

Código de saída: 0 pronto ou concluído, 2 há pergunta em aberto, 1 recusado.`,
  'command.opening': 'Abrindo {page}\nSe o navegador não aparecer, abra esse arquivo manualmente.',
  'command.copied': 'Copiado para {path}',
  'command.badOption': 'Não foi possível ler as opções: {detail}',
  'command.noSuchVerb':
    '“{word}” não é “inspect” nem “run”. Para copiar o aplicativo, informe no máximo um caminho.',
  'command.strayOption': 'A opção --{option} não se aplica aqui.',
  'command.noFiles': 'Informe os arquivos a ler.',
  'command.noFolder': 'Informe a pasta de destino com --out.',
  'command.noSuchOutput': '“{name}” não é algo que possa ser gravado. Escolha entre {known}.',
  'command.notAChoice': '“{text}” não é o número de uma opção.',
  'command.answerTooMany':
    'Há mais respostas que perguntas. Os arquivos podem ter mudado: execute “earlymark inspect” com eles.',
  'command.noSuchChoice':
    'Não existe a opção {answer, number}, pois esta pergunta tem {count, plural, one {# opção} other {# opções}}: {question}',
  'command.fileFault':
    '{code, select, ENOENT {“{path}” ou sua pasta não existe.} EEXIST {“{path}” já existe. Use --force para substituir.} EISDIR {“{path}” é uma pasta, e deveria ser um arquivo.} ENOTDIR {Parte de “{path}” é um arquivo, e deveria ser uma pasta.} EACCES {Você não tem permissão para usar “{path}”.} ENOSPC {Não há espaço em disco para “{path}”.} ERR_FS_FILE_TOO_LARGE {“{path}” passa do limite de 2 GB do comando. Exporte em vários arquivos menores.} other {Não é possível usar “{path}”: {detail}}}',
  'command.alreadyThere':
    '{files} já {count, plural, one {está} other {estão}} em “{folder}”. Escolha outra pasta ou use --force para substituir.',
  'command.needsPassphrase':
    'O projeto “{file}” tem senha. Indique com --passphrase-file um arquivo que a contenha ou defina EARLYMARK_PASSPHRASE.',
  'command.emptyPassphrase': 'A primeira linha de “{path}”, onde deveria estar a senha, está vazia.',
  'command.typePassphrase': 'Digite a senha de “{file}” e pressione Enter. Ela não aparece na tela.',
  'command.several': '{reasons}',
  'command.reading': 'Lendo {file}: {share, number, percent}',
  'command.studying': 'Executando o estudo: {share, number, percent}',
  'command.wrote': 'Gravado: {path}',
  'command.files': 'Arquivos',
  'command.file': '{file} ({label}): {found}',
  'command.workedOut': 'Deduzido dos arquivos',
  'command.toKnow': 'Vale saber',
  'command.predictors': 'Colunas preditoras',
  'command.predictor': '{column}, a partir de: {stage}',
  'command.unused': '“{file}” não é usado, pois não consta da receita.',
  'command.unmatched':
    '{count, plural, one {# pessoa dos arquivos pode ser aluno e fica de fora até ser associada} other {# pessoas dos arquivos podem ser alunos e ficam de fora até serem associadas}} na página.',
  'command.otherAnswer': 'Para outra resposta, defina “{setting}” em uma receita.',
  'command.laterQuestions': 'Com a primeira opção, as perguntas seguintes seriam:',
  'command.howToAnswer':
    'Responda pelo número, como em “--answer {answers}”. Ou responda na página, salve a receita e inclua-a entre os arquivos.',
  'command.failed': 'Não foi possível ajustar {method} ({stage}): {reason}',
};
