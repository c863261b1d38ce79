import { anyOf } from '../../any-of';
import { messageWords } from './messages';

/** Every French word that notes and messages are checked for, or written by. */
export const vocabulary = {
  ...messageWords,
  /** “Un” and “une” are articles too, so they are not here. */
  numbers:
    anyOf(`zéro deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize vingts? trente quarante cinquante soixante
  septante huitante nonante cents? mille milliers? millions? (diz|douz|quinz|vingt|trent|cent)aines? moitiés? demie?s? tiers quarts? double triple
  premi(er|ère)s? seconde?s? (deux|trois|quatr|cinqu|six|sept|huit|neuv|dix)ièmes? pourcents? pourcentages?`),
  scores:
    anyOf(`scores? cotes? rangs? classements? classée?s? (per)?centiles? (quar|quin)tiles? déciles? probabilités? (im)?probables? probablement
  vraisemblablement chances? risqu(es?|ez|ent|ée?s?) prédi(t|te|ts|tes|re|ctions?) prévisions? pronostics? shap`),
  /** “Il” and “elle” also stand for things, so they are not here. */
  personal:
    anyOf(`monsieur madame mademoiselle mme mlle cher chère étudiantes? hommes? femmes? garçons? filles? fils masculine?s? féminine?s? mère père
  maman papa mari épou(x|se) sexe (votre|son)_genre âge âgée?s? race raciale? ethni(e|ques?) religi(on|eux|euse) handicap(s|ée?s?)? nationalité
  enceinte grossesse mariée?s? immigrée?s? étrang(er|ère)s?`),
  concern: anyOf(
    String.raw`vigilance préoccup\p{L}+ inqui[éè]t\p{L}* problèmes? difficultés? faiblesses? fragil\p{L}+ frein(s|e|ent)? défaveur insuffisante?s?`,
  ),
  strength: anyOf(
    `faveur atouts? points?_forts? solides? encourageante?s? bon(ne)?s? positi(f|ve)s? rassurante?s? se_passe_bien`,
  ),
  high: anyOf(
    `(?<!(moins|peu)_)(élevée?s?|haute?s?) plus(?!_(bas|faible)) au-dessus supérieure?s? davantage`,
  ),
  low: anyOf(`(?<!moins_)(bas(ses?)?|faibles?) moins(?!_(bas|faible)) (en_|au-)dessous inférieure?s?`),
  clauseBreak: /[.!?;]|(?<!\p{L})(?:mais|tandis que|alors que|bien que|en revanche)(?!\p{L})/iu,
  itemBreak: /,|(?<!\p{L})et(?!\p{L})/u,
  /** In a variable's name, it calls for financial support. */
  finance: anyOf(
    `frais droits_(d['’]inscription|de_scolarité) dettes? impayée?s? paiements? bourses? boursi(er|ère)s? financi(er|ère)s?`,
  ),
  /** Levels that say nothing without the name of their column. */
  vagueLevel: /^(autres?|aucune?|inconnue?|vrai|faux|haute?|basse|élevée?|faible|non renseignée?)$/i,
};
