// The replies here are model-written.
import { expect, test } from 'vitest';
import { checkForStudent, checkGenerated } from '../../src/explain/note-checker';
import { judgeReplies } from '../../src/outreach/messages/replies';
import { fr } from '../../src/text/fr/language';
import { inLocale } from '../../src/text/locale';

const inFrench = (work) => inLocale('fr-FR', work);
const reply = (middle, ask = 'Pourriez-vous me dire où vous en êtes ?') =>
  `Objet\u00a0: Pour prendre de vos nouvelles\n\nBonjour {{firstName}},\n\n${middle} Je vous écris simplement pour savoir comment vous allez, et je vous aiderai volontiers si vous le souhaitez.\n\n${ask}\n\nBien cordialement,\n{{senderName}}`;
const faults = (text, pattern = 'missing') =>
  inFrench(() =>
    judgeReplies(text, [pattern], []).refused.flatMap(({ reasons }) => reasons.map(({ id }) => id)),
  );

const MISSING = 'Je n’ai pas encore de note à votre nom pour {{missingWork}}.';

test.each([
  ['missing', MISSING],
  ['silent', 'Je n’ai pas vu de visite de votre part sur l’espace du cours depuis {{silence}}.'],
  [
    'marked',
    'Vous avez obtenu {{lowMark}} pour {{lowMarkWork}}, et nous pouvons reprendre cela tous les deux.',
  ],
  ['absent', 'J’ai remarqué votre absence à quelques séances, et j’espère que tout va bien.'],
  ['payment', 'Il reste peut-être un point à régler concernant vos frais de scolarité.'],
  ['improved', 'Bravo pour vos progrès de ces derniers temps : vos efforts portent leurs fruits.'],
])('a good reply about %s passes', (pattern, middle) => {
  expect(faults(reply(middle), pattern)).toEqual([]);
});

test.each([
  ['messages.tells.risk', 'Vous risquez de perdre pied.'],
  ['messages.tells.prediction', 'Vos chances de réussir diminuent.'],
  ['messages.tells.rank', 'Vous êtes en dessous de la moyenne.'],
  ['messages.tells.personal', 'En tant qu’étudiante étrangère, ce n’est pas simple.'],
  ['notes.hasNumber', 'Il en manque trois.'],
  ['notes.hasScore', 'Le score est bas.'],
  ['notes.hasPersonal', 'Courage, madame.'],
  ['messages.reply.link', 'Tout est sur universite.fr désormais.'],
  ['messages.reply.date', 'Je serai là vendredi.'],
  ['messages.reply.threat', 'Il y aura des sanctions.'],
  ['messages.reply.outlook', 'À ce rythme, ce sera difficile.'],
  ['messages.reply.others', 'Des camarades peuvent aider.'],
  ['messages.reply.placeholder', 'Je suis libre [créneau].'],
  ['messages.reply.invented', 'Je vous accorde un délai supplémentaire.'],
  ['messages.reply.invented', 'Je pense à votre famille.'],
  ['messages.reply.invented', 'Vous avez manqué plusieurs séances.'],
  ['messages.reply.wrongWay', 'Bravo, continuez ainsi.'],
  ['messages.reply.severalAsks', 'Pensez à déposer le travail.'],
])('%s refuses “%s”', (id, sentence) => {
  expect(faults(reply(`${MISSING} ${sentence}`))).toContain(id);
});

test('a reply must give its reason, say what is lacking, and ask for something', () => {
  expect(faults(reply(MISSING), 'missing-payment')).toContain('messages.reply.unsaid');
  expect(faults(reply('J’ai bien reçu {{missingWork}}.'))).toContain('messages.reply.noLack');
  expect(faults(reply(MISSING, 'Je vous souhaite une bonne continuation.'))).toContain(
    'messages.reply.noAsk',
  );
});

test('the shipped letters and suggested actions pass', () => {
  const entries = (ids) => Object.entries(fr.catalogue).filter(([id]) => ids.test(id));
  const [letters, actions] = [entries(/^letters\..*\.(subject|body)$/), entries(/^notes\..*Action$/)];
  expect([letters.length, actions.length]).not.toContain(0);
  for (const [id, text] of letters)
    expect(
      inFrench(() => checkForStudent(text, [], [])),
      id,
    ).toEqual([]);
  for (const [id, text] of actions)
    expect(
      inFrench(() => checkGenerated(text, text, [])),
      id,
    ).toEqual([]);
});
