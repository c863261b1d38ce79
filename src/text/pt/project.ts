export const project = {
  'project.runningTerm': 'Este período',
  'project.numberedTerm': 'Período {number, number}',
  'project.oneAtATime': '{files} contêm configurações. Adicione um de cada vez.',
  'project.alreadyOpen': '“{file}” é igual a “{open}”, que já está aberto, e não foi adicionado de novo.',
  'project.cutShort':
    '“{file}” é só o começo do arquivo aberto com esse nome e parece estar incompleto. O aberto foi mantido. Para usar o mais curto, remova antes o aberto.',
  'project.slips':
    'A receita “{file}” não serve para estes arquivos. {causes} Confira a grafia na receita ou adicione o arquivo de que ela precisa.',
};
