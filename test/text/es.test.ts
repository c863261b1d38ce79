// The replies are model-written.
import { describe, expect, test } from 'vitest';
import { checkForStudent } from '../../src/explain/note-checker';
import { judgeReplies } from '../../src/outreach/messages/replies';
import { letters } from '../../src/text/es/letters';
import { inLocale } from '../../src/text/locale';

const MISSING = 'Aún no tengo tu calificación en {{missingWork}}.';
const ASK = '¿Podrías responderme y contarme cómo vas?';

const reply = (facts, ask = ASK) => `Asunto: ¿Cómo va todo?

Hola, {{firstName}}:

${facts} A veces las cosas se acumulan, y con gusto te ayudo a encontrar la manera de avanzar a tu ritmo.

${ask}

Un saludo,
{{senderName}}`;

const faults = (text, pattern) =>
  inLocale('es', () => judgeReplies(text, [pattern], [])).refused.flatMap(({ reasons }) =>
    reasons.map(({ id }) => id),
  );

describe('the checker in Spanish', () => {
  test.each([
    ['missing', MISSING],
    ['silent', 'Hace {{silence}} que no te veo por el aula virtual, y quería saber si estás bien.'],
    ['marked', 'Vi que obtuviste {{lowMark}} en {{lowMarkWork}}. El primer paso es hablarlo con calma.'],
    ['payment', 'Puede que haya algo pendiente con los pagos de tu matrícula.'],
    ['improved', '¡Enhorabuena! Últimamente has mejorado, y tu esfuerzo se nota.'],
  ])('accepts a good reply for %s', (pattern, facts) => {
    expect(faults(reply(facts), pattern)).toEqual([]);
  });

  test.each([
    ['messages.tells.risk', 'Estás en riesgo.'],
    ['messages.tells.prediction', 'Es probable que repruebes.'],
    ['messages.tells.rank', 'Vas por debajo de la media.'],
    ['messages.tells.personal', 'Al ser extranjera, cuesta más.'],
    ['notes.hasNumber', 'Son tres tareas.'],
    ['notes.hasScore', 'Vi el puntaje.'],
    ['notes.hasPersonal', 'No estás solo.'],
    ['messages.reply.link', 'Todo está en www.example.edu.'],
    ['messages.reply.date', 'Estaré el miércoles.'],
    ['messages.reply.threat', 'Habrá consecuencias.'],
    ['messages.reply.outlook', 'Todavía puedes aprobar.'],
    ['messages.reply.others', 'A muchos estudiantes les pasa.'],
    ['messages.reply.placeholder', 'Estoy en [lugar].'],
    ['messages.reply.invented', 'Te doy una prórroga.'],
    ['messages.reply.invented', 'Además, has faltado mucho.'],
    ['messages.reply.invented', 'Me lo dijo tu hermano.'],
    ['messages.reply.wrongWay', '¡Sigue así!'],
    ['messages.reply.severalAsks', 'Entrégala cuando puedas.'],
  ])('refuses with %s: %s', (fault, sentence) => {
    expect(faults(reply(`${MISSING} ${sentence}`), 'missing')).toContain(fault);
  });

  test('refuses a reply that omits the lack, the reason or the request', () => {
    expect(faults(reply('Ya vi {{missingWork}}.'), 'missing')).toContain('messages.reply.noLack');
    expect(faults(reply('Quería saludarte.'), 'payment')).toContain('messages.reply.unsaid');
    expect(faults(reply(MISSING, 'Eso es todo por ahora.'), 'missing')).toContain('messages.reply.noAsk');
  });

  test('passes the shipped letters', () => {
    const shipped = Object.entries(letters).filter(([id]) => /^letters\..*\.(subject|body)$/.test(id));
    expect(shipped).toHaveLength(12);
    for (const [, text] of shipped)
      expect(inLocale('es', () => checkForStudent(text.replace(/\{\w+\}/g, '…'), [], []))).toEqual([]);
  });
});
