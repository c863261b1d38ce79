export const outreach = {
  'outreach.tab.messages': 'Messages',
  'outreach.tab.record': 'Registre',
  'outreach.tab.caseloads': 'Portefeuilles',
  'outreach.tab.effect': 'Quel effet ?',
};
