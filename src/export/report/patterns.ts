import { clusterBlocks, clustersAnswer } from '../../charts/patterns/clusters';
import { arcsTable, blanketSentence, informationBlocks, NOT_CAUSES } from '../../charts/patterns/network';
import { MISSING } from '../../networks/network';
import { SCORES, SEARCHES } from '../../networks/settings';
import { decisionSettings, decisionSpec } from '../../study/decision/settings';
import { clustersAt } from '../../study/patterns/clusters';
import { networkTask } from '../../study/patterns/network';
import { messageOf } from '../../text/say';
import type { ReportRequest, Section, SectionSource } from './section';

async function networkBlocks({ study }: ReportRequest): Promise<Section['blocks']> {
  const task = networkTask(study);
  const fitted = await study.cached('fitNetwork', task);
  const { network, outcome, nodes } = fitted;
  if (nodes.length < 2) return [];
  const beliefs = await study.run('believe', { network, outcome, observed: nodes.map(() => MISSING) });
  const how = `The network was found by ${SEARCHES[task.settings.search!]}, scored by ${SCORES[task.settings.score!]}, on what was known by “${task.stage.name}”.`;
  return [
    `${blanketSentence(fitted)} ${how} ${NOT_CAUSES}`,
    ...informationBlocks(fitted, beliefs),
    { table: arcsTable(fitted) },
  ];
}

export const patternSections: SectionSource = async (request) => {
  const { study, evidence, form, minimumCount } = request;
  if (form === 'summary' || study.roster.saved) return [];
  const sections: Section[] = [
    {
      title: 'How the variables hang together',
      terms: ['network', 'blanket'],
      blocks: await networkBlocks(request).catch((cause) => [messageOf(cause)]),
    },
  ];
  if (!study.roster.activity) return sections;
  const { stage } = decisionSpec(study, decisionSettings(study, evidence));
  const clusters = await clustersAt(study, stage);
  return [
    ...sections,
    {
      title: 'Engagement clusters',
      terms: ['mixture', 'bic'],
      blocks: [clustersAnswer(clusters, stage), ...clusterBlocks(study, clusters, minimumCount)],
    },
  ];
};
