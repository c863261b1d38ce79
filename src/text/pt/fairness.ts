export const fairness = {
  'fairness.noRemedy': 'Sem correção',
  'fairness.groupCutoffs': 'Um corte por grupo',
  'fairness.reduction': 'Novo treino com equidade',
  'fairness.tooFewToTell': 'Poucos para concluir',
  'fairness.gapsBetweenGroups': 'Diferenças entre grupos',
  'fairness.measure': 'Medida',
  'fairness.between': 'Entre',
  'fairness.recallGap': 'Diferença de sensibilidade, em pontos',
  'fairness.falsePositiveGap': 'Diferença de falsos positivos, em pontos',
  'fairness.equalisedOddsGapInPoints': 'Diferença de chances equalizadas, em pontos',
  'fairness.precisionGap': 'Diferença de precisão, em pontos',
  'fairness.flagRateGap': 'Diferença na taxa de sinalização, em pontos',
  'fairness.disparateImpactRatio': 'Razão de impacto desproporcional',
  'fairness.widening': 'Diferença de sinalização além da diferença nos desfechos, em pontos',
  'fairness.figuresHidden':
    'Os números por “{column}” estão ocultos, pois revelariam contagens abaixo de {minimum, number}. Eles aparecem na tela Equidade.',
  'fairness.riskGivenLessRealRate': 'Risco atribuído menos a taxa real',
  'fairness.recallBy': 'Sensibilidade por {column}',
  'fairness.tooFewIn': 'Poucos para concluir: {groups}.',
  'fairness.calibrationBy': 'Calibração por {column}',
  'fairness.calibrationCaption': 'À direita da linha, os riscos do grupo são, em média, altos demais.',
  'fairness.outcomeRate': 'Taxa do desfecho',
  'fairness.flagRate': 'Taxa de sinalização',
  'fairness.recall': 'Sensibilidade',
  'fairness.falsePositiveRate': 'Taxa de falsos positivos',
  'fairness.precision': 'Precisão',
  'fairness.listBy': 'A lista por {column}',
  'fairness.recallDifference': 'Sensibilidade: “{high}” menos “{low}”',
  'fairness.widestRecallGap': 'Maior diferença de sensibilidade',
  'fairness.missedMost': 'Menos alcançado',
  'fairness.gapByStage':
    'Diferença de sensibilidade por {spacing, select, week {semana} other {etapa}}, sem correção',
  'fairness.missedInTen':
    'A lista deixa passar {worse, plural, =1 {um} =2 {dois} =3 {três} =4 {quatro} =5 {cinco} =6 {seis} =7 {sete} =8 {oito} =9 {nove} other {#}} em cada dez alunos do grupo “{low}” que {outcome}, contra {better, plural, =1 {um} =2 {dois} =3 {três} =4 {quatro} =5 {cinco} =6 {seis} =7 {sete} =8 {oito} =9 {nove} other {#}} em cada dez do grupo “{high}”.',
  'fairness.missedShares':
    'A lista deixa passar {worse} dos alunos do grupo “{low}” que {outcome}, contra {better} do grupo “{high}”.',
  'fairness.oneGroup': 'Todos têm o mesmo valor em “{column}”, então não há grupos para comparar.',
  'fairness.tooFewGroups':
    'Por “{column}”, há poucos casos para concluir: menos de dois grupos têm {fewest, plural, one {# aluno} other {# alunos}} entre os que {outcome}.',
  'fairness.flaggedMore':
    'Entre quem não está em risco, o grupo “{high}” é sinalizado com mais frequência que o grupo “{low}”.',
  'fairness.understated':
    'Os riscos do grupo “{group}” estão subestimados: {risk} em média, para uma taxa real de {rate}.',
  'fairness.noClearGap': 'Por {columns}, nenhum grupo é claramente menos alcançado que outro.',
  'fairness.gapPossible': 'Isso não descarta que haja uma diferença.',
  'fairness.gapAllowed':
    'Os dados ainda admitem uma diferença de até {points, plural, one {# ponto} other {# pontos}}.',
  'fairness.missesMore':
    'Entre os alunos que {outcome}, a lista deixa passar mais os do grupo “{low}” que os do grupo “{high}”.',
  'fairness.widens':
    'A lista {side, select, above {amplia} below {reduz} other {não amplia nem reduz claramente}} a diferença que já existe nos desfechos.',
  'fairness.recallGapBy': 'Diferença de sensibilidade por {column}, em pontos',
  'fairness.remediesAtSameSizeOfList': 'Correções, com o mesmo tamanho de lista',
  'fairness.changeInRecallInPoints': 'Variação da sensibilidade, em pontos',
  'fairness.changeInPrecisionInPoints': 'Variação da precisão, em pontos',
  'fairness.moneyGainedOrLost': 'Ganho ou perda financeira',
  'fairness.recallUnderEachRemedy': 'Sensibilidade com cada correção',
  'fairness.remedy': 'Correção',
  'fairness.remediesNote':
    'Um corte por grupo usa “{column}” no momento da decisão, o que algumas leis proíbem. O novo treino (gradiente exponenciado) só precisa dela no treino, a menos que você a tenha tornado preditora. As variações são pareadas, aluno a aluno, com a lista sem correção.',
  'fairness.figureAndInterval': 'Valor (intervalo)',
  'fairness.measureAndInterval': 'Medida (intervalo)',
  'fairness.about': 'cerca de {figure}',
  'fairness.changeInGap': 'Variação da diferença entre “{high}” e “{low}”, em pontos',
  'fairness.footnote':
    'As taxas de sinalização são informadas, mas não definem a conclusão: grupos com desfechos diferentes devem ser sinalizados em taxas diferentes. {comparisons, plural, =0 {Os intervalos são de 95%.} =1 {Os intervalos são de 95%.} other {Os intervalos de cada grupo são de 95%. Os das diferenças, como a conclusão, levam em conta # comparações.}}',
  'fairness.approximate':
    'Menos de {minimum, number} alunos foram contatados sem necessidade. Para ocultar essa contagem, a sensibilidade é calculada pelo número de listados, com possível erro de menos de {minimum, number} alunos.',
  'fairness.nearlyAll':
    'Quase todos os que estavam em risco são do grupo “{group}”, então a sensibilidade dele fica perto da geral, cerca de {recall}.',
  'fairness.remedyUsed':
    'A lista usa a correção “{remedy}”, para obter {aim, select, odds {chances equalizadas} other {sensibilidade igual}} por “{column}”.',
  'fairness.moved':
    '{count, plural, =0 {Ela não põe nem tira ninguém da lista.} one {Ela põe # aluno na lista, no lugar de outro.} other {Ela põe # alunos na lista, no lugar de outros tantos.}}',
  'fairness.whoMoved': 'Quem entrou e quem saiu',
  'fairness.movedOn': 'Entrou na lista',
  'fairness.movedOff': 'Saiu da lista',
  'fairness.movedColumn': 'Efeito de “{remedy}”, por “{column}”',
  'fairness.remedyBy':
    '{remedy}, para obter {aim, select, odds {chances equalizadas} other {sensibilidade igual}} por “{column}”',
  'fairness.group': 'Grupo',
  'fairness.allGroups': 'Quem a lista alcança em cada grupo',
  'fairness.allGroupsCaption':
    'A linha tracejada é a proporção entre todos os alunos. Cada grupo tem seu intervalo de 95%.',
  'fairness.allGroupsColours':
    'Colunas com diferença clara aparecem em cor, com o grupo menos alcançado em laranja.',
  'fairness.groupsLeftOut':
    '{count, plural, one {# grupo é pequeno} other {# grupos são pequenos}} demais para concluir.',
  'fairness.reachedOf': 'Alcança {caught, number} de {atRisk, number} em risco',
  'fairness.everyone': 'Todos os alunos',
  'fairness.untested':
    'Não é possível auditar quem esta lista deixa passar, pois ela não foi testada com alunos anteriores.',
  'fairness.listedInEachGroup': 'Proporção de cada grupo na lista',
  'fairness.listedColours':
    'Colunas com diferença clara aparecem em cor, com o grupo mais listado em laranja.',
};
