export const outreach = {
  'outreach.tab.messages': 'Messages',
  'outreach.tab.record': 'Record',
  'outreach.tab.caseloads': 'Caseloads',
  'outreach.tab.effect': 'Did it help?',
} as const;
