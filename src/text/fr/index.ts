import { ask } from './ask';
import { caseloads } from './caseloads';
import { contacts } from './contacts';
import { effect } from './effect';
import { facts } from './facts';
import { list } from './list';
import { group } from './group';
import { history } from './history';
import { inbox } from './inbox';
import { letters } from './letters';
import { locale } from './locale';
import { ownNames } from './own-names';
import { messages } from './messages';
import { outreach } from './outreach';
import { place } from './place';
import { aside } from './aside';
import { mend } from './mend';
import { proposed } from './proposed';
import { reach } from './reach';
import { risks } from './risks';
import { rules } from './rules';
import { saved } from './saved';
import { signs } from './signs';
import { stepDataColumns } from './step-data-columns';
import { stepDataSettings } from './step-data-settings';
import { stepData } from './step-data';
import { calendar } from './calendar';
import { common } from './common';
import { columns } from './columns';
import { command } from './command';
import { controls } from './controls';
import { courses } from './courses';
import { data } from './data';
import { decision } from './decision';
import { fairness } from './fairness';
import { features } from './features';
import { formula } from './formula';
import { glossary } from './glossary';
import { guides } from './guides';
import { keeping } from './keeping';
import { methods } from './methods';
import { models } from './models';
import { items } from './items';
import { newer } from './newer';
import { notes } from './notes';
import { patterns } from './patterns';
import { project } from './project';
import { read } from './read';
import { recipeKeys } from './recipe-keys';
import { report } from './report';
import { samples } from './samples';
import { sharing } from './sharing';
import { shell } from './shell';
import { stepDecision } from './step-decision';
import { stepHistory } from './step-history';
import { stepModels } from './step-models';
import { stepPatterns } from './step-patterns';
import { stepReport } from './step-report';
import { stepStudents } from './step-students';
import { stepVariables } from './step-variables';
import { students } from './students';
import { study } from './study';
import { tables } from './tables';
import { weeks } from './weeks';
import { variables } from './variables';
import { workbooks } from './workbooks';

export const catalogue = {
  ...common,
  ...locale,
  ...ownNames,
  ...read,
  ...data,
  ...calendar,
  ...stepData,
  ...stepDataColumns,
  ...stepDataSettings,
  ...risks,
  ...saved,
  ...proposed,
  ...mend,
  ...aside,
  ...ask,
  ...history,
  ...inbox,
  ...group,
  ...place,
  ...columns,
  ...project,
  ...newer,
  ...items,
  ...weeks,
  ...shell,
  ...keeping,
  ...command,
  ...study,
  ...methods,
  ...features,
  ...formula,
  ...sharing,
  ...signs,
  ...rules,
  ...tables,
  ...models,
  ...decision,
  ...reach,
  ...courses,
  ...fairness,
  ...students,
  ...patterns,
  ...variables,
  ...recipeKeys,
  ...report,
  ...glossary,
  ...facts,
  ...list,
  ...notes,
  ...guides,
  ...samples,
  ...controls,
  ...stepHistory,
  ...stepModels,
  ...stepDecision,
  ...stepStudents,
  ...stepPatterns,
  ...stepVariables,
  ...stepReport,
  ...effect,
  ...workbooks,
  ...caseloads,
  ...contacts,
  ...letters,
  ...messages,
  ...outreach,
};
