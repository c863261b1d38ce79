export const signs = {
  'signs.whichAreMarks': 'Quais destas colunas são notas desta disciplina?',
  'signs.whyMarks':
    'A lista se baseia nas notas, e a mais {lowIsBest, select, true {alta} other {baixa}} é a pior. Uma nota em branco conta como não entregue quando a maior parte da turma tem nota.',
  'signs.lowIsBest': 'Sim, mas nota baixa é nota boa, como na Alemanha',
  'signs.part.mark': 'Uma nota',
  'signs.part.activity': 'Frequência ou atividade',
  'signs.part.absences': 'Faltas',
  'signs.part.idle': 'Não usada',
  'signs.part.shown': 'Só exibida',
  'signs.part.protected': 'Protegida: só auditoria',
  'signs.group.mark': '{count, plural, one {Parece ser uma nota.} other {Parecem ser notas.}}',
  'signs.group.activity':
    '{count, plural, one {Parece ser uma contagem} other {Parecem ser contagens}} de frequência ou atividade.',
  'signs.group.absences':
    '{count, plural, one {Parece ser uma contagem} other {Parecem ser contagens}} de faltas.',
  'signs.group.idle':
    '{count, plural, one {Parece ser um total ou dado} other {Parecem ser totais ou dados}} de perfil.',
  'signs.group.shown': '{count, plural, one {Parece ser um código.} other {Parecem ser códigos.}}',
  'signs.group.protected':
    '{count, plural, one {Parece ser um atributo protegido.} other {Parecem ser atributos protegidos.}}',
  'signs.taken':
    '{columns} {part, select, mark {{count, plural, one {foi lida como nota, a julgar pelo cabeçalho} other {foram lidas como notas, a julgar pelos cabeçalhos}}} other {{count, plural, one {foi lida como contagem} other {foram lidas como contagens}}, como o resto da série}}. Você pode mudar isso na lista de colunas, em Dados.',
  'signs.nothingToPredict':
    'Se o período não terminou, ainda não há o que prever, e a lista se baseia nas notas até agora.',
  'signs.source.counts': 'contagens de frequência ou atividade',
  'signs.stillRunning':
    'O período está em andamento: listar os alunos pelas notas e pela atividade até agora',
  'signs.nothingYet':
    'Estes arquivos ainda não têm notas nem atividade, então não há como ordenar os alunos. Adicione o log da disciplina ou um livro de notas com alguma nota.',
  'signs.source.marks': '{count, plural, one {# nota} other {# notas}}',
  'signs.study':
    'A lista ordena {students, plural, one {# aluno} other {# alunos}} usando {sources}. Nenhum período terminou, então nada é previsto e nada precisa de data.',
  'signs.aboutColumns': 'Toda nota das exportações conta, como posição na turma.',
  'signs.order': 'Os alunos são ordenados pela posição na turma em {signs}. Isto não é uma previsão.',
  'signs.inPlaceOfModel':
    'O modelo ainda não tem em que se basear, então esta lista segue os sinais das exportações de hoje.',
  'signs.allAlike':
    'Nada nos arquivos distingue um aluno de outro ainda, então ninguém é listado por sinais.',
  'signs.upToDate': 'A lista está atualizada.',
  'signs.term': 'Este período',
  'signs.lowMarksAreBest': 'Nota baixa é nota boa',
  'signs.notWithoutPast': 'É preciso um período encerrado com que aprender.',
  'signs.whoIsListed': 'Quem está na lista atual',
  'signs.listed': 'Na lista',
  'signs.shareListed': 'Proporção na lista',
  'signs.listedCaption': 'A linha tracejada é a proporção de todos os alunos que está na lista.',
  'signs.listedMore': 'A lista inclui {more} do grupo “{high}”, contra {less} do grupo “{low}”.',
  'signs.noClearGap': 'Nenhum grupo é claramente mais listado que outro.',
  'signs.tooFewToCompare': 'Os grupos são pequenos demais para dizer se um é mais listado que outro.',
  'signs.needOrUnfairness':
    'Estes alunos ainda não têm desfecho, então não dá para saber quem a lista deixa passar, nem se a diferença vem da necessidade ou da lista. Veja os fatos dos listados e confira de novo no fim do período.',
};
