// The settings that name columns, stages and arcs, less those whose subject the roster lacks.
import { keyOfPart, MOST_PARTS, partsBy } from '../decide/parts';
import { PRICES } from '../decide/settings';
import type { NetworkSettings } from '../networks/settings';
import { named } from '../roster/columns';
import { holdsStage, stagesOffered } from '../roster/reached';
import type { Roster } from '../roster/roster';
import { message, type Message } from '../text/message';
import { tidy } from '../text/spelling';
import type { FillSettings, VariableSettings } from '../variables/settings';
import { whyNoCohort } from './cohort-names';
import type { Path } from './paths';
import type { Draft } from './schema';
import type { SetAside, SettingKind } from './set-aside';

type Decision = NonNullable<Draft['decision']>;
type Arc = [string, string];

/** Sifts one kind of setting. Each of its methods gives what stays, and enters the rest in `setAside`. */
class Sieve {
  constructor(
    private readonly setting: SettingKind,
    private readonly setAside: SetAside[],
    private readonly has: (name: string) => boolean,
  ) {}

  drop(path: Path, cause: Message): undefined {
    this.setAside.push({ setting: this.setting, path, cause });
    return undefined;
  }

  name(path: Path, name?: string): string | undefined {
    return !name || this.has(name) ? name : this.drop(path, message('aside.noColumn', { name }));
  }

  names(path: Path, names?: string[]): string[] | undefined {
    return names?.filter((name, place) => this.name([...path, place], name));
  }

  keys<Value>(path: Path, record?: Record<string, Value>): Record<string, Value> | undefined {
    return (
      record &&
      Object.fromEntries(Object.entries(record).filter(([name]) => this.name([...path, name], name)))
    );
  }

  stage(path: Path, { stages }: Roster, stage?: number): number | undefined {
    if (stage === undefined || stages.some(({ number }) => number === stage)) return stage;
    return this.drop(path, message('aside.noStage', { stage }));
  }
}

function isVariableOf({ variables }: Roster): (name: string) => boolean {
  const names = new Set(variables.map(({ name }) => name));
  return (name) => names.has(name);
}

export function variablesInForce(
  given: VariableSettings,
  roster: Roster,
  setAside: SetAside[],
): VariableSettings {
  const isVariable = isVariableOf(roster);
  const items = new Set(roster.marks?.items.map(({ name }) => name));
  const sieve = new Sieve('variables', setAside, isVariable);
  const guarded = new Sieve('variables', setAside, (name) => isVariable(name) || items.has(tidy(name)));
  const filling = (path: Path, own: FillSettings): FillSettings => ({
    ...own,
    within: sieve.name([...path, 'within'], own.within),
  });
  const noCohort = whyNoCohort(given.leaveOut, roster.cohorts?.column, roster.cohorts?.names);
  const columns = sieve.keys(['variables', 'columns'], given.columns);
  const fillings = Object.entries(columns ?? {}).map(([name, own]) => [
    name,
    filling(['variables', 'columns', name], own),
  ]);
  return {
    ...given,
    ...filling(['variables'], given),
    columns: columns && Object.fromEntries(fillings),
    leaveOut: noCohort ? sieve.drop(['variables', 'leaveOut'], noCohort) : given.leaveOut,
    forceIn: sieve.names(['variables', 'forceIn'], given.forceIn),
    knownInTime: guarded.names(['variables', 'knownInTime'], given.knownInTime),
  };
}

/** A remedy is for one column, so it goes with that column, and is not turned on another. */
function remedyInForce(
  { equalise, remedy }: Decision,
  roster: Roster,
  setAside: SetAside[],
  isByModel: boolean,
): Decision {
  // A model's reduction needs no column of groups.
  if (!equalise || (isByModel && remedy !== 'group-cutoffs')) return { equalise, remedy };
  const column = named(roster.variables, equalise);
  if (column?.isProtected) return { equalise: column.name, remedy };
  const cause = message(column ? 'aside.notProtected' : 'aside.noColumn', { name: equalise });
  setAside.push({ setting: 'remedy', path: ['decision', 'equalise'], cause });
  return { equalise: undefined, remedy: 'none' };
}

function crossedInForce({ crossed }: Decision, roster: Roster, setAside: SetAside[]): Decision['crossed'] {
  if (!crossed || crossed[0] === crossed[1]) return undefined;
  const name = crossed.find((each) => !named(roster.variables, each)?.isProtected);
  if (name === undefined) return crossed;
  const cause = message(named(roster.variables, name) ? 'aside.notProtected' : 'aside.noColumn', { name });
  setAside.push({ setting: 'crossed', path: ['decision', 'crossed'], cause });
  return undefined;
}

function cutoffInForce(given: Decision, setAside: SetAside[]): Decision['cutoff'] {
  if (given.cutoff !== 'value' || PRICES.every((price) => given[price] !== undefined)) return given.cutoff;
  setAside.push({ setting: 'cutoff', path: ['decision', 'cutoff'], cause: message('aside.noPrices') });
  return undefined;
}

function splitInForce({ split }: Decision, roster: Roster, setAside: SetAside[]): Decision['split'] {
  if (!split) return undefined;
  const parts = partsBy(roster, split.column);
  if (typeof parts === 'string') {
    const cause = message(`aside.${parts}`, { name: split.column, most: MOST_PARTS });
    setAside.push({ setting: 'split', path: ['decision', 'split'], cause });
    return undefined;
  }
  const places = Object.entries(split.places ?? {}).map(([name, count]) => [keyOfPart(parts, name), count]);
  return { ...split, column: parts.column, places: places.length ? Object.fromEntries(places) : undefined };
}

/** A stage that was chosen for earlier files gives way to the latest, and that is no slip. */
function stageInForce({ stage, chosenAt }: Decision, roster: Roster, setAside: SetAside[]): Decision {
  if (!holdsStage(roster, chosenAt)) return { stage: undefined, chosenAt: undefined };
  const sieve = new Sieve('decisionStage', setAside, isVariableOf(roster));
  const stages = chosenAt === undefined ? roster.stages : stagesOffered(roster);
  return { stage: sieve.stage(['decision', 'stage'], { ...roster, stages }, stage), chosenAt };
}

export function decisionInForce(
  given: Decision,
  roster: Roster,
  setAside: SetAside[],
  isByModel: boolean,
): Decision {
  const has = isVariableOf(roster);
  return {
    ...given,
    ...remedyInForce(given, roster, setAside, isByModel),
    crossed: crossedInForce(given, roster, isByModel ? [] : setAside),
    cutoff: cutoffInForce(given, isByModel ? [] : setAside),
    split: splitInForce(given, roster, setAside),
    ...stageInForce(given, roster, setAside),
    bands: isByModel
      ? given.bands
      : new Sieve('bands', setAside, has).keys(['decision', 'bands'], given.bands),
  };
}

const isSameArc = (a: Arc, b: Arc): boolean => a[0] === b[0] && a[1] === b[1];

function leadsTo(arcs: Arc[], from: string, to: string): boolean {
  const reached = new Set([from]);
  for (const name of reached) for (const [parent, child] of arcs) if (parent === name) reached.add(child);
  return reached.has(to);
}

/** Why an arc cannot be required beside those before it, if it cannot. */
function clashOf(arc: Arc, earlier: Arc[], forbidden: Arc[], mostParents: number): Message | undefined {
  const [from, to] = arc;
  if (earlier.some((each) => isSameArc(each, arc))) return message('aside.arcTwice', { from, to });
  if (forbidden.some((each) => isSameArc(each, arc))) return message('aside.arcForbidden', { from, to });
  if (leadsTo(earlier, to, from)) return message('aside.arcCycle', { from, to });
  const parents = earlier.filter(([, child]) => child === to).length;
  return parents < mostParents ? undefined : message('aside.arcParents', { from, to, most: mostParents });
}

export function networkInForce<Network extends NetworkSettings & { maxParents: number }>(
  given: Network,
  roster: Roster,
  outcome: string,
  setAside: SetAside[],
): Network {
  const isVariable = isVariableOf(roster);
  // A feature made from the logs has a slash in its name, and may not exist at every stage.
  const isFeature = (name: string): boolean => /^(activity|marks)\//.test(name);
  const sieve = new Sieve(
    'network',
    setAside,
    (name) => name === outcome || isVariable(name) || isFeature(name),
  );
  const hasEnds = (key: string, arc: Arc, place: number): boolean =>
    arc.every((name) => sieve.name(['network', key, place], name));
  const forbid = given.forbid?.filter((arc, place) => hasEnds('forbid', arc, place));
  const require: Arc[] = [];
  given.require?.forEach((arc, place) => {
    if (!hasEnds('require', arc, place)) return;
    const clash = clashOf(arc, require, forbid ?? [], given.maxParents);
    if (clash) sieve.drop(['network', 'require', place], clash);
    else require.push(arc);
  });
  const variables = sieve.names(['network', 'variables'], given.variables);
  return {
    ...given,
    stage: sieve.stage(['network', 'stage'], roster, given.stage),
    variables: variables?.length || !given.variables?.length ? variables : undefined,
    order: sieve.names(['network', 'order'], given.order),
    cuts: sieve.keys(['network', 'cuts'], given.cuts),
    require: given.require && require,
    forbid,
  };
}
