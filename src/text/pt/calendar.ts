export const calendar = {
  'calendar.strays':
    '{count, plural, one {# linha é de {first, date, day}, bem depois das demais, e foi ignorada} other {# linhas são de {first, date, day} em diante, bem depois das demais, e foram ignoradas}}. Considera-se que os arquivos vão até {last, date, day}.',
  'calendar.straysNumbered':
    '{count, plural, one {# linha vem bem depois das demais e foi ignorada} other {# linhas vêm bem depois das demais e foram ignoradas}}. Considera-se que os arquivos vão até o dia {last, number}.',
  'calendar.staleLog':
    'O log para em {last, date, day}, uma semana ou mais antes dos outros arquivos. A lista só vai até onde vai o log, então adicione um mais recente.',
  'calendar.awaitedSince':
    'Os arquivos de {sections} param em {last, date, day}, antes dos outros. A lista fica nesse dia, para que ninguém seja prejudicado por dias ou avaliações que faltam nos arquivos. Adicione as novas exportações ou remova os arquivos da seção que você não acompanha mais.',
  'calendar.awaited':
    'Os arquivos de {sections} são mais antigos que os outros. As avaliações que faltam neles não pesam contra ninguém. Adicione as novas exportações.',
  'calendar.heldBack':
    'Os arquivos vão até o fim da semana {reached, number}, mas uma configuração mantém o período {held, plural, =0 {antes do fim da primeira semana} other {na semana #}}.',
  'calendar.heldAhead':
    'Uma configuração põe o período na semana {held, number}, mas os arquivos param {reached, plural, =0 {antes do fim da primeira semana} other {após a semana #}}. Todos contam como inativos desde então.',
  'calendar.followFiles': 'Seguir os arquivos',
  'calendar.noFullWeek':
    'O período ainda não tem uma semana completa, então os riscos se baseiam no que se sabia antes das aulas. Eles dirão mais após a primeira semana.',
  'calendar.pastStages':
    'O período chegou à semana {week, number}, mas {isModel, select, true {o modelo não tem etapa para ela} other {nenhuma das etapas que você indicou corresponde a ela}}. A lista usa a última que já passou: {stage}.',
  'calendar.pastFinished':
    'O período chegou à semana {week, number}, e os encerrados duraram no máximo {weeks, plural, one {# semana} other {# semanas}}. Os alunos são comparados com a situação final naqueles períodos.',
  'calendar.latest': '{stage} (mais recente)',
  'calendar.lookingBack': 'Esta não é a lista mais recente. Os fatos também são daquela época.',
  'calendar.toLatest': 'Ver a mais recente',
  'calendar.untold.inDoubt':
    'A atividade de {count, plural, one {# aluno} other {# alunos}} é desconhecida até você dizer quem é quem no log. Ela não influi na posição na lista.',
  'calendar.untold.unnamed':
    'A atividade de {count, plural, one {# aluno} other {# alunos}} é desconhecida, pois a relação de alunos não tem o ID ou o e-mail usado no log. Faça a associação no cartão do log.',
  'calendar.untold.unlogged':
    'A atividade de {count, plural, one {# aluno} other {# alunos}} é desconhecida, pois ninguém da mesma seção aparece em log algum. Adicione o log dessa seção.',
  'calendar.mayBeMixed':
    'O arquivo só traz o nome, então estas linhas podem ser de vários alunos. Nesse caso, deixe em aberto: a atividade deles continua desconhecida.',
  'calendar.moodleId':
    'O número é o ID de usuário do Moodle, que aparece no fim do endereço do perfil de cada aluno.',
  'calendar.noOutcome': 'O período é considerado em andamento, pois seus arquivos não têm desfecho.',
  'calendar.noRoster':
    'Não há relação de alunos, então a turma é quem aparece no log: {students, plural, one {# aluno} other {# alunos}}{others, plural, =0 {} one {, sem contar # pessoa que não parece ser aluno} other {, sem contar # pessoas que não parecem ser alunos}}. Quem nunca acessou não aparece: adicione o livro de notas ou uma lista da turma para incluir todos.',
  'calendar.earlierClass':
    '{count, number} pessoas do log pararam de acessar antes de a turma atual começar. São consideradas de uma turma anterior e ficam de fora.',
  'calendar.askIfStudent':
    '{why, select, staffRole {“{who}” recebeu papel de professor ou gerente e ficou de fora. É estudante?} unlike {“{who}” faz no log coisas que alunos não fazem e ficou de fora. É estudante?} unenrolled {“{who}” teve a inscrição na disciplina cancelada e ficou de fora. Ainda é estudante?} other {“{who}” parece ser da equipe, visitante ou conta do sistema e ficou de fora. É estudante?}}',
  'calendar.isStudent': 'Sim, é estudante',
  'calendar.isNoStudent': 'Não, deixar de fora',
  'calendar.whoIsStudent': 'Indicar quem é aluno',
  'calendar.leaveOutPerson': 'Deixar de fora quem não é aluno',
  'calendar.takeInPerson': 'Incluir um aluno que ficou de fora',
  'calendar.askIfReached': 'Já saíram os resultados dos alunos atuais para esta etapa: {stage}?',
  'calendar.halfFilled':
    'Eles têm valores em {filled}, mas muito mais alunos que o normal têm 0 ou nada em {columns}. Se fossem lidos como resultados, poriam todos em alto risco.',
  'calendar.areToCome': 'Ainda não: usar a etapa anterior',
  'calendar.areReal': 'Sim: são os resultados reais',
  'calendar.takenAsToCome':
    '{stage}: {columns} {count, plural, one {conta como pendente} other {contam como pendentes}} para os alunos atuais que têm 0 ou nada ali, e a previsão deles usa a etapa anterior.',
  'calendar.lateJoiners':
    '{count, plural, one {# aluno entrou} other {# alunos entraram}} depois dos demais. A atividade é contada a partir do dia da entrada, na proporção dos dias de cada um.',
};
