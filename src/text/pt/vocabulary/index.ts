import { anyOf } from '../../any-of';
import type { Vocabulary } from '../../language';
import { messageWords } from './messages';

/** Every Portuguese word that notes and messages are checked for. */
export const vocabulary: Vocabulary = {
  ...messageWords,
  // "Um" and "uma" are articles, and "segundo" is also "according to".
  numbers:
    anyOf(`zero dois duas três quatro cinco seis sete oito nove dez onze doze treze (ca|qua)torze quinze dezesseis dezessete dezoito dezenove
  vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem cento (duz|trez|quatroc|quinh|seisc|setec|oitoc|novec)ent[oa]s mil milh(ão|ões)
  dezenas? centenas? dúzias? metade terços? dobro triplo primeir[oa]s? segunda (o|no|do|em)_segundo terceir[oa]s? (quart|quint|sext|sétim|oitav|non|décim)[oa]s?
  porcentage(m|ns) percentua(l|is)`),
  scores:
    anyOf(`pontuaç(ão|ões) escores? rankings? classificaç(ão|ões) percenti[ls] (quar|quin)ti[ls] decil probabilidades? (im)?prováve(l|is) provavelmente
  chances? riscos? arriscad[oa]s? previs(ão|ões) prevê preve(r|mos|jo) prediç(ão|ões) shap`),
  personal:
    anyOf(`[dn]?el[ea] home(m|ns) mulher(es)? masculino feminino menin[oa]s? garot[oa]s? moç[oa]s? rapaz(es)? senhor(a|ita)? sra? srta alunas?
  mãe pai filh[oa]s? marido espos[oa] gênero sexo idade idos[oa] raça racial etnia étnic[oa] negr[oa]s? pard[oa]s? indígenas? quilombolas? cotistas?
  religi(ão|os[oa]) deficiências? deficientes? pcd nacionalidade grávida gravidez gestante casad[oa] solteir[oa] estado_civil imigrantes? estrangeir[oa]s?
  sozinh[oa] bem-vind[oa] (car|querid|prezad)[oa](?=_(…|estudante|aluno))
  (está|esteja|estar|estiver|anda|fique|ficar|sinta|sentir|sentindo)_(sobrecarregad|cansad|ocupad|perdid|sumid|desanimad)[oa]`),
  concern: anyOf(
    `preocupaç(ão|ões) preocupa(m|ntes?)? problemas? frac[oa]s? fraquezas? dificuldades? atrapalham? prejudicam? contra ruim ruins`,
  ),
  strength: anyOf(
    `favor favoráve(l|is) fortes? animador(a|es|as)? ajudam? ajudando bo(m|a|ns|as) positiv[oa]s? (vai|indo)_bem`,
  ),
  high: anyOf(`alt[oa]s? mais acima maior(es)? elevad[oa]s?`),
  low: anyOf(`baix[oa]s? menos abaixo menor(es)? pouc[oa]s?`),
  clauseBreak: new RegExp(`[.!?;]|${anyOf('mas porém embora enquanto contudo no_entanto').source}`, 'iu'),
  itemBreak: /,|\se\s/,
  finance: /mensalidade|\bd[ií]vidas?\b|inadimpl|financeir|\bbols(?:a|ista)|\bfies\b|prouni|\bboleto/i,
  vagueLevel: /^(outr[oa]s?|nenhuma?|desconhecid[oa]|verdadeiro|falso|alt[oa]|baix[oa]|maior|menor)$/i,
};
