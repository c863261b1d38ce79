import { anyOf } from '../../any-of';
import { messageWords } from './messages';

/** Every Spanish word that notes and messages are checked for, or written by. */
export const vocabulary = {
  ...messageWords,
  // "Un", "una" and "uno" are left out, since they are also the article.
  numbers:
    anyOf(String.raw`cero dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieci(séis|siete|ocho|nueve) veinte veinti\p{L}+
  (trei|cuare|cincue|sese|sete|oche|nove)nta cien cientos? (dos|tres|cuatro|seis|sete|ocho|nove)cient[oa]s quinient[oa]s mil miles millón millones d[oe]cenas?
  mitad tercios? doble triple primer[oa]? segund[oa] tercer[oa]? (cuart|quint|sext|séptim|octav|noven|décim)[oa]s? porcentajes?`),
  scores:
    anyOf(String.raw`puntuaci(ón|ones) puntajes? momios r[aá]nking clasificaci(ón|ones) (percent|cuart|quint|dec)il(es)? probabilidad(es)? (im)?probable(s|mente)?
  posibilidades_de riesgos? predicci(ón|ones) predi(ce|cen|jo) predecir pronóstic\p{L}+ pronostic\p{L}+ shap`),
  personal:
    anyOf(String.raw`él ella hombres? mujer(es)? var(ón|ones) masculin[oa]s? femenin[oa]s? chic[oa]s? muchach[oa]s? alumnas? señor(a|ita)? sra? srta
  madre padre hij[oa]s? espos[oa] marido género sexo edad raza racial etnia étnic[oa]s? religi(ón|os[oa]s?) discapaci\p{L}+ nacionalidad embaraz(o|ada)
  casad[oa] estado_civil (in)?migrantes? extranjer[oa]s? estimad[oa] querid[oa] bienvenid[oa]
  (estás|estés|sientas|sientes|eres)_(muy_)?(sol|cansad|ocupad|perdid|agobiad|abrumad|preocupad|desanimad|atrasad)[oa]`),
  concern: anyOf(
    String.raw`preocup\p{L}+ problemas? débil(es)? debilidad(es)? dificultad(es)? frenan? perjudican? en_(su_)?contra floj[oa]s?`,
  ),
  strength: anyOf(
    `favor fortalezas? fuertes? alentador(a|es|as)? ayudan? buen([oa]s?)? positiv[oa]s? tranquilizador(a|es|as)? van?_bien`,
  ),
  high: anyOf(`alt[oa]s? más(?!_baj) mayor(es)? superior(es)? por_encima`),
  low: anyOf(`baj[oa]s? menos menor(es)? inferior(es)? por_debajo`),
  clauseBreak: /[.!?;]|\b(?:pero|mientras|aunque|sino)\b/i,
  itemBreak: /,|\s[ye]\s/,
  finance: /deud(?:a|or)|\bcuotas?\b|colegiatura|\barancel|financ|\bbecas?\b|\bpagos?\b|morosidad/i,
  vagueLevel: /^(otr[oa]s?|ningun[oa]|desconocid[oa]|verdadero|falso|alt[oa]|baj[oa]|superior|inferior)$/i,
};
