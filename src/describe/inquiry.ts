import type { Table } from '../read/table';
import { withChanges, type Change, type Path } from '../recipe/paths';
import type { SettingKind } from '../recipe/set-aside';
import { named } from '../roster/columns';
import type { History } from '../roster/history-settings';
import type { ByHand } from '../roster/person';
import type { TableSettings } from '../roster/resolved';
import type { DataDraft } from '../roster/settings';
import { message, type Message } from '../text/message';
import type { Question } from './question';
import type { FileReport, Reading } from './reading';

/** What a model from a file asks of the term that it is to score. Its settings are in the draft already. */
export interface ModelNeeds {
  resources: string[];
  usesActivity: boolean;
  /** The columns by which its own study was narrowed, and the values kept. */
  where?: Record<string, string[]>;
}

/** What one week's exports showed of a term's marks, from the project's record. */
export interface Sighting {
  term: number;
  /** How far they reached: in days of term, by their last date, and by the date of the gradebook's download. */
  days?: number;
  until?: string;
  downloaded?: string;
  /** The columns in which most of the class had a mark. */
  marked: string[];
  hasUnmarked: boolean;
  /** Set unless it had a gradebook that has been replaced since. */
  isOpen?: boolean;
}

/** One look at the files: what was given, and the reading so far. */
export class Inquiry {
  readonly reading: Reading = {
    files: [],
    terms: [],
    columns: [],
    proposals: [],
    questions: [],
    setAside: [],
    notes: [],
  };
  readonly reports = new Map<TableSettings, FileReport>();

  /** Those opened, with a history as the table that it comes to. */
  tables: Table[];

  constructor(
    readonly opened: Table[],
    /** As given, and then with the likeliest answer to each question that holds the study up. */
    public draft: DataDraft,
    readonly byHand: ByHand,
    readonly model?: ModelNeeds,
    readonly sightings: Sighting[] = [],
  ) {
    this.tables = opened;
  }

  get history(): History | undefined {
    return this.reading.history;
  }

  get takesProposals(): boolean {
    return !!this.draft.takeProposals;
  }

  get asksAboutColumns(): boolean {
    return !this.model && this.draft.otherColumns?.knownFrom === undefined;
  }

  /** A second look at the same files and draft, of which nothing is reported. */
  aside(): Inquiry {
    const other = new Inquiry(this.tables, this.draft, this.byHand, this.model);
    other.reading.columns = this.reading.columns.map((report) => ({ ...report }));
    return other;
  }

  assume(changes: Change[]): void {
    this.draft = withChanges(this.draft, changes);
  }

  propose(path: Path, evidence: Message): void {
    this.reading.proposals.push({ path, evidence });
  }

  /** @param meanwhile What the reading goes by until there is an answer. */
  ask(question: Question, meanwhile = question.choices[0]?.changes ?? []): void {
    this.reading.questions.push(question);
    if (question.holdsUp) this.assume(meanwhile);
  }

  note(note: Message): void {
    this.reading.notes.push(note);
  }

  setAside(setting: SettingKind, path: Path, cause: Message): void {
    this.reading.setAside.push({ setting, path, cause });
  }

  /** The column that a setting names. Where there is none, the setting is set aside. */
  columnFor<Named extends { name: string }>(
    setting: SettingKind,
    path: Path,
    columns: Named[],
    name: string | null | undefined,
  ): Named | undefined {
    if (!name) return undefined;
    const column = named(columns, name);
    if (!column) this.setAside(setting, path, message('aside.noColumn', { name }));
    return column;
  }
}
