export const guides = {
  'guides.moodle': 'Moodle',
  'guides.moodle.activity':
    'Atividade: no curso, Relatórios → Logs → Obter estes logs; depois, “Baixar dados da tabela como” CSV.',
  'guides.moodle.marks':
    'Notas: Notas → Exportar → Arquivo de texto ou Planilha Excel. Marque Porcentagem e desmarque “Excluir usuários suspensos”.',
  'guides.moodle.completion':
    'Conclusão, se você a acompanha: Relatórios → Conclusão de atividades → Download em formato de planilha.',
  'guides.canvas': 'Canvas',
  'guides.canvas.marks':
    'Notas: Notas → menu da coluna Nome do aluno → mostrar matrículas inativas e concluídas; depois, Exportar → Exportar todo o boletim de notas.',
  'guides.canvas.activity':
    'Atividade: Nova Análise → Relatórios → Atividade do curso → Executar relatório. Ele só cobre as últimas semanas, então baixe-o com frequência e adicione todos os arquivos.',
  'guides.canvas.access': 'O relatório de acesso, se a sua instituição o oferece, fica em Pessoas.',
  'guides.blackboard': 'Blackboard',
  'guides.blackboard.original': 'Original: Centro de Notas completo → Trabalhar off-line → Fazer download.',
  'guides.blackboard.ultra': 'Ultra: Boletim de notas → Baixar boletim de notas → Boletim de notas completo.',
  'guides.brightspace': 'Brightspace',
  'guides.brightspace.marks':
    'Notas: Notas → Inserir notas → Exportar. Escolha a nota em pontos e inclua a nota final calculada.',
  'guides.brightspace.activity':
    'Atividade: peça a um administrador os conjuntos Acesso ao curso, filtrado pela sua disciplina, e Usuários, do Hub de Dados. Adicione os dois.',
  'guides.gradescope': 'Gradescope',
  'guides.gradescope.marks': 'Nos menus em inglês: Assignments → Download Grades → CSV.',
  'guides.openEdx': 'Open edX',
  'guides.openEdx.marks': 'Instrutor → Download de dados → Gerar relatório de notas.',
  'guides.classroom': 'Google Sala de Aula',
  'guides.classroom.marks':
    'Atividades → qualquer atividade → Trabalhos dos estudantes → menu de configurações → Fazer o download de todas as notas como CSV.',
  'guides.studentSystem': 'Um sistema acadêmico',
  'guides.studentSystem.table':
    'Qualquer tabela com uma linha por aluno, uma coluna que diga o que aconteceu com ele e, se houver vários anos, uma coluna de coorte.',
};
