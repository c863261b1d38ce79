export const formula = {
  'formula.gives':
    'Este modelo linear dá {kind, select, mark {a nota prevista} other {o risco calibrado}}, com o que se sabia na etapa “{stage}”.',
  'formula.fittedOn': 'Foi ajustado com {count, plural, one {# aluno} other {# alunos}} com desfecho.',
  'formula.fittedOnCohorts':
    'Foi ajustado com {count, plural, one {# aluno} other {# alunos}} com desfecho, de {cohorts}.',
  'formula.weighted': 'As coortes mais recentes pesam mais.',
  'formula.isAnotherModel':
    'Não é o mesmo modelo que gera a lista de alunos: os números e a ordem podem diferir, e os testes da lista não valem para ele.',
  'formula.isStudentData':
    'Guarde-o como guarda dados de alunos. Os números são exatos, e quem tiver as outras colunas desses alunos pode deduzir desfechos: numa turma pequena, todos. Para compartilhar um modelo, use “Salvar modelo”.',
  'formula.fillsPlainly':
    'Não é possível escrever “{strategy}” assim, então os valores em branco recebem a média ou o nível mais comum.',
  'formula.withoutRows':
    'O que é calculado de um log de atividade ou de uma tabela de notas datadas não pode ser escrito para uma só linha, então este modelo é ajustado sem isso.',
  'formula.withoutPlaces':
    'A posição do aluno na turma não pode ser escrita para uma só linha, então este modelo é ajustado sem ela.',
  'formula.aboutSql':
    'Lê uma tabela chamada “{table}” com as células do seu arquivo, como texto ou como números e datas. Uma porcentagem é 93% ou 93, não 0.93. A falta de uma coluna gera erro.',
  'formula.aboutSheet':
    'Copie as colunas do arquivo para uma planilha na ordem indicada, com os cabeçalhos. Cole cada fórmula na sua célula e preencha para baixo. Um cabeçalho errado ou ausente gera #N/D. As funções estão com os nomes em inglês.',
  'formula.columns': 'Precisa destas colunas, em qualquer ordem: {columns}.',
  'formula.heading': 'Cabeçalho em {cell}: {name}',
  'formula.partIn': 'Parte da soma, em {cell}:',
  'formula.resultIn': 'O resultado, em {cell}:',
  'formula.inNoFile':
    'Não é possível escrever a fórmula, pois nenhuma linha dos arquivos contém {columns}. O Earlymark calcula essas colunas a partir do histórico do aluno ou de várias linhas. Deixe-as de fora em “Escolher” ou escolha uma etapa anterior a elas.',
  'formula.converted':
    'Não é possível escrever a fórmula, pois o Earlymark converteu as células de {columns} em horas ou em proporção dos pontos. Use números simples no arquivo ou deixe-as de fora em “Escolher”.',
  'formula.cohortInNoFile':
    'Não é possível escrever a fórmula, pois algumas coortes não podiam ter {columns}, e nenhuma coluna dos arquivos indica a coorte de cada linha. Adicione essa coluna ou desmarque essas coortes em “Lacunas”.',
  'formula.irregular':
    'Não é possível escrever a fórmula, pois outro programa poderia ler errado as células de {columns}. Use datas como 2025-09-30 ou um arquivo xlsx, e números sem comentários ao lado.',
  'formula.laterCells':
    'Não é possível escrever a fórmula, pois algumas células de {columns} vieram depois da etapa “{stage}”. O modelo as trata como em branco, e uma fórmula as leria. Escolha uma etapa posterior ou deixe-as de fora em “Escolher”.',
  'formula.somePercentages':
    'Não é possível escrever a fórmula de planilha, pois só algumas células de “{column}” têm o sinal de porcentagem, e a planilha guarda 93% como 0,93. Padronize-as ou use SQL.',
  'formula.mergedLevels':
    'Não é possível escrever a fórmula de planilha, pois “{column}” tem níveis que a planilha lê como o mesmo número, como 01 e 1. Una-os em “Dicionário” ou use SQL.',
  'formula.tooLong':
    'Não é possível escrever a fórmula de planilha, pois uma variável exige mais que os {most, number} caracteres aceitos pelo Excel. Una alguns níveis em “Dicionário” ou use SQL.',
  'formula.tooDeep':
    'Não é possível escrever a consulta para este banco de dados, que só aninha {most, number} níveis de condições. Encadeie menos colunas derivadas.',
  'formula.language.sqlServer': 'SQL para SQL Server, usado pelo Slate',
  'formula.language.postgres': 'SQL para PostgreSQL',
  'formula.language.sqlite': 'SQL para SQLite',
  'formula.language.spreadsheet': 'Fórmula de planilha',
  'formula.writeItAs': 'Escrever como',
  'formula.fitting': 'Ajustando o modelo',
  'formula.theModel': 'O modelo',
  'formula.hidden': 'O texto cita células dos seus arquivos. Desmarque “Ocultar nomes” para vê-lo.',
  'formula.download': 'Baixar o modelo como texto',
  'formula.besideList':
    '{kind, select, mark {Notas previstas} other {Riscos}} de alguns alunos, para conferir a fórmula',
  'formula.student': 'ID do aluno',
  'formula.byFormula': 'Por esta fórmula',
  'formula.onList': 'Na lista',
  'formula.listStage': 'Etapa da lista',
};
