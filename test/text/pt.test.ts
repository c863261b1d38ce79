// The replies are model-written.
import { expect, test } from 'vitest';
import { checkForStudent } from '../../src/explain/note-checker';
import { judgeReplies } from '../../src/outreach/messages/replies';
import { inLocale } from '../../src/text/locale';
import { letters } from '../../src/text/pt/letters';

const HELP = 'As coisas se acumulam por muitos motivos, e estou à disposição para ajudar no que for preciso.';
const ASK = 'Você pode me responder contando como estão as coisas?';
const MISSING = 'Vi que ainda não tenho sua nota em {{missingWork}}.';

function faults(pattern: string, text: string, ending = ASK) {
  const reply = `Assunto: Como você está?\n\nOlá, {{firstName}}!\n\n${text} ${HELP}\n\n${ending}\n\nUm abraço,\n{{senderName}}`;
  const { refused } = inLocale('pt', () => judgeReplies(reply, [pattern], []));
  return refused.flatMap(({ reasons }) => reasons.map(({ id }) => id));
}

const told = (text: string) => inLocale('pt', () => checkForStudent(text, [], [])).map(({ id }) => id);

test.each([
  ['missing', MISSING],
  ['silent', 'Notei que você não acessa o ambiente virtual há {{silence}} e queria saber se está tudo bem.'],
  ['marked', 'Vi que você tirou {{lowMark}} em {{lowMarkWork}}. Uma nota não define sua capacidade.'],
  ['absent', 'Senti sua falta em algumas aulas e espero que esteja tudo bem.'],
  ['late', 'Vi que você entregou {{lateWork}} depois do prazo. Agradeço pelo seu esforço.'],
  ['payment', 'Pode haver algo a resolver nas suas mensalidades, e conversar é um bom primeiro passo.'],
  ['improved', 'Parabéns! Dá para ver sua evolução, e fico feliz com ela.'],
])('a good reply for %s passes', (pattern, text) => expect(faults(pattern, text)).toEqual([]));

test.each([
  ['notes.hasNumber', 'Já são três semanas.'],
  ['notes.hasScore', 'Sua pontuação mudou.'],
  ['notes.hasPersonal', 'Você não está sozinha.'],
  ['messages.tells.risk', 'Você está em risco.'],
  ['messages.tells.prediction', 'Você provavelmente será reprovado.'],
  ['messages.tells.rank', 'Você está abaixo da média.'],
  ['messages.tells.personal', 'Isso é comum na sua idade.'],
  ['messages.reply.link', 'Está em www.example.edu.'],
  ['messages.reply.date', 'Estarei aqui amanhã.'],
  ['messages.reply.threat', 'Haverá consequências.'],
  ['messages.reply.outlook', 'Ainda dá para concluir a disciplina.'],
  ['messages.reply.others', 'Muitos alunos vivem isso.'],
  ['messages.reply.placeholder', 'Fico em [local].'],
  ['messages.reply.invented', 'O prazo foi prorrogado.'],
  ['messages.reply.invented', 'Você faltou às aulas.'],
  ['messages.reply.invented', 'Espero que sua família esteja bem.'],
  ['messages.reply.wrongWay', 'Parabéns pelo empenho.'],
  ['messages.reply.severalAsks', 'Por favor, entregue o que puder.'],
])('%s: %s', (id, text) => expect(faults('missing', `${MISSING} ${text}`)).toContain(id));

test('a reply must give its reason, the right way round, and ask for something', () => {
  expect(faults('missing', 'Gostei de ler {{missingWork}}.')).toContain('messages.reply.noLack');
  expect(faults('payment', 'Espero que esteja tudo bem por aí.')).toContain('messages.reply.unsaid');
  expect(faults('missing', MISSING, 'Desejo a você uma ótima semana.')).toContain('messages.reply.noAsk');
});

test('the letters, and a teacher’s everyday words, tell a student nothing that they must not', () => {
  const shipped = Object.entries(letters).filter(([id]) => id.startsWith('letters.'));
  expect(shipped.length).toBeGreaterThan(10);
  expect(shipped.flatMap(([, text]) => told(text))).toEqual([]);
  expect(told('A prova está prevista para maio. Se tiver a chance de passar na minha sala, venha.')).toEqual(
    [],
  );
});
