export const outreach = {
  'outreach.tab.messages': 'Mensajes',
  'outreach.tab.record': 'Contactos',
  'outreach.tab.caseloads': 'Carteras',
  'outreach.tab.effect': '¿Sirvió?',
};
