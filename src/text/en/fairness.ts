export const fairness = {
  'fairness.noRemedy': 'No remedy',
  'fairness.groupCutoffs': 'A cutoff for each group',
  'fairness.reduction': 'Retrained for fairness',
  'fairness.tooFewToTell': 'Too few to tell',
  'fairness.gapsBetweenGroups': 'Gaps between groups',
  'fairness.measure': 'Measure',
  'fairness.between': 'Between',
  'fairness.recallGap': 'Recall gap, in points',
  'fairness.falsePositiveGap': 'False-positive gap, in points',
  'fairness.equalisedOddsGapInPoints': 'Equalised-odds gap, in points',
  'fairness.precisionGap': 'Precision gap, in points',
  'fairness.flagRateGap': 'Flag-rate gap, in points',
  'fairness.disparateImpactRatio': 'Disparate-impact ratio',
  'fairness.widening': 'Flag-rate gap beyond the gap in outcomes, in points',
  'fairness.figuresHidden':
    'The figures by “{column}” are hidden, because they would give away counts under {minimum, number}. The Fairness step shows them.',
  'fairness.riskGivenLessRealRate': 'Risk given minus the real rate',
  'fairness.recallBy': 'Recall by {column}',
  'fairness.tooFewIn': 'Too few to tell: {groups}.',
  'fairness.calibrationBy': 'Calibration by {column}',
  'fairness.calibrationCaption': 'Right of the line, the group’s risks are too high on average.',
  'fairness.outcomeRate': 'Outcome rate',
  'fairness.flagRate': 'Flag rate',
  'fairness.recall': 'Recall',
  'fairness.falsePositiveRate': 'False-positive rate',
  'fairness.precision': 'Precision',
  'fairness.listBy': 'The list by {column}',
  'fairness.recallDifference': 'Recall: “{high}” minus “{low}”',
  'fairness.widestRecallGap': 'Widest recall gap',
  'fairness.missedMost': 'Missed most',
  'fairness.gapByStage': 'The recall gap by {spacing, select, week {week} other {stage}}, with no remedy',
  'fairness.missedInTen':
    '{worse, plural, =1 {One} =2 {Two} =3 {Three} =4 {Four} =5 {Five} =6 {Six} =7 {Seven} =8 {Eight} =9 {Nine} other {#}} in ten “{low}” students who {outcome} are never flagged, against {better, plural, =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} other {#}} in ten for “{high}”.',
  'fairness.missedShares':
    '{worse} of the “{low}” students who {outcome} are never flagged, against {better} for “{high}”.',
  'fairness.oneGroup': 'Every student has the same “{column}”, so there are no groups to compare.',
  'fairness.tooFewGroups':
    'By “{column}” there are too few to tell: fewer than two groups have {fewest, plural, one {# student} other {# students}} who {outcome}.',
  'fairness.flaggedMore':
    'Among those not at risk, “{high}” students are flagged more often than “{low}” students.',
  'fairness.understated':
    'The risks of “{group}” students are too low: {risk} on average, where {rate} came true.',
  'fairness.noClearGap': 'By {columns}, no group is clearly missed more than another.',
  'fairness.gapPossible': 'That does not rule out a gap.',
  'fairness.gapAllowed':
    'The data still allow a gap of up to {points, plural, one {# point} other {# points}}.',
  'fairness.missesMore':
    'The list misses more of the “{low}” students who {outcome} than of the “{high}” students.',
  'fairness.widens':
    'The list {side, select, above {widens} below {narrows} other {neither clearly widens nor narrows}} the gap that is already in the outcomes.',
  'fairness.recallGapBy': 'Recall gap by {column}, in points',
  'fairness.remediesAtSameSizeOfList': 'Remedies, at the same size of list',
  'fairness.changeInRecallInPoints': 'Change in recall, in points',
  'fairness.changeInPrecisionInPoints': 'Change in precision, in points',
  'fairness.moneyGainedOrLost': 'Money gained or lost',
  'fairness.recallUnderEachRemedy': 'Recall under each remedy',
  'fairness.remedy': 'Remedy',
  'fairness.remediesNote':
    'A cutoff for each group uses “{column}” at the moment of decision, which some laws forbid. Retraining (exponentiated gradient) needs it only in training, unless you have made it a predictor. Changes are paired with no remedy, student by student.',
  'fairness.figureAndInterval': 'Figure (interval)',
  'fairness.measureAndInterval': 'Measure (interval)',
  'fairness.about': 'about {figure}',
  'fairness.changeInGap': 'Change in the gap between “{high}” and “{low}”, in points',
  'fairness.footnote':
    'Flag rates are reported, but are not the verdict: groups whose outcomes differ should be flagged at different rates. {comparisons, plural, =0 {The intervals are 95%.} =1 {The intervals are 95%.} other {A group’s intervals are 95%. Those of the gaps, like the verdict, allow for # comparisons.}}',
  'fairness.approximate':
    'Fewer than {minimum, number} students were contacted without need. To keep that count hidden, recall is worked out from the numbers listed, so it may be out by fewer than {minimum, number} students.',
  'fairness.nearlyAll':
    'Nearly all who were at risk are “{group}” students, so their recall is close to the whole list’s, at about {recall}.',
  'fairness.remedyUsed':
    'The list uses the remedy “{remedy}”, for {aim, select, odds {equalised odds} other {equal recall}} by “{column}”.',
  'fairness.moved':
    '{count, plural, =0 {It moves nobody on or off the list.} one {It puts # student on the list, in place of another.} other {It puts # students on the list, in place of as many others.}}',
  'fairness.whoMoved': 'Who moved on and off',
  'fairness.movedOn': 'Put on the list',
  'fairness.movedOff': 'Taken off the list',
  'fairness.movedColumn': 'Moved by “{remedy}”, for “{column}”',
  'fairness.remedyBy':
    '{remedy}, for {aim, select, odds {equalised odds} other {equal recall}} by “{column}”',
  'fairness.group': 'Group',
  'fairness.allGroups': 'Whom the list reaches, in every group',
  'fairness.allGroupsCaption':
    'The dashed line is the share for all students. Each group has its 95% interval.',
  'fairness.allGroupsColours':
    'A column with a clear gap is in colour, with the group that is missed most in orange.',
  'fairness.groupsLeftOut':
    '{count, plural, one {# group is too small to tell.} other {# groups are too small to tell.}}',
  'fairness.reachedOf': '{caught, number} of {atRisk, number} at risk reached',
  'fairness.everyone': 'All students',
  'fairness.untested':
    'Whom this list misses cannot be audited, because it has not been tested on past students.',
  'fairness.listedInEachGroup': 'The share of each group that is listed',
  'fairness.listedColours':
    'A column with a clear gap is in colour, with the group that is listed most in orange.',
} as const;
