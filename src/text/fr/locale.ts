export const locale = {
  'locale.page': 'Langue',
  'locale.ofMessages': 'Langue des messages',
  'locale.ofReports': 'Langue des rapports',
  'locale.asPage': 'Celle de la page',
  'locale.modelWritten':
    'Les traductions ont été rédigées par un modèle de langage et n’ont pas été relues par un locuteur natif.',
  'locale.unknown': 'Il n’existe pas de traduction en « {language} ». Choisissez parmi {known}.',
  'locale.usage': `  --language CODE  utiliser cette langue, par exemple es ou pt-BR ; par défaut, celle du système
  --report-language CODE, --message-language CODE
                   pour run : rédiger les rapports, ou les messages, dans une autre langue`,
  'locale.stopped': 'Arrêté.',
  'locale.notNumber': 'Saisissez un nombre, par exemple {example}.',
  'locale.notWhole': 'Saisissez un nombre entier.',
  'locale.tooLow': 'Le minimum est de {min}.',
  'locale.tooHigh': 'Le maximum est de {max}.',
  'locale.notDate': 'Saisissez une date complète, avec l’année sur quatre chiffres.',
  'locale.notNumbers': 'Saisissez des nombres sous cette forme : {example}',
};
