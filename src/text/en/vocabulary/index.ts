import { anyOf } from '../../any-of';
import { messageWords } from './messages';

/** Every English word that notes and messages are checked for, or written by. */
export const vocabulary = {
  ...messageWords,
  numbers:
    anyOf(`zero one two three four five six seven eight nine ten eleven twelve (thir|four|fif|six|seven|eigh|nine)teen(th)?
  (twen|thir|for|fif|six|seven|eigh|nine)t(y|ieth) hundreds? thousands? millions? dozens? half halves quarters? thirds? twice thrice double triple
  first second fourth fifths? sixth seventh eighth ninth tenths? per_cent percent(age)?s?`),
  scores:
    anyOf(`scor(e|es|ed|ing) odds rank(s|ed|ing|ings)? percentiles? (quar|quin)tiles? deciles? probabilit(y|ies) probabl[ey] likelihood (un)?likel(y|ier)
  chances? risks? risky predict(s|ed|ions?)? top bottom shap`),
  personal:
    anyOf(`he she him his her hers himself herself man men woman women males? females? boys? girls? lady ladies gentlem[ae]n guys? mr mrs ms miss
  mother father sons? daughters? husband wife gender sex age aged race racial ethnic(ity)? religio(n|us) disab(led|ility|ilities) nationality
  pregnan(t|cy) married marital immigrants? foreign(er)?s?`),
  concern: anyOf(
    `concerns? concerning worr(y|ies|ying) problems? weak(ness(es)?)? struggl(e|es|ing) holds?_back holding_back against poor`,
  ),
  strength: anyOf(`favou?r strengths? strong encouraging helps? helping good positive reassuring going_well`),
  high: anyOf(`high(er)? more above greater`),
  low: anyOf(`low(er)? less fewer below`),
  clauseBreak: /[.!?;]|\b(?:but|while|although|whereas)\b/i,
  itemBreak: /,|\band\b/,
  /** In a variable's name, it calls for financial support. */
  finance: /fee|debt|tuition|financ|\baid\b|scholarship/i,
  /** Levels that say nothing without the name of their column. */
  vagueLevel: /^(other|none|unknown|true|false|high|low|higher|lower)$/i,
};
