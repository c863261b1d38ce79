import { matchColumn } from '../../src/build/term';
import { matchOf } from '../../src/describe/unmatched';
import { withAnswer, withEdit, withRecipeAccepted } from '../../src/project/changes';
import { NO_INPUTS } from '../../src/project/inputs';
import { projectOf } from '../../src/project/save';
import { withoutTables } from '../../src/project/terms';
import { withContacts } from '../../src/results/contacts';
import { noteAt, withNote } from '../../src/roster/notes';
import { projectFile } from '../../src/saved/project';
import { host } from './study';

/** A user at work. Each action does to the inputs what the page's does, and reads them again. */
export class Session {
  host = host();
  history = [];
  refusals = [];
  /** The reading, the roster and the readiness. */
  data;

  static async of(files = {}, options = {}) {
    const session = new Session();
    session.data = await session.host.read(NO_INPUTS);
    await session.drop(files, options);
    return session;
  }

  /** The same, with the likeliest answer to each question. */
  static async ready(files, edits = {}) {
    const session = await Session.of(files);
    await session.edit(edits);
    await session.answerAll();
    return session;
  }

  get inputs() {
    const { inputs, status } = this.data;
    return inputs.recipeFile && status === 'ready' ? withRecipeAccepted(inputs) : inputs;
  }

  async change(change) {
    const next = change(this.inputs);
    this.history.push(this.data.inputs);
    this.data = await this.host.read(next);
  }

  async drop(files, options) {
    const before = this.inputs;
    const { inputs, refusals, drop } = await this.host.drop(before, files, options);
    this.refusals = refusals;
    if (inputs !== before) await this.change(() => inputs);
    return drop;
  }

  edit = (changes) => this.change((inputs) => withEdit(inputs, changes, this.data.setAside));
  answer = (choice) => this.change((inputs) => withAnswer(inputs, choice));
  set = (path, value) => this.answer({ changes: [[path, value]] });
  remove = (...tables) => this.change((inputs) => withoutTables(inputs, tables));

  async answerAll() {
    while (this.data.status === 'asks') await this.answer(this.data.questions[0].choices[0]);
  }

  async undo() {
    if (this.history.length) this.data = await this.host.read(this.history.pop());
  }

  note = (row, text) =>
    this.change((inputs) => ({ ...inputs, notes: withNote(inputs.notes, this.data.roster, row, text) }));

  contact = (row, given) => {
    const details = { date: '2031-03-03', by: 'Ana', how: 'email', text: '', ...given };
    return this.change((inputs) => withContacts(inputs, this.data, [{ row, details }]));
  };

  /** Says that someone who is unmatched in a file is the student at a place in its term. */
  async match(report, who, student) {
    const { id, students } = this.data.terms.find(({ position }) => position === report.term);
    const about = { term: id, column: matchColumn(report.settings.id), who };
    await this.answer({ changes: [], match: matchOf(about, students, student) });
  }

  /** The label of each row that has a note, with the note. */
  notes() {
    const { roster, inputs } = this.data;
    const all = roster.ids.map((id, row) => [id, noteAt(inputs.notes, roster, row)]);
    return Object.fromEntries(all.filter(([, text]) => text));
  }

  async saved(results) {
    const recipe = this.data.status === 'ready' ? this.data.recipe : undefined;
    const project = await projectOf({ inputs: this.inputs, recipe, results, tried: [] });
    return new File([await projectFile(project)], 'a.project.earlymark');
  }

  async reopened() {
    return Session.of([await this.saved()]);
  }
}
