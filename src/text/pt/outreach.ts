export const outreach = {
  'outreach.tab.messages': 'Mensagens',
  'outreach.tab.record': 'Histórico',
  'outreach.tab.caseloads': 'Carteiras',
  'outreach.tab.effect': 'Ajudou?',
};
