export const report = {
  'report.nothingProtected': 'Não houve auditoria, pois nenhuma coluna está marcada como protegida.',
  'report.noOutcomesToAudit': 'Não houve auditoria, pois estes alunos ainda não têm desfecho.',
  'report.reach': 'Quem alcança e quem deixa passar',
  'report.whatItCosts': 'Quanto custa',
  'report.whatToDo': 'O que fazer',
  'report.decision': 'Decisão',
  'report.auditWithNoRemedy': 'Auditoria, sem correção',
  'report.remediesCompared': 'Comparação das correções',
  'report.auditAfterRemedy': 'Auditoria, após a correção “{remedy}”',
  'report.summaryTitle': 'Alerta precoce: resumo para gestores',
  'report.technicalTitle': 'Alerta precoce: ficha do modelo',
  'report.glossaryEntry': '{term}. {meaning}',
  'report.glossary': 'Glossário',
  'report.madeBy':
    'Gerado pelo Earlymark {version} em {today, date, long}. Não contém registro de nenhum aluno.',
  'report.methodsCompared': 'Comparação dos métodos e melhor etapa para agir',
  'report.predictedAndActualMarks': 'Notas previstas e reais',
  'report.rankingAndCalibration': 'Ordenação e calibração',
  'report.studentsWithNoOutcomeYet': 'Alunos ainda sem desfecho',
  'report.whatPredictionsRestOn': 'Em que as previsões se apoiam',
  'report.networkFound':
    'A rede foi obtida por {search} e pontuada por {score}, com o que se sabia {kind, select, week {ao fim da semana {number, number}} semester {após o semestre {number, number}} stay {após {name}} beforeTeaching {antes das aulas} enrolment {na matrícula} other {em “{name}”}}.',
  'report.howVariablesHangTogether': 'Como as variáveis se relacionam',
  'report.engagementClusters': 'Agrupamentos de engajamento',
  'report.data': 'Dados',
  'report.roster':
    'A relação tem {students, plural, one {# aluno} other {# alunos}}. {count, plural, one {Etapa estudada} other {Etapas estudadas}}: {stages}.',
  'report.neverPredictors': 'Nomes, IDs, e-mails e endereços IP nunca entram na previsão.',
  'report.variablesLeftOut': 'Variáveis deixadas de fora',
  'report.why': 'Motivo',
  'report.validation': 'Validação',
  'report.noLookingAhead':
    'Cada etapa só vê o que se sabia até o seu fim, e todo ajuste usa apenas os alunos de treino.',
  'report.limitEstimate':
    'Uma previsão é uma estimativa sobre alunos parecidos. É motivo para um contato, não um julgamento.',
  'report.limitChange':
    'Os números valem enquanto a disciplina, sua avaliação e seus alunos continuarem como eram. Teste de novo a cada período.',
  'report.limitAudit':
    'A auditoria só cobre as colunas protegidas fornecidas e não detecta diferenças em grupos pequenos.',
  'report.limitLaw':
    'Este relatório documenta o que foi feito. Não atesta o cumprimento de nenhuma lei ou norma.',
  'report.hiding':
    'Contagens de alunos abaixo de {minimum, number} ficam ocultas, assim como o que permitiria deduzi-las.',
  'report.limits': 'Limitações',
  'report.files': 'Arquivos',
  'report.file': 'Arquivo',
  'report.sha256': 'SHA-256',
  'report.howToRepeatThisStudy': 'Como repetir este estudo',
  'report.predictsMark':
    'Este modelo prevê a nota “{column}”, com nota de aprovação {passMark, number}, para que a equipe possa oferecer ajuda cedo.',
  'report.predictsMarkLowerIsBetter':
    'Este modelo prevê a nota “{column}”, em que menor é melhor e acima de {passMark, number} há reprovação, para que a equipe possa oferecer ajuda cedo.',
  'report.predictsRisk':
    'Este modelo prevê quem terá o desfecho dos alunos que {outcome}, para que a equipe possa oferecer ajuda cedo.',
  'report.unfitUses': 'Não serve para dar notas, aplicar sanções nem negar vaga a ninguém.',
  'report.scoredBySavedModel':
    'As previsões destes alunos vêm de um modelo salvo. Nada foi ajustado com os dados deles.',
  'report.trainedOnEarlier':
    'Os modelos foram treinados com coortes anteriores de “{column}” e testados em {tested}.',
  'report.trainedOnOthers':
    'Os modelos foram treinados com as outras coortes de “{column}” e testados em {tested}.',
  'report.givenFolds':
    'A previsão de cada aluno veio de um modelo treinado sem ele, nas partições de “{column}”.',
  'report.randomFolds':
    'A previsão de cada aluno veio de um modelo treinado sem ele, em {folds, number} partições aleatórias, que mantêm juntas as linhas de cada pessoa.',
  'report.warnings': 'Avisos',
  'report.guards': 'Verificações',
  'report.noLeakNoNearCopies': 'Não foram encontrados vazamentos nem quase cópias.',
  'report.variables': 'Variáveis',
  'report.blanksStrategy': 'A estratégia para valores em branco é “{strategy}”.',
  'report.cohorts': 'Coortes',
  'report.whatItFinds': 'Para o analista: a qualidade das previsões',
  'report.fairness': 'Se deixa passar mais alunos de certos grupos',
  'report.caution': 'Atenção',
  'report.warningsOverleaf':
    'A verificação dos dados gerou {count, plural, one {# aviso} other {# avisos}}, na próxima página. Pergunte se estes números continuam válidos antes de confiar neles.',
  'report.purpose': 'Finalidade e salvaguardas',
  'report.asStated': 'Conforme declarado pela instituição',
  'report.question': 'Pergunta',
  'report.answer': 'Resposta',
  'report.notStated': 'Não informado',
  'report.statement.institution': 'Instituição',
  'report.statement.owner': 'Responsável',
  'report.statement.purpose': 'Para que serve a lista',
  'report.statement.access': 'Quem pode ver a lista',
  'report.statement.told': 'O que é dito aos alunos',
  'report.statement.objection': 'Como os alunos podem se opor',
  'report.statement.review': 'Quando há revisão',
  'report.limitPrices':
    'O valor atribuído à lista depende do benefício, da taxa de sucesso e do custo informados, que os dados não permitem conferir.',
};
