export const study = {
  'study.networkTooDense':
    'Esta rede é densa demais para respostas exatas. Permita menos pais ou use menos variáveis ou níveis.',
  'study.evidenceImpossible': 'Essa evidência é impossível nesta rede. Limpe um dos valores.',
  'study.notRecorded': 'Sem registro',
  'study.smallerGroups': '{count, plural, one {# grupo menor} other {# grupos menores juntos}}',
  'study.crossedColumns': '{first} e {second}',
  'study.crossedGroups': '{first}, {second}',
  'study.everyone': 'Todos',
  'study.allStudents': 'Todos os alunos',
  'study.groupOfColumn': '{column}: {group}',
  'study.student': 'Aluno',
  'study.filledColumn': '{column} (preenchida)',
  'study.rareLevels': 'níveis raros',
  'study.hiddenClass': 'Classe latente',
  'study.classNumber': 'classe {number, number}',
  'study.anyOfLevels': '{levels}',
  'study.passMarkOrMore': '{mark, number} ou mais',
  'study.underPassMark': 'menos de {mark, number}',
  'study.passMarkOrLess': '{mark, number} ou menos',
  'study.overPassMark': 'mais de {mark, number}',
  'study.rivalMethod': '{method} (tela Modelos)',
  'study.leakLeftOut':
    '“{column}” quase revela o desfecho, {sign, select, blanks {pelas células em branco} other {pelos seus valores}}. Fica de fora até você dizer que era conhecida a tempo.',
  'study.leakOfGrade':
    '“{column}” acompanha a nota como faria um conceito final, de perto demais para algo conhecido no início. Fica de fora até você dizer que era conhecida a tempo.',
  'study.leakOfLateItem':
    'As notas de “{item}” quase revelam o desfecho, como as de uma prova final. Nenhuma previsão as usa.',
  'study.leakOfItem':
    'As notas de “{item}” quase revelam o desfecho, como as de uma prova final. Essa avaliação fica de fora até você dizer que era conhecida a tempo.',
  'study.leakOfPair':
    'Juntas, {columns} quase revelam o desfecho, {sign, select, difference {pela diferença entre elas} ratio {pela razão entre elas} other {por serem ou não iguais}}. Cada uma fica de fora até você dizer que era conhecida a tempo.',
  'study.leakOfModel':
    'Com {columns}, as previsões são quase perfeitas desde o início, então {count, plural, one {ela deve ter sido registrada depois. Fica} other {algumas devem ter sido registradas depois. Cada uma fica}} de fora até você dizer que era conhecida a tempo.',
  'study.leakBeside':
    '{columns} também {count, plural, one {revela muito do desfecho e pode ter sido registrada igualmente tarde. Fica} other {revelam muito do desfecho e podem ter sido registradas igualmente tarde. Cada uma fica}} de fora até você dizer que era conhecida a tempo.',
  'study.leakUnused':
    '“{column}” quase revela o desfecho, {sign, select, blanks {pelas células em branco} other {pelos seus valores}}. Não é preditora.',
  'study.leakOfLeaving':
    '“{column}” quase revela o desfecho, {sign, select, blanks {pelas células em branco} other {pelos seus valores}}. Não é preditora e só indica quem já tinha saído.',
  'study.twinsKeptTogether':
    'Os registros de alguns alunos são cópias ou quase cópias, o que inflaria o resultado de uma divisão aleatória. Eles ficam na mesma partição.',
  'study.twinsInOwnFolds':
    'Os registros de alguns alunos são cópias ou quase cópias, o que inflaria o resultado de uma divisão aleatória. Suas partições ou coortes são usadas como estão, então confira se não há cópias nos dois lados.',
  'study.tooFewComplete':
    '{stage}: só há {count, plural, one {# aluno} other {# alunos}} para o treino. Preencha os valores em branco em vez de excluir os registros.',
  'study.tooFewToTrain':
    '{stage}: só há {count, plural, one {# aluno} other {# alunos}} para o treino. Estude etapas anteriores ou adicione alunos.',
  'study.noColumnToTestBy': 'Não existe a coluna “{column}” para definir o teste. Escolha outra.',
  'study.noEarlierCohort':
    'Nenhuma coorte anterior a “{cohort}” tem desfechos para o treino, e um modelo não pode aprender com as posteriores. Teste em uma coorte posterior ou use partições aleatórias.',
  'study.noTrainingCohort':
    'Nenhum aluno com desfecho tem em “{column}” algo diferente de {cohorts}. Escolha outras coortes de teste.',
  'study.noTestedCohort':
    'Nenhum aluno com desfecho tem {cohorts} em “{column}”. Escolha outras coortes de teste.',
  'study.foldIsBlank':
    '“{column}” está em branco para {count, plural, one {# aluno} other {# alunos}} com desfecho. Dê uma partição a cada aluno ou use partições aleatórias.',
  'study.oneFold': 'Todos estão na mesma partição, e não sobra ninguém para o treino. Use pelo menos duas.',
};
