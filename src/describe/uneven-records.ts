import type { Change } from '../recipe/paths';
import { message } from '../text/message';
import { isRunning } from '../roster/settings';
import type { Inquiry } from './inquiry';
import type { Choice } from './question';
import type { OpenTerm } from './term';

export const leavingTermOut = (position: number, term: string): Choice => ({
  label: message('ask.leaveTermOut', { term }),
  changes: [[['terms', position], undefined]],
});

/** A term without the log that others have would teach that doing nothing is normal. */
export function askAboutUnevenRecords(inquiry: Inquiry, terms: OpenTerm[]): void {
  if (inquiry.takesProposals) return;
  for (const role of ['activity', 'marks'] as const) {
    const entriesIn = ({ entries }: OpenTerm): OpenTerm['entries'] =>
      entries.filter((entry) => entry.role === role);
    const draftOf = ({ report }: OpenTerm): Inquiry['draft']['terms'][0] =>
      inquiry.draft.terms[report.position];
    // Early in a running term, nothing may have been marked.
    const lacking = terms.find(
      (term) => !entriesIn(term).length && (role === 'activity' || !isRunning(draftOf(term))),
    );
    const others = terms
      .flatMap((term) => entriesIn(term).toSorted((a, b) => a.place - b.place))
      .filter(({ isImplied, cells }) => !isImplied || cells?.timeColumn);
    if (!lacking || !others.length) continue;
    const term = draftOf(lacking).name;
    // Later places go first, so that the earlier ones stay where they are.
    const withoutThem = others
      .toReversed()
      .map(({ path, isImplied }): Change => (isImplied ? [[...path, 'dated'], null] : [path, undefined]));
    return inquiry.ask({
      kind: 'unevenRecords',
      text: message('ask.unevenRecords', { role, term }),
      evidence: [message('ask.unevenWhy'), ...(lacking === terms.at(-1) ? [message('ask.addMissing')] : [])],
      choices: [
        { label: message('ask.useNone', { role }), changes: withoutThem },
        leavingTermOut(lacking.report.position, term),
      ],
      holdsUp: true,
    });
  }
}
