export const stepHistory = {
  'stepHistory.title': 'Alunos ao longo do tempo',
  'stepHistory.rowIsTerm': 'Cada linha é um aluno, por “{student}”, em um período, por {term}.',
  'stepHistory.rowIsCourseInTerm':
    'Cada linha é um aluno, por “{student}”, em uma disciplina, por {course}, em um período, por {term}.',
  'stepHistory.rowIsCourse': 'Cada linha é um aluno, por “{student}”, em uma disciplina, por {course}.',
  'stepHistory.readAsHistory': 'Ler como registros com uma linha por aluno e período, ou disciplina',
  'stepHistory.terms':
    '{count, plural, one {# período} other {# períodos}}{optional, plural, =0 {} one {, # opcional} other {, # opcionais}}',
  'stepHistory.optional': 'Períodos opcionais, como os de verão: não cursar não é sair',
  'stepHistory.isUnderWay': '“{term}” está em andamento, e seus resultados não são usados',
  'stepHistory.changeResults': 'Perguntar de novo quais notas aprovam',
  'stepHistory.horizon': 'Em até',
  'stepHistory.finalStatus': 'Qualquer momento: a situação final',
  'stepHistory.breaks': 'Períodos de pausa aceitos',
  'stepHistory.firstMonth': 'O primeiro ingresso do ano é em',
  'stepHistory.month': '{month, date, month}',
  'stepHistory.asOf': 'Os registros vão até',
  'stepHistory.finished.nobody': 'Considera-se que ninguém concluiu.',
  'stepHistory.finished.after': 'Considera-se que o aluno concluiu após {span}.',
  'stepHistory.finished.byFilled': 'O aluno concluiu quando “{column}” está preenchida.',
  'stepHistory.finished.byValue': 'O aluno concluiu quando “{column}” é {values}.',
  'stepHistory.changeFinishing': 'Perguntar de novo como um aluno conclui',
  'stepHistory.infersLeaving': 'Contar a saída após a última atividade ou resultado',
  'stepHistory.retention': 'Ainda matriculados, por coorte',
  'stepHistory.retentionCaption':
    'Cada linha é uma coorte, e a mais recente com um segundo período aparece em cor. A linha cai tanto com quem conclui quanto com quem sai.',
  'stepHistory.cohort': 'Coorte',
  'stepHistory.sinceEntry':
    '{unit, select, year {Anos} semester {Semestres} other {Períodos}} desde o ingresso',
  'stepHistory.enrolled': 'Proporção matriculada',
  'stepHistory.completed': 'Já cursou',
  'stepHistory.ownStage': 'A etapa mais recente de cada aluno',
  'stepHistory.orderOnly':
    'Alguns alunos têm posição na ordem, mas não porcentagem, pois os registros não mostram quando saíram outros com o mesmo tempo de curso.',
};
