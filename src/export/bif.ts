import { parentLevels } from '../charts/patterns/network';
import type { FittedNetwork } from '../study/jobs/patterns/network';
import type { Node } from '../study/jobs/patterns/nodes';
import type { Text } from '../text/message';
import { worded } from '../text/say';

const SIGNS: Record<string, string> = {
  '<': 'lt',
  '>': 'gt',
  '<=': 'le',
  '>=': 'ge',
  '≤': 'le',
  '≥': 'ge',
  '+': 'plus',
};
/** bnlearn cuts a variable's name short at a dot or a hyphen, but takes them in a level. */
const UNFIT = { variable: /\W+/g, level: /[^\w.-]+/g };

/** BIF has no quoting, so a name keeps only letters, digits and a few marks, and stays distinct. */
function identifiers(names: Text[], unfit: RegExp): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const plain =
      worded(name)
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .replace(/[<>]=?|[≤≥+]/g, (sign) => ` ${SIGNS[sign]} `)
        .replaceAll('−', '-')
        .replace(unfit, '_')
        .replace(/^_|_$/g, '') || 'x';
    const base = plain.replace(/network|variable|probability|property|table|type|discrete|default/g, (word) =>
      word.toUpperCase(),
    );
    let own = base;
    for (let copy = 2; taken.has(own); copy++) own = `${base}_${copy}`;
    taken.add(own);
    return own;
  });
}

/** Keeps the real names, of which nothing may be left in another script. */
const comment = ({ label, levels }: Node): string =>
  `// ${worded(label)}: ${levels.map(worded).join('; ')}`.replace(/\s+/g, ' ');

/** The network in the Bayesian Interchange Format, as bnlearn's `read.bif` takes it. */
export function bifText(fitted: FittedNetwork): string {
  const { parents, tables } = fitted.network;
  const names = identifiers(
    fitted.nodes.map(({ label }) => label),
    UNFIT.variable,
  );
  const levels = fitted.nodes.map((node) => identifiers(node.levels, UNFIT.level));
  const variables = names.map(
    (name, variable) =>
      `${comment(fitted.nodes[variable])}\nvariable ${name} {\n  type discrete [ ${levels[variable].length} ] { ${levels[variable].join(', ')} };\n}`,
  );
  const probabilities = names.map((name, variable) => {
    const [own, count] = [parents[variable], levels[variable].length];
    const lines = Array.from({ length: tables[variable].length / count }, (_, run) => {
      const given = parentLevels(fitted, variable, run).map((level, i) => levels[own[i]][level]);
      return `  ${own.length ? `(${given.join(', ')})` : 'table'} ${tables[variable].subarray(run * count, (run + 1) * count).join(', ')};`;
    });
    return `probability ( ${name}${own.length ? ` | ${own.map((parent) => names[parent]).join(', ')}` : ''} ) {\n${lines.join('\n')}\n}`;
  });
  return ['network earlymark {\n}', ...variables, ...probabilities, ''].join('\n');
}
