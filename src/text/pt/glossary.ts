export const glossary = {
  'glossary.baseline': 'Linha de base',
  'glossary.baselineMeaning': 'O que se obteria sem modelo: dar a cada aluno a média dos alunos anteriores.',
  'glossary.heldOut': 'Aluno de teste',
  'glossary.heldOutMeaning':
    'Aluno cuja previsão vem de um modelo treinado sem ele. Todas as medidas de acerto vêm de alunos de teste.',
  'glossary.fold': 'Partição',
  'glossary.foldMeaning':
    'Os alunos são distribuídos em grupos chamados partições. Uma de cada vez é separada para teste e prevista por um modelo treinado com as outras (validação cruzada).',
  'glossary.interval': 'Intervalo de 95%',
  'glossary.intervalMeaning':
    'A faixa de valores que os dados não permitem descartar. Com poucos alunos, é larga. Considera quais alunos foram testados, mas não mudanças na disciplina.',
  'glossary.tied': 'Empate',
  'glossary.tiedMeaning':
    'Dois métodos empatam quando a diferença entre eles, aluno a aluno, é tão pequena que pode ser acaso.',
  'glossary.featureSet': 'Conjunto de atributos',
  'glossary.featureSetMeaning':
    'Uma forma de transformar o log de atividade em números com que um método possa aprender.',
  'glossary.mae': 'EAM',
  'glossary.maeMeaning':
    'Erro absoluto médio: a distância média entre a nota prevista e a real. Quanto menor, melhor.',
  'glossary.rmse': 'REQM',
  'glossary.rmseMeaning':
    'Raiz do erro quadrático médio: como o erro médio, mas os erros grandes pesam mais. Quanto menor, melhor.',
  'glossary.r2': 'R²',
  'glossary.r2Meaning':
    'A parte das diferenças entre as notas que as previsões explicam. 1 é perfeito, e 0 ou menos não supera a média.',
  'glossary.roc': 'AUC ROC',
  'glossary.rocMeaning':
    'A probabilidade de um aluno em risco ficar à frente de um fora de risco na ordenação. {half, number} é cara ou coroa, e 1 é perfeito.',
  'glossary.pr': 'AUC PR',
  'glossary.prMeaning':
    'A proporção da lista que está mesmo em risco, na média de listas de todos os tamanhos. Uma lista aleatória obtém a proporção geral de alunos em risco.',
  'glossary.brier': 'Escore de Brier',
  'glossary.brierMeaning':
    'A média do quadrado da diferença entre o risco e o que aconteceu. Quanto menor, melhor.',
  'glossary.recall': 'Sensibilidade',
  'glossary.recallMeaning': 'Dos alunos que estavam em risco, a proporção que está na lista.',
  'glossary.precision': 'Precisão',
  'glossary.precisionMeaning': 'Dos alunos da lista, a proporção que estava em risco.',
  'glossary.falsePositiveRate': 'Taxa de falsos positivos',
  'glossary.falsePositiveRateMeaning': 'Dos alunos que não estavam em risco, a proporção que está na lista.',
  'glossary.calibration': 'Calibração',
  'glossary.calibrationMeaning':
    'Os riscos são calibrados quando correspondem à realidade: dos alunos com 30%, cerca de três em dez se revelam em risco.',
  'glossary.importance': 'Importância por permutação',
  'glossary.importanceMeaning':
    'O quanto as previsões de teste pioram quando uma variável é embaralhada entre os alunos. Mostra em que o modelo se apoia, não o que causa o desfecho.',
  'glossary.capacity': 'Capacidade',
  'glossary.capacityMeaning':
    'Quantos alunos sua equipe consegue contatar. A lista a preenche, sem nunca ultrapassá-la.',
  'glossary.equalisedOdds': 'Chances equalizadas',
  'glossary.equalisedOddsMeaning':
    'Os grupos têm a mesma sensibilidade e a mesma taxa de falsos positivos. A diferença mostrada é a maior das duas.',
  'glossary.impactRatio': 'Razão de impacto desproporcional',
  'glossary.impactRatioMeaning':
    'A menor taxa de sinalização entre os grupos, dividida pela maior. Não considera quem estava mesmo em risco.',
  'glossary.bootstrap': 'Reamostragem (bootstrap)',
  'glossary.bootstrapMeaning':
    'Recalcular um número em muitas cópias reponderadas dos alunos, para ver o quanto ele pode variar ao acaso.',
  'glossary.conformal': 'Intervalo de 90% da nota',
  'glossary.conformalMeaning':
    'Faixa que conteve nove em cada dez notas de alunos de teste com previsão parecida (intervalo conforme). Pode ser maior de um lado.',
  'glossary.shap': 'Valor SHAP',
  'glossary.shapMeaning':
    'A parcela de uma variável na distância entre a previsão de um aluno e a de um aluno típico. A soma das parcelas é exata.',
  'glossary.logOdds': 'Logito',
  'glossary.logOddsMeaning':
    'Escala de risco em que os efeitos se somam. 0 indica chances iguais, e somar {sevenTenths, number} dobra a chance.',
  'glossary.leak': 'Vazamento',
  'glossary.leakMeaning':
    'Coluna preenchida depois do desfecho, e que por isso o revela. Faz o modelo parecer perfeito no teste e falhar na prática.',
  'glossary.twins': 'Quase cópias',
  'glossary.twinsMeaning':
    'Alunos com registros quase idênticos. Se um entra no treino e o outro no teste, o modelo já viu a resposta.',
  'glossary.pValue': 'Valor-p',
  'glossary.pValueMeaning':
    'Com que frequência o acaso, sozinho, daria uma relação tão forte. O ajustado considera o número de variáveis testadas (taxa de falsas descobertas).',
  'glossary.effectSize': 'Tamanho do efeito',
  'glossary.effectSizeMeaning':
    'A força de uma relação, seja qual for o número de alunos: cerca de {tenth, number} é pequeno, {threeTenths, number} é médio e {half, number} é grande ({fifth, number}, {half, number} e {fourFifths, number} para d).',
  'glossary.information': 'Informação mútua',
  'glossary.informationMeaning':
    'O quanto uma variável informa sobre o desfecho, em bits, seja qual for a forma da relação.',
  'glossary.inflation': 'Inflação da variância',
  'glossary.inflationMeaning':
    'O quanto um coeficiente fica mais incerto porque outras preditoras dizem o mesmo. Acima de 5 é alta.',
  'glossary.components': 'Componentes principais',
  'glossary.componentsMeaning':
    'Combinações das colunas, ordenadas pela parcela da variação que cada uma carrega.',
  'glossary.oddsRatio': 'Razão de chances',
  'glossary.oddsRatioMeaning':
    'Por quanto uma unidade a mais, ou aquele nível, multiplica a chance do desfecho, mantidas as outras variáveis.',
  'glossary.lasso': 'Lasso',
  'glossary.lassoMeaning': 'Regressão penalizada pelo tamanho dos coeficientes, o que zera os menos úteis.',
  'glossary.bic': 'AIC e BIC',
  'glossary.bicMeaning':
    'Medidas de ajuste com uma penalidade por parâmetro. O BIC penaliza mais e escolhe modelos menores.',
  'glossary.backTest': 'Teste retrospectivo',
  'glossary.backTestMeaning': 'Treinar com coortes anteriores e prever a seguinte, como teria sido na época.',
  'glossary.network': 'Rede bayesiana',
  'glossary.networkMeaning':
    'Grafo em que as probabilidades de cada variável dependem das que apontam para ela. Um arco é uma ligação, não uma causa.',
  'glossary.blanket': 'Cobertura de Markov',
  'glossary.blanketMeaning':
    'As variáveis que, uma vez conhecidas, não deixam às outras nada a acrescentar sobre o desfecho.',
  'glossary.mixture': 'Mistura gaussiana',
  'glossary.mixtureMeaning':
    'Forma de agrupar que dá a cada aluno uma probabilidade de pertencer a cada agrupamento.',
};
