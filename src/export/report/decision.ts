import {
  countsOf,
  countsTable,
  decisionAnswer,
  hasSmallCounts,
  money,
  REMEDY_NAMES,
  valueChart,
  waitingSentence,
} from '../../charts/decision';
import { auditBlocks, shownTogether, verdictOf } from '../../charts/fairness';
import { remedyBlocks } from '../../charts/remedies';
import { atStage } from '../../charts/words';
import type { Audit } from '../../decide/audit';
import { valueOf } from '../../decide/list';
import { auditOf, compareRemedies } from '../../study/decision/audits';
import { contactList, type ContactList } from '../../study/decision/lists';
import { decisionSettings } from '../../study/decision/settings';
import type { Evidence } from '../../study/conduct';
import type { Study } from '../../study/runner';
import { expectedOf } from '../../study/students/listing';
import { listed, percent, quoted } from '../../text/format';
import type { Section, SectionSource } from './section';

function costSentence(list: ContactList, minimum: number): string {
  const { benefit, successRate, contactCost, currency } = list.settings;
  const { caught, flagged } = countsOf(list);
  const prices = `A contact is taken to cost ${money(contactCost, currency)} and to help ${percent(successRate)} of the at-risk students reached, each worth ${money(benefit, currency)}.`;
  if (!flagged || hasSmallCounts(list, minimum)) return prices;
  return `${prices} The tested list would cost ${money(flagged * contactCost, currency)}, and be worth ${money(valueOf(caught, flagged, list.settings), currency)} after that cost.`;
}

function advice(study: Study, evidence: Evidence, list: ContactList, audits: Audit[]): string[] {
  const unfair = audits
    .filter(({ lists }) => lists[0].verdicts.recall?.isClear)
    .map(({ label }) => quoted(label));
  const remedy = list.remedy === 'none' ? '' : `, with the remedy “${REMEDY_NAMES[list.remedy]}”`;
  return [
    expectedOf(study, evidence, list.run.spec)?.beatsBaseline
      ? `Draw up the list ${atStage(list.run.spec.stage)}${remedy}, and have a person look at each student before getting in touch.`
      : 'Do not ration help by this list: its predictions do not beat the baseline beyond noise.',
    ...(unfair.length
      ? [
          `The list misses some groups more by ${listed(unfair)}. Compare the remedies, or reach those groups in another way.`,
        ]
      : []),
    'Keep other routes to help open, and test the model again when the next outcomes are in.',
  ];
}

export const decisionSections: SectionSource = async ({ study, evidence, form, minimumCount }) => {
  const settings = decisionSettings(study, evidence);
  const list = await contactList(study, settings);
  const isTested = list.tested.length > 0;
  const own = isTested ? await auditOf(study, [list]) : [];
  const isFull = isTested && form !== 'summary';
  const plain =
    isFull && list.remedy !== 'none'
      ? await auditOf(study, [await contactList(study, settings, 'none')])
      : undefined;
  const remedies =
    isFull && settings.equalise && !study.roster.saved ? await compareRemedies(study, settings) : undefined;
  const shown = (some: Audit[]): Audit[] =>
    shownTogether(some, [...own, ...(plain ?? []), ...(remedies?.audits ?? [])]);
  const audits = shown(own);
  const answer = [
    decisionAnswer(study, list, minimumCount),
    isTested ? waitingSentence(list, minimumCount) : '',
  ].join(' ');
  const verdicts = audits.length
    ? { items: audits.map((audit) => verdictOf(study, audit, 0, minimumCount)) }
    : `No audit was made, because ${isTested ? 'no column is marked as protected' : 'these students have no outcomes yet'}.`;
  if (form === 'summary') {
    return [
      { title: 'Whom it reaches, and whom it misses', blocks: [answer, verdicts] },
      { title: 'What it costs', blocks: [costSentence(list, minimumCount)] },
      { title: 'What to do', blocks: [{ items: advice(study, evidence, list, audits) }] },
    ];
  }
  const figures =
    isTested && !hasSmallCounts(list, minimumCount)
      ? [{ table: countsTable(study, list) }, { chart: valueChart(list, minimumCount) }]
      : [];
  const sections: Section[] = [
    {
      title: 'Decision',
      terms: ['capacity', 'recall', 'precision'],
      blocks: [answer, costSentence(list, minimumCount), ...figures],
    },
  ];
  const blocksOf = (all: Audit[]): Section['blocks'] =>
    all.flatMap((audit) => [verdictOf(study, audit, 0, minimumCount), ...auditBlocks(audit, minimumCount)]);
  sections.push({
    title: 'Audit, with no remedy',
    terms: audits.length ? ['falsePositiveRate', 'equalisedOdds', 'impactRatio', 'bootstrap'] : [],
    blocks: audits.length ? blocksOf(shown(plain ?? own)) : [verdicts],
  });
  if (remedies)
    sections.push({
      title: 'Remedies compared',
      blocks: remedyBlocks({ ...remedies, audits: shown(remedies.audits) }, minimumCount),
    });
  if (plain)
    sections.push({
      title: `Audit, after the remedy: ${REMEDY_NAMES[list.remedy].toLowerCase()}`,
      blocks: blocksOf(audits),
    });
  return sections;
};
