export const stepReport = {
  'stepReport.ready': 'O relatório está pronto em duas versões. Nenhuma contém registros de alunos.',
  'stepReport.notRun': 'Execute o estudo para gerar o relatório. Você já pode salvar a receita e o projeto.',
  'stepReport.aboutProject': 'Tudo, inclusive os resultados.',
  'stepReport.holdsStudentData': 'Contém dados de alunos.',
  'stepReport.keepSafe': 'Guarde-o com o mesmo cuidado que as exportações.',
  'stepReport.theReport': 'O relatório',
  'stepReport.downloadSummary': 'Baixar resumo',
  'stepReport.downloadModelCard': 'Baixar ficha do modelo',
  'stepReport.hideCountsUnder': 'Ocultar contagens abaixo de',
  'stepReport.aboutFiles': 'Cada um é um arquivo HTML. Abra e imprima para obter um PDF.',
  'stepReport.saveYourWork': 'Salve seu trabalho',
  'stepReport.saveRecipe': 'Salvar receita',
  'stepReport.aboutRecipe':
    'Só as configurações. Pode ser compartilhada. Solte-a com os mesmos arquivos para repetir o estudo.',
  'stepReport.saveProjectWithData': 'Salvar projeto com dados',
  'stepReport.aboutSummary':
    'Para gestores: quem a lista alcança e deixa passar, quanto custa e o que fazer.',
  'stepReport.aboutModelCard':
    'O registro técnico: salvaguardas, dados, validação, métodos, auditoria, limitações e receita.',
  'stepReport.statements': 'Quem responde por isso',
  'stepReport.aboutStatements':
    'Os dois relatórios citam a instituição e o responsável. A ficha do modelo traz o resto, que um comitê de ética vai perguntar. Seu texto fica no projeto e na receita, nunca em um modelo compartilhado.',
  'stepReport.preview': 'Prévia',
  'stepReport.summary': 'Resumo',
  'stepReport.modelCard': 'Ficha do modelo',
  'stepReport.writing': 'Gerando o relatório',
  'stepReport.previewOf': 'Prévia: {report}',
};
