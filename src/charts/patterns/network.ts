import { arcsOf, markovBlanket, MISSING } from '../../networks/network';
import { ARC_RESAMPLES, FREE_SEARCHES, type Link, type Rival } from '../../study/patterns/compare';
import { matching, type Beliefs, type FittedNetwork } from '../../study/patterns/network';
import type { Node } from '../../study/patterns/nodes';
import type { Study } from '../../study/runner';
import { counted, listed, percent, quoted, whole } from '../../text/format';
import { estimateCells, estimateColumn, type DataTable } from '../../text/table';
import type { Block } from '../block';
import type { Chart } from '../chart';
import { shareColumn, STUDENTS } from '../columns';
import { axisOf, barChart, guide, layered } from '../forms';
import { outcomeWords } from '../words';

export const NOT_CAUSES =
  'Arcs are not causes. A line with no head is one whose direction the data cannot tell.';

const names = ({ nodes }: FittedNetwork, variables: number[], most = 6): string =>
  listed(
    variables.map((variable) => quoted(nodes[variable].label)),
    most,
  );

export function blanketSentence(fitted: FittedNetwork): string {
  const blanket = markovBlanket(fitted.network.parents, fitted.outcome);
  if (!blanket.length)
    return 'The outcome is tied to nothing in this network: no variable tells enough about it to earn an arc.';
  const rest = fitted.nodes.length - 1 - blanket.length;
  return `The outcome is tied directly to ${names(fitted, blanket)}.${rest ? ` Once ${blanket.length > 1 ? 'these are' : 'that is'} known, the other ${rest > 1 ? `${whole(rest)} variables tell` : 'variable tells'} nothing more in this network.` : ''}`;
}

export function evidenceSentence(
  study: Study,
  fitted: FittedNetwork,
  { observed, priors, now }: Beliefs,
): string {
  const { nodes, outcome } = fitted;
  const given = nodes.flatMap(({ label, levels }, variable) =>
    observed[variable] === MISSING ? [] : [`${quoted(label)} is ${levels[observed[variable]]}`],
  );
  if (!given.length)
    return `Of all students, ${percent(priors[outcome][1])} ${outcomeWords(study)}. Click a value to see the students who have it.`;
  const { students, atRisk } = matching(fitted, observed);
  const real = `${counted(students, 'real student matches', 'real students match')}${students < 20 ? ', so this rests on the network’s assumptions more than on them' : ''}`;
  if (observed[outcome] !== MISSING) return `The bars describe students for whom ${listed(given)}. ${real}.`;
  return `Among students for whom ${listed(given)}, ${percent(now[outcome][1])} ${outcomeWords(study)}, against ${percent(priors[outcome][1])} of all. ${real}${students >= 20 ? `, and ${whole(atRisk)} of them did` : ''}.`;
}

/** Less than this would be shown as 0.000, and may be no more than rounding error. */
const LEAST_BITS = 0.0005;

export function informationBlocks({ nodes, outcome }: FittedNetwork, { information }: Beliefs): Block[] {
  const rows = nodes
    .map(({ label }, variable) => ({ label, bits: information[variable] }))
    .filter(({ bits }, variable) => variable !== outcome && bits >= LEAST_BITS)
    .sort((a, b) => b.bits - a.bits)
    .slice(0, 10);
  const chart = barChart(
    {
      title: 'What would tell most about the outcome',
      columns: [
        { key: 'label', label: 'Variable' },
        { key: 'bits', label: 'Information (bits)', digits: 3 },
      ],
      rows,
    },
    'label',
    'bits',
  );
  return rows.length ? [{ chart }] : [];
}

export function arcsTable({ nodes, network, undirected }: FittedNetwork): DataTable {
  const open = new Set(undirected.map(String));
  return {
    title: 'Arcs',
    columns: [
      { key: 'from', label: 'From' },
      { key: 'to', label: 'To' },
      { key: 'isDirected', label: 'Direction is settled' },
    ],
    rows: arcsOf(network.parents).map((arc) => ({
      from: nodes[arc[0]].label,
      to: nodes[arc[1]].label,
      isDirected: !open.has(String(arc)),
    })),
  };
}

/** The parents' levels for one run of a table. */
export function parentLevels({ nodes, network }: FittedNetwork, variable: number, run: number): number[] {
  const counts = network.parents[variable].map((parent) => nodes[parent].levels.length);
  return counts.map((count, i) => Math.floor(run / counts.slice(i + 1).reduce((a, b) => a * b, 1)) % count);
}

export function probabilityTable(fitted: FittedNetwork, variable: number): DataTable {
  const { nodes, network } = fitted;
  const [{ label, levels }, parents, table] = [
    nodes[variable],
    network.parents[variable],
    network.tables[variable],
  ];
  return {
    title: `Probabilities of ${label}`,
    columns: [
      ...parents.map((parent, i) => ({ key: `p${i}`, label: nodes[parent].label })),
      ...levels.map((level, k) => ({ key: `l${k}`, label: level, digits: 1, percent: true })),
    ],
    rows: Array.from({ length: table.length / levels.length }, (_, run) =>
      Object.fromEntries([
        ...parentLevels(fitted, variable, run).map((level, i) => [`p${i}`, nodes[parents[i]].levels[level]]),
        ...levels.map((_, k) => [`l${k}`, table[run * levels.length + k]]),
      ]),
    ),
  };
}

export function cutsChart(
  { label, cuts = [] }: Node,
  bars: { from: number; to: number; students: number }[],
): Chart {
  const table = {
    title: `Cut points of ${label}`,
    columns: [{ key: 'from', label, digits: 2 }, { key: 'to', label: 'Up to', digits: 2 }, STUDENTS],
    rows: bars,
  };
  const encoding = {
    x: axisOf(table, 'from', { bin: 'binned', scale: { zero: false } }),
    x2: { field: 'to' },
    y: axisOf(table, 'students'),
  };
  return layered(table, [{ mark: { type: 'bar', opacity: 0.6 }, encoding }], {
    over: cuts.flatMap((cut) => guide('x', cut, String(cut))),
    height: 160,
  });
}

export function rivalBlocks({ rivals, baseRate }: { rivals: Rival[]; baseRate: number }): Block[] {
  const leaders = rivals
    .filter(({ fit }) => fit && !(fit.shortfall.lower > 0))
    .sort((a, b) => b.fit!.total - a.fit!.total)
    .map(({ name }) => name);
  const columns = [
    { key: 'name', label: 'Structure or method' },
    { key: 'total', label: 'Log probability', digits: 0 },
    shareColumn('accuracy', 'Accuracy'),
    estimateColumn('roc', 'ROC AUC', 3),
    estimateColumn('pr', 'PR AUC', 3),
  ];
  const rows = rivals.map(({ name, fit, figures }) => ({
    name,
    total: fit?.total,
    marked: leaders.includes(name),
    accuracy: figures.accuracy.estimate,
    ...estimateCells('roc', figures.roc),
    ...estimateCells('pr', figures.pr),
  }));
  return [
    leaders.length > 1
      ? `${listed(leaders)} are tied as the best description of held-out students.`
      : `${leaders[0]} describes held-out students best.`,
    { table: { title: 'Structures on the same folds and cut points', columns, rows } },
    `Log probability is summed over held-out students; nearer zero is better. Flagging no one has an accuracy of ${percent(1 - baseRate, 1)}. Networks may use protected columns, which the other methods do not unless you allow it.`,
  ];
}

const STRONG = 0.85;

export function linkBlocks(fitted: FittedNetwork, links: Link[]): Block[] {
  const variables = [...Array(fitted.outcome + 1).keys()];
  const pair = ({ ends }: Link): string => ends.map((end) => fitted.nodes[end].label).join(' – ');
  const agreed = links.filter(({ searches }) => searches === FREE_SEARCHES.length);
  const groups = links
    .filter(({ strength, ends }) => strength >= STRONG && !ends.includes(fitted.outcome))
    .reduce((sets: number[][], { ends }) => {
      const touched = sets.filter((set) => ends.some((end) => set.includes(end)));
      return [...sets.filter((set) => !touched.includes(set)), [...new Set([...touched.flat(), ...ends])]];
    }, []);
  const loose = variables.filter(
    (variable) => !links.some(({ ends, strength }) => strength >= 0.5 && ends.includes(variable)),
  );
  const items = [
    agreed.length
      ? `K2, hill climbing, tabu search and PC agree on ${counted(agreed.length, 'link')}: ${listed(agreed.map(pair).map(quoted), 4)}.`
      : 'There is no link on which K2, hill climbing, tabu search and PC all agree.',
    ...(groups.length
      ? groups.slice(0, 5).map((group) => `${names(fitted, group)} are closely tied.`)
      : ['No variables are closely tied to each other.']),
    loose.length
      ? `${names(fitted, loose)} ${loose.length > 1 ? 'are' : 'is'} tied to nothing.`
      : 'Every variable is tied to at least one other.',
  ];
  const columns = [
    { key: 'link', label: 'Link' },
    { key: 'strength', label: `Found in ${ARC_RESAMPLES} resamples`, digits: 0, percent: true },
    { key: 'searches', label: `Searches that find it, of ${FREE_SEARCHES.length}`, digits: 0 },
  ];
  return [
    { items },
    {
      table: {
        title: 'The strength of each link',
        columns,
        rows: links
          .filter(({ strength, searches }) => strength >= 0.3 || searches > 1)
          .map((link) => ({ link: pair(link), strength: link.strength, searches: link.searches })),
      },
    },
  ];
}
