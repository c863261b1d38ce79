// What the headers and values of an office's own record of outreach mean.
import { hasAny, isFalse, isNo, isTrue, isYes } from './words';

export const isContacted = hasAny(
  `contacted outreach nudged contactad[oa] contatad[oa] contactee? contattat[oa] kontaktiert gecontacteerd`,
);
const isDraw = hasAny(
  `lottery drawn randomi[sz]* treated treatment (?:control|trial|study)_(?:group|arm) sorte[oi]* sortead[oa]
   tirage losverfahren loting`,
);
const isHelp = hasAny(
  `intervention* intervencion intervencao contacts contact_(?:attempts?|made|count|date) (?:last|first)_contact`,
);
export const isOfOutreach = (header: string): boolean =>
  isContacted(header) || isDraw(header) || isHelp(header);

const CONTROLS = `untreated control comparison wait_list* holdout`;
const isControl = hasAny(CONTROLS);
const isDenied = hasAny(`not non no never uncontacted ${CONTROLS}`);
const isAffirmed = hasAny(`x drawn selected treated treatment intervention contacted reached`);

/** 1 for a yes, 0 for a no, and NaN for anything else. */
function answerIn(value: string): number {
  if (/^-\d/.test(value)) return NaN;
  if (isNo(value) || isFalse(value) || isDenied(value) || /^[✗✘❌☐]/u.test(value)) return 0;
  return isYes(value) || isTrue(value) || isAffirmed(value) || /^[✓✔☑✅]/u.test(value) ? 1 : NaN;
}

/** For each of a column's values. The one group beside a control is the one that was helped, whatever its name. */
export function answersIn(values: string[]): number[] {
  const isTrial = values.length === 2 && values.some(isControl);
  return values.map(answerIn).map((answer) => (isTrial && Number.isNaN(answer) ? 1 : answer));
}
