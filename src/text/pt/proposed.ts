export const proposed = {
  'proposed.role':
    '“{file}” é lido como {role, select, activity {atividade, pois tem horários e várias linhas por pessoa, ou uma semana no nome} marks {notas, pois tem avaliação, nota e várias linhas por pessoa} other {tabela de alunos, pois não parece log nem tabela de notas}}.',
  'proposed.rosterKey': 'Em “{file}”, os alunos são identificados por {key}, que melhor distingue as linhas.',
  'proposed.joiningKey': '“{file}” é unido por {key}, que encontra mais alunos.',
  'proposed.rowNumber':
    'Em “{file}”, os alunos são identificados pelo número da linha, pois nenhuma coluna os identifica.',
  'proposed.attendance':
    'Em “{file}”, {count, plural, one {“{first}” é lida como frequência, a julgar pelo cabeçalho} other {as # colunas de “{first}” a “{last}” são lidas como frequência, a julgar pelos cabeçalhos}} e pelas marcações.',
  'proposed.attendanceColumn':
    'Em “{file}”, só contam como atividade as linhas em que “{column}” indica presença.',
  'proposed.sharedFile':
    '“{file}” também serve para “{term}”, pois contém a maioria dos alunos desse período.',
  'proposed.start': 'A semana 1 começa em {date, date, day}, a segunda-feira em que a turma ficou ativa.',
  'proposed.outcome': '“{column}” é o que será previsto, pois é o total da própria plataforma.',
  'proposed.cohorts':
    '“{column}” indica a coorte do aluno, a julgar pelo nome e pelos anos. A ordem é {order}.',
  'proposed.test': 'Os modelos são testados em {test}, o que há de mais recente com desfechos suficientes.',
  'proposed.foldColumn': '“{column}” define as partições, a julgar pelo nome.',
  'proposed.leftAt': '“{column}” indica o dia da saída, a julgar pelo nome.',
  'proposed.semesters': 'As etapas são semestres, pois nada tem data e “{column}” cita um.',
  'proposed.stagesOfTerm':
    '{count, plural, one {# etapa é estudada} other {# etapas são estudadas}}, conforme a duração do período.',
  'proposed.stagesOfColumns':
    '{count, plural, one {# etapa é estudada} other {# etapas são estudadas}}: o início e cada uma em que uma coluna fica conhecida.',
  'proposed.protected': '“{column}” é protegida, a julgar pelo nome.',
  'proposed.codes':
    'Os números de “{column}” são lidos como códigos, a julgar pelo nome e pelo espaçamento entre eles.',
  'proposed.knownFrom':
    '“{column}” é conhecida desde a {from, select, name {etapa {stage, number}, a julgar pelo nome} exports {semana {stage, number}, a primeira em cujas exportações a maior parte da turma a tinha} order {etapa {stage, number}, pela ordem em que as exportações do período trouxeram as notas} grading {semana {stage, number}, quando o log mostra que a maior parte foi corrigida} other {etapa {stage, number}, quando a maioria já tinha entregado e houve tempo para corrigir}}.',
};
