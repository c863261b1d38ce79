export const newer = {
  'newer.tookOver':
    'Substituiu {count, plural, one {a exportação mais antiga} other {as exportações mais antigas}} {files}.',
  'newer.tookOverNamesake': 'Substituiu uma exportação mais antiga de mesmo nome.',
  'newer.renamed': '“{older}” agora é “{newer}” e mantém as configurações.',
  'newer.lacking': 'A exportação antiga tinha {columns}, que esta não tem.',
  'newer.olderList':
    '“{file}” é uma exportação mais antiga que “{open}”, já aberta, e não foi adicionada. Para voltar a ela, remova antes a que está aberta.',
  'newer.olderNamesake':
    '“{file}” é uma exportação mais antiga que a aberta com esse nome e não foi adicionada. Para voltar a ela, remova antes a que está aberta.',
  'newer.wrongFile': '{count, plural, one {Arquivo errado} other {Arquivos errados}}: deixar de fora',
  'newer.wrongFileNamed': '“{file}” é o arquivo errado: deixar de fora',
  'newer.olderLog':
    '“{file}” é uma exportação mais antiga que “{open}”, e todos os seus eventos já estão abertos, por isso não foi adicionada.',
  'newer.which':
    '“{first}” e “{second}” parecem ser duas exportações dos mesmos registros, e nada mostra qual é a mais recente. Qual é?',
  'newer.useBoth': 'Nenhuma: usar as duas',
  'newer.listIsOlder':
    '{count, plural, one {Uma exportação mais antiga} other {Exportações mais antigas}}: deixar de fora',
};
