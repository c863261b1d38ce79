export const patterns = {
  'patterns.clustersGain':
    '{side, select, above {On held-out students, a linear model with the clusters does better than one without them.} below {On held-out students, a linear model with the clusters does worse than one without them.} other {On held-out students, a linear model with the clusters cannot be told from one without them.}} {change, select, errorFalls {The average error falls by {size}.} errorRises {The average error rises by {size}.} rankingRises {ROC AUC rises by {size}.} other {ROC AUC falls by {size}.}}',
  'patterns.cluster': 'Cluster',
  'patterns.weekdayActivity': 'Weekday activity',
  'patterns.sundayActivity': 'Sunday activity',
  'patterns.least': 'Least',
  'patterns.lowerQuartile': 'Lower quartile',
  'patterns.standardDeviationsFromMean': 'Standard deviations from the mean',
  'patterns.upperQuartile': 'Upper quartile',
  'patterns.greatest': 'Greatest',
  'patterns.activityAndOutcomeInEachCluster': 'Activity and outcome in each cluster',
  'patterns.boxCaption':
    'Each box holds the middle half of a cluster, and its line runs from the least to the greatest.',
  'patterns.clustersLargeEnoughToShow': 'The clusters large enough to show',
  'patterns.theClusters': 'The clusters',
  'patterns.inWords': 'In words',
  'patterns.meanMembership': 'Mean membership',
  'patterns.eachClusterWeekByWeek': 'Each cluster week by week',
  'patterns.eventsForEachStudent': 'Events for each student',
  'patterns.howClustersWereChosen': 'How the clusters were chosen',
  'patterns.family': 'Family',
  'patterns.clusters': 'Clusters',
  'patterns.bic': 'BIC',
  'patterns.familyCaption':
    'Higher is better, so {family} was chosen. In a family’s name, volume, shape and orientation are each Equal, Variable or the Identity. A family is missing where the counts are too sparse for it.',
  'patterns.clusterAtStage': '{stage}: cluster {number, number}',
  'patterns.from': 'From',
  'patterns.clusterWhen':
    'Cluster, {kind, select, week {in week {number, number}} semester {after semester {number, number}} stay {after {name}} beforeTeaching {before teaching} enrolment {at enrolment} other {at “{name}”}}',
  'patterns.moves': 'Moves from “{from}” to “{to}”',
  'patterns.movesCaption':
    'Across: the cluster {kind, select, week {in week {number, number}} semester {after semester {number, number}} stay {after {name}} beforeTeaching {before teaching} enrolment {at enrolment} other {at “{name}”}}. At each stage, clusters are numbered from the least active up.',
  'patterns.clusterName': 'Cluster {number, number}',
  'patterns.clusterInWords':
    '{level, select, barely {Barely active} less {Less active than most} usual {About as active as most} more {More active than most} other {Far more active than most}}{trend, select, burst {, with a burst in week {week, number}} fading { and fading} rising { and picking up} other {}}{days, select, sundays {, often on Sundays} other {}}',
  'patterns.tooLittleActivity':
    '{kind, select, week {In week {number, number}} semester {After semester {number, number}} stay {After {name}} beforeTeaching {Before teaching} enrolment {At enrolment} other {At “{name}”}} there is too little activity to cluster.',
  'patterns.oneCluster':
    '{kind, select, week {In week {number, number}} semester {After semester {number, number}} stay {After {name}} beforeTeaching {Before teaching} enrolment {At enrolment} other {At “{name}”}}, students do not fall into separate ways of using the course: one cluster fits best.',
  'patterns.clustersFound':
    '{kind, select, week {By week {number, number}} semester {After semester {number, number}} stay {After {name}} beforeTeaching {Before teaching} enrolment {At enrolment} other {At “{name}”}}, students fall into {count, plural, one {# group} other {# groups}} by how they use the course.',
  'patterns.clustersSampled':
    'They were fitted on a sample of {count, plural, one {# student} other {# students}}.',
  'patterns.clusterOfStudent':
    'Engagement: cluster {number, number} of {count, number}, with a probability of {chance}. The cluster as a whole: “{description}”.',
  'patterns.whatWouldTellMostAboutOutcome': 'What would tell most about the outcome',
  'patterns.arcs': 'Arcs',
  'patterns.to': 'To',
  'patterns.directionIsSettled': 'Direction is settled',
  'patterns.probabilitiesOf': 'Probabilities of “{variable}”',
  'patterns.cutPointsOf': 'Cut points of “{variable}”',
  'patterns.upTo': 'Up to',
  'patterns.structureOrMethod': 'Structure or method',
  'patterns.logProbability': 'Log probability',
  'patterns.accuracy': 'Accuracy',
  'patterns.bestStructures':
    '{count, plural, one {By log probability, which judges all the variables together, the best structure is {names}.} other {By log probability, which judges all the variables together, # structures are about equally good: {names}.}}',
  'patterns.rivals': 'Structures on the same folds and cut points',
  'patterns.rivalsNote':
    'Log probability is summed over held-out students; nearer zero is better. Flagging no one has an accuracy of {accuracy}. Networks may use protected columns, which the other methods do not unless you allow it.',
  'patterns.link': 'Link',
  'patterns.foundIn': 'Found in {count, plural, one {# resample} other {# resamples}}',
  'patterns.searchesThatFind': 'Searches that find it, of {count, number}',
  'patterns.strengthOfEachLink': 'The strength of each link',
  'patterns.noBlanket': 'This network found no tie to the outcome.',
  'patterns.blanket': 'The outcome is tied directly to {variables}.',
  'patterns.fewMatch': 'With so few to go on, the estimates rest mostly on the network’s assumptions.',
  'patterns.condition': '“{variable}” = {level}',
  'patterns.noEvidence':
    'Of all {count, number} {unit, select, record {records} other {students}}, {prior} {outcome}. Click a value to see those who have it.',
  'patterns.evidence':
    'Of the {unit, select, record {{count, plural, one {# record} other {# records}} in which} other {{count, plural, one {# student} other {# students}} for whom}} {conditions}, {atRisk, number} ({share}) {outcome}, against {prior} of all.',
  'patterns.evidenceWithOutcome':
    'The bars are the network’s estimates for the {unit, select, record {{count, plural, one {# record} other {# records}} in which} other {{count, plural, one {# student} other {# students}} for whom}} {conditions}.',
  'patterns.closelyTied': 'These are tied to one another, directly or in a chain: {variables}.',
  'patterns.agreedLinks':
    '{count, plural, =0 {There is no link on which K2, hill climbing, tabu search and PC all agree.} one {K2, hill climbing, tabu search and PC agree on # link: {links}.} other {K2, hill climbing, tabu search and PC agree on # links: {links}.}}',
  'patterns.noneCloselyTied': 'No close tie was found between the other variables.',
  'patterns.looseVariables':
    '{count, plural, =0 {Every variable is tied to at least one other.} other {No steady tie was found for {variables}.}}',
  'patterns.notCauses':
    'Arrows are not causes. A line with no arrowhead is one whose direction the data cannot tell.',
  'patterns.tellingAlone':
    '{count, plural, one {Taken alone, {variables} is also linked to the outcome, though no arc joins them.} =2 {Taken alone, {variables} are also linked to the outcome, though no arc joins them to it.} =3 {Taken alone, {variables} are also linked to the outcome, though no arc joins them to it.} other {Taken alone, # variables with no arc to the outcome are linked to it, most of all {variables}.}}',
  'patterns.onlyStrongTies':
    'The network keeps only the ties that are plain from {students, plural, one {# student} other {# students}}, so a variable with no arc may still improve a prediction.',
  'patterns.noneMatch': 'There is no student for whom {conditions}.',
  'patterns.estimate': 'The network’s estimate is {share}.',
  'patterns.estimateIsOff': 'That is further from the count than chance explains, so go by the count.',
  'patterns.evidenceHidden': 'The bars are the network’s estimates for students for whom {conditions}.',
  'patterns.clusterWithResource': '{description}; favours “{resource}”',
  'patterns.typicalEvents': 'Median events',
  'patterns.leftWithin': 'Left within {span}',
  'patterns.steadyLinks':
    '{count, plural, =0 {No link keeps turning up when the students are resampled.} one {# link keeps turning up when the students are resampled.} other {# links keep turning up when the students are resampled.}}',
  'patterns.steadyWithOutcome':
    '{count, plural, =0 {No variable is steadily tied to the outcome.} one {# variable is steadily tied to the outcome.} other {# variables are steadily tied to the outcome.}}',
  'patterns.linksToOutcome': 'How often each variable is tied to the outcome',
  'patterns.rivalsRanking': 'How well each ranks students that it has not seen',
  'patterns.bestRanking':
    'Tested on students it had not seen, “{name}” scores highest at picking out who is at risk.',
} as const;
