export const students = {
  'students.marksInsideTheirInterval': 'Notas dentro do intervalo',
  'students.meanWidth': 'Largura média',
  'students.promisedLevel': 'A linha tracejada é o nível prometido, de {level}.',
  'students.coverageOfIntervalsByStage': 'Cobertura dos intervalos por etapa',
  'students.coverageByMark':
    'Cobertura por nota prevista, {kind, select, week {na semana {number, number}} semester {após o semestre {number, number}} stay {após {name}} beforeTeaching {antes das aulas} enrolment {na matrícula} other {em “{name}”}}',
  'students.coverageByGroup':
    'Cobertura por grupo, {kind, select, week {na semana {number, number}} semester {após o semestre {number, number}} stay {após {name}} beforeTeaching {antes das aulas} enrolment {na matrícula} other {em “{name}”}}',
  'students.nothingToExpect': 'Houve poucos alunos de teste para dizer que erro esperar.',
  'students.expectedError':
    '{kind, select, week {Na semana {number, number}} semester {Após o semestre {number, number}} stay {Após {name}} beforeTeaching {Antes das aulas} enrolment {Na matrícula} other {Em “{name}”}}, com base em {students, plural, one {# aluno} other {# alunos}} de teste, as notas previstas devem errar por {error} em média, contra {baseline} usando a média como palpite.',
  'students.expectedRanking':
    '{kind, select, week {Na semana {number, number}} semester {Após o semestre {number, number}} stay {Após {name}} beforeTeaching {Antes das aulas} enrolment {Na matrícula} other {Em “{name}”}}, com base em {students, plural, one {# aluno} other {# alunos}} de teste, espere uma AUC ROC de {area}, contra {chance} no cara ou coroa.',
  'students.littleBetterThanGuess':
    'Isso não supera a linha de base além do acaso, então trate esta lista como pouco mais que um palpite.',
  'students.orderStillHolds':
    'Isso não supera a linha de base além do acaso, mas a ordem da lista sim: guie-se pela ordem, não pelos números.',
  'students.moreOften': 'Em “{label}”, {level} é mais frequente.',
  'students.lessOften': 'Em “{label}”, {level} é menos frequente.',
  'students.higher': '“{label}” é maior.',
  'students.lower': '“{label}” é menor.',
  'students.differ': 'Estes alunos diferem dos do treino, então os erros podem ser maiores que no teste.',
  'students.alike': 'Estes alunos são bem parecidos com os do treino.',
  'students.moreOftenBlank': '“{label}” fica mais vezes sem registro.',
  'students.lessOftenBlank': '“{label}” fica menos vezes sem registro.',
  'students.moreOftenRare': '“{label}” tem mais valores raros ou novos.',
  'students.lessOftenRare': '“{label}” tem menos valores raros ou novos.',
  'students.moreShifts': 'Há mais {count, plural, one {# diferença} other {# diferenças}}.',
  'students.lacking': 'Faltam os dados de {variables}, que o modelo usa. No lugar entra a média, nunca zero.',
  'students.linearBackground':
    'Os valores SHAP são exatos. A referência é a média de todos os alunos de treino.',
  'students.treesBackground':
    'Os valores SHAP são exatos. A referência são todos os alunos com que cada árvore foi criada.',
  'students.mixedBackground':
    'Os valores SHAP são exatos. A referência é a média de todos os alunos de treino, nas regressões, e todos os alunos com que cada árvore foi criada.',
  'students.sampledBackground':
    'Os valores SHAP são amostrados de {orders, number} ordens com semente fixa, ante um aluno de referência: a média de todos os alunos de treino.',
  'students.effectOnProbability': 'Risco a mais ou a menos (probabilidade)',
  'students.effectOnLogOdds': 'Risco a mais ou a menos (logito)',
  'students.effectOnProbit': 'Risco a mais ou a menos (probito)',
  'students.effectOnMargin': 'Risco a mais ou a menos (margem)',
  'students.effectOnMark': 'Pontos a mais ou a menos',
  'students.nothingToExplain': 'O modelo dá a mesma previsão a todos, então não há o que explicar.',
  'students.whatMovesPredictionsMost': 'O que mais muda as previsões',
  'students.aboutRanking':
    'Ordenadas por quanto cada variável muda as previsões de “{method}”, para melhor ou pior. “O que pesou”, em Modelos, ordena pelo erro de teste, com qualquer método e etapa, então a ordem pode ser outra.',
  'students.meanSize': '{effect}, tamanho médio',
  'students.leaders':
    'Considerando {students, plural, one {# aluno} other {# alunos}}, as previsões mudam mais com {leaders}.',
  'students.notCauses': 'São associações, não causas: mudar uma variável pode não mudar o desfecho.',
  'students.aboveAverage': 'Acima da média',
  'students.belowAverage': 'Abaixo da média',
  'students.categoryOrBlank': 'Categoria ou em branco',
  'students.eachStudentContributions': 'Contribuições de cada aluno',
  'students.studentValue': 'Valor do aluno',
  'students.swarmCaption': 'Um ponto por aluno, para até {count, plural, one {# aluno} other {# alunos}}.',
  'students.shapeOf': 'O efeito de {variable}',
  'students.notRecorded': 'Sem registro',
  'students.standardDeviation': 'Desvio padrão',
  'students.risk': 'Risco',
  'students.predictionByStage': 'A previsão por {spacing, select, week {semana} other {etapa}}',
  'students.guidePassMark': 'nota de aprovação',
  'students.bandIs90Interval': 'A faixa é o intervalo de 90%.',
  'students.strangers':
    '{absent, plural, one {# aluno não tem linhas no log e conta como inativo} other {# alunos não têm linhas no log e contam como inativos}}, enquanto {strangers, plural, one {# pessoa do log não está} other {# pessoas do log não estão}} na relação de alunos. Um nome pode ter duas grafias: confira as associações de {files}.',
  'students.havingValues': 'Ter valores que outros não têm',
  'students.variableNotRecorded': '{variable}: sem registro',
  'students.otherReasons': '{count, plural, one {# outra} other {# outras juntas}}',
  'students.contributionsCaption':
    'De {base} na referência a {total} neste aluno, antes de calibrar ou limitar.',
  'students.whatIsBehindPrediction': 'O que está por trás da previsão',
  'students.marksAgainstClass': 'Notas em relação à turma',
  'students.work': 'Avaliação',
  'students.mark': 'Nota',
  'students.unopened': 'Não abriu, embora a maior parte da turma tenha aberto: {resources}.',
  'students.term': 'Período',
  'students.onTheList': 'Na lista',
  'students.intervalFrom': 'Intervalo de 90%, início',
  'students.intervalTo': 'Intervalo de 90%, fim',
  'students.note': 'Anotação',
};
