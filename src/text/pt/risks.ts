export const risks = {
  'risks.shown':
    '{bound, select, over {mais de {risk}} under {menos de {risk}} about {cerca de {risk}} other {{risk}}}',
  'risks.anyRisk': 'Qualquer',
  'risks.orMore': '{risk} ou mais',
  'risks.band': 'Faixa de risco',
  'risks.cameTrue': 'Confirmou-se',
  'risks.modelSaid': 'Valor do próprio modelo',
  'risks.title': 'Quanto cada faixa de risco se confirmou nos alunos de teste',
  'risks.titleOfCohort': 'Quanto cada faixa de risco se confirmou em “{cohort}”, a última coorte testada',
  'risks.highest':
    'De {students, plural, one {# aluno} other {# alunos}} de teste na faixa mais alta, o risco se confirmou para {atRisk, number}: {share}.',
  'risks.highestOfCohort':
    'De {students, plural, one {# aluno} other {# alunos}} de “{cohort}” na faixa mais alta, o risco se confirmou para {atRisk, number}: {share}.',
  'risks.ranHigh':
    'Os riscos do modelo ficaram altos demais: os próximos de {said} se confirmaram em {share} dos casos. Os riscos exibidos foram ajustados a essa faixa.',
  'risks.ranLow':
    'Os riscos do modelo ficaram baixos demais: os próximos de {said} se confirmaram em {share} dos casos. Os riscos exibidos foram ajustados a essa faixa.',
  'risks.bounded':
    'A lista não dá risco abaixo de {least} nem acima de {most}, pois os alunos testados não sustentam mais que isso.',
  'risks.mayDiffer': 'Uma nova turma pode se sair melhor ou pior que eles.',
  'risks.allAlike':
    'Os alunos testados não mostram que riscos maiores se confirmem mais, então todos recebem cerca de {risk}, a taxa geral.',
  'risks.unchecked':
    'Poucos alunos aqui têm desfecho para conferir quanto estes riscos se confirmam. Em um novo ano, eles podem ficar altos ou baixos demais.',
  'risks.ofStudent': 'Risco: {risk}.',
  'risks.ofFailing': 'Risco de reprovação: {risk}.',
  'risks.inBand':
    'De {students, plural, one {# aluno} other {# alunos}} de teste na mesma faixa, o risco se confirmou para {atRisk, number}: {share}.',
  'risks.inBandOfCohort':
    'De {students, plural, one {# aluno} other {# alunos}} de “{cohort}” na mesma faixa, o risco se confirmou para {atRisk, number}: {share}.',
  'risks.joined': 'As faixas são unidas para que não se deduza nenhuma contagem abaixo de {minimum, number}.',
  'risks.tooFewToShow': 'Poucos alunos foram testados para mostrar quanto os riscos se confirmaram.',
  'risks.section': 'Quanto os riscos se confirmaram',
  'risks.column.bound': 'O risco é',
  'risks.column.boundValue':
    '{bound, select, over {maior que este} under {menor que este} about {próximo deste} other {}}',
  'risks.column.tested': 'Alunos testados na faixa',
  'risks.column.cameTrue': 'Proporção em que se confirmou',
  'risks.column.cameTrueFrom': 'Essa proporção, início do intervalo de 95%',
  'risks.column.cameTrueTo': 'Essa proporção, fim do intervalo de 95%',
  'risks.bandPart': '{name} (parte {place, number} de {count, number})',
};
