export const group = {
  'group.named': '{reason} {columns}',
  'group.leaving':
    '{count, plural, other {Parece ser o dia da saída. Indica quem já tinha saído e nunca entra na previsão.}}',
  'group.cohort': 'Parece ser a coorte, que nunca entra na previsão. A partir da mais antiga: {order}.',
  'group.contacted':
    '{count, plural, other {Parece indicar quem foi contatado. Vai para “Ajudou?” e nunca entra na previsão.}}',
  'group.outreach':
    '{count, plural, one {Parece tratar de busca ativa ou de um experimento, por isso fica retida.} other {Parecem tratar de busca ativa ou de um experimento, por isso ficam retidas.}}',
  'group.runs':
    '{count, plural, one {Indica um período ou ano, que será outro para os próximos alunos, por isso fica retida.} other {Indicam períodos ou anos, que serão outros para os próximos alunos, por isso ficam retidas.}}',
  'group.protected':
    '{count, plural, one {Parece ser um atributo protegido. É auditada e não entra na previsão.} other {Parecem ser atributos protegidos. São auditadas e não entram na previsão.}}',
  'group.shown':
    '{count, plural, one {Parece indicar alguém da equipe. Aparece na lista e não entra na previsão.} other {Parecem indicar pessoas da equipe. Aparecem na lista e não entram na previsão.}}',
  'group.serial':
    '{count, plural, one {É diferente para cada aluno, como um ID, por isso fica retida.} other {São diferentes para cada aluno, como IDs, por isso ficam retidas.}}',
  'group.dated':
    '{count, plural, one {O nome diz quando ficou conhecida.} other {Os nomes dizem quando ficaram conhecidas.}}',
  'group.decisive':
    '{count, plural, one {Quase determina o desfecho, então pode ter sido preenchida depois. Fica retida.} other {Cada uma quase determina o desfecho, então pode ter sido preenchida depois. Ficam retidas.}}',
  'group.background':
    '{count, plural, one {Parece ser um dado de perfil, conhecido} other {Parecem ser dados de perfil, conhecidos}} desde o início.',
  'group.totals':
    '{count, plural, one {Parece ser um total do período ou a situação mais recente do cadastro, por isso fica retida.} other {Parecem ser totais do período ou a situação mais recente do cadastro, por isso ficam retidas.}}',
  'group.results':
    '{count, plural, one {Parece ser um resultado. Fica retida até você dizer quando ele saiu.} other {Parecem ser resultados. Ficam retidas até você dizer quando eles saíram.}}',
  'group.numbers':
    'Nada mostra quando estes números ficaram conhecidos, por isso {count, plural, one {a coluna fica retida} other {as colunas ficam retidas}}.',
  'group.categories':
    'Nada mostra quando {count, plural, one {esta categoria ficou conhecida, por isso fica retida} other {estas categorias ficaram conhecidas, por isso ficam retidas}}.',
  'group.byTerm':
    '{count, plural, one {Muda} other {Mudam}} de um período para outro. Cada valor é usado depois que seu período termina.',
  'group.ofRow':
    '{count, plural, one {É do mesmo período que o desfecho, por isso fica retida} other {São do mesmo período que o desfecho, por isso ficam retidas}}. Os valores de períodos anteriores são usados.',
  'group.courses':
    '{count, plural, other {Há disciplinas demais para aprender cada uma pelo nome. Usa-se o desempenho dos alunos na disciplina em períodos anteriores.}}',
  'group.late':
    '{count, plural, one {Parece ter sido preenchida ou alterada após o ingresso, por isso fica retida.} other {Parecem ter sido preenchidas ou alteradas após o ingresso, por isso ficam retidas.}}',
  'group.unchanging':
    '{count, plural, one {Nunca muda para um aluno, então parece ser um dado de perfil. Retenha-a se foi preenchida depois.} other {Nunca mudam para um aluno, então parecem ser dados de perfil. Retenha as que foram preenchidas depois.}}',
  'group.codes':
    'Em “{column}”, {codes} {count, plural, one {está longe de todos os outros valores e é lido} other {estão longe de todos os outros valores e são lidos}} como em branco.',
};
