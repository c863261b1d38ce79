export const courses = {
  'courses.proposed':
    '“{column}” indica a disciplina, pois ajuda a distinguir as linhas de um mesmo aluno e não indica período.',
  'courses.isOutcome': '“{name}” é o desfecho.',
  'courses.column': 'Coluna da disciplina',
  'courses.columnHelp':
    'Com várias disciplinas no estudo, cada aluno é comparado com os próprios colegas, e os resultados saem por disciplina.',
  'courses.sharedWithoutPlaces':
    'O modelo salvo não usa a posição na turma em colunas e atividade, pois ela depende de quem já tinha saído.',
  'courses.testedAt':
    '{stage}: o modelo funciona mal em {count, plural, one {# disciplina} other {# disciplinas}}.',
  'courses.warning.noBetter':
    'Em {courses}, o modelo não superou a média {count, plural, one {da própria disciplina} other {de cada disciplina}}. Não confie na ordem desses alunos.',
  'courses.warning.tooHigh':
    'Em {courses}, {outcome, select, mark {as notas previstas ficaram claramente acima das obtidas} other {os riscos foram claramente superestimados, e a lista pode incluir alunos demais dali}}.',
  'courses.warning.tooLow':
    'Em {courses}, {outcome, select, mark {as notas previstas ficaram claramente abaixo das obtidas} other {os riscos foram claramente subestimados, e a lista pode deixar passar alunos dali}}.',
  'courses.warning.noHistory':
    '{courses} {count, plural, one {tem} other {têm}} alunos atuais, mas nenhum anterior com que aprender. As previsões se apoiam em outras disciplinas e não foram testadas.',
  'courses.title': 'Resultados por disciplina',
  'courses.checking': 'Verificando cada disciplina',
  'courses.answer':
    'O modelo superou claramente a média da própria disciplina em {better, number} de {count, plural, one {# disciplina} other {# disciplinas}}.',
  'courses.tooFew':
    '{count, plural, one {# disciplina tem} other {# disciplinas têm}} poucos alunos testados para o cálculo: são necessários {outcome, select, mark {{students, number}, com notas diferentes} other {{students, number}, com {eitherWay, number} de cada desfecho}}.',
  'courses.hidden':
    '{count, plural, one {# disciplina fica} other {# disciplinas ficam}} de fora, para que não se deduza nenhuma contagem abaixo de {minimum, number}.',
  'courses.course': 'Disciplina',
  'courses.ownAverage': 'Com a própria média',
  'courses.errorRemoved': 'Redução do erro, ante a média da disciplina',
  'courses.meanRisk': 'Risco médio atribuído',
  'courses.meanPredicted': 'Nota média prevista',
  'courses.warning': 'Aviso',
  'courses.fault.noBetter': 'Não supera a média.',
  'courses.fault.tooHigh': 'Previsões altas demais.',
  'courses.fault.tooLow': 'Previsões baixas demais.',
  'courses.fault.noHistory': 'Sem alunos anteriores.',
  'courses.tableTitle': 'Todas as disciplinas',
  'courses.figureTitle': '{stage}: desempenho em cada disciplina',
  'courses.figureCaption':
    'Alunos de teste, com intervalos de 95%. A linha tracejada é o que a média da disciplina conseguiria. Disciplinas com aviso estão em laranja.',
  'courses.inOrder': '{count, number} disciplinas, do pior desempenho ao melhor',
  'courses.worstTitle': 'As {count, number} disciplinas em que o modelo vai pior',
  'courses.levelTitle': 'Previsto e real, por disciplina',
  'courses.levelCaption': 'Na linha tracejada, a previsão acertou na média. Pontos maiores têm mais alunos.',
};
