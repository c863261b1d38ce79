// What people and their systems write of a contact, in English, Spanish, Portuguese, French and German.
import { hasAny, isAny } from './words';

/** The first that fits is meant, so "no reply" comes before "reply". */
export const WAY_WORDS = [
  ['none', 'no_contact not_contacted not_yet none sin_contacto sem_contac?to aucun_contact kein_kontakt'],
  ['email', 'e_mail(?:s|ed)? mail(?:ed)? wrote correo(?:_electronico)? courriel'],
  [
    'phone',
    `(?:tele)?phoned?(?:_call)? call(?:s|ed)? rang tel voice_mail telefon[oe]? telefonema llamada llame ligacao
     liguei appel appele anruf angerufen telefonat`,
  ],
  ['message', 'text(?:s|ed)?(?:_message)? messaged? sms chat whats_app mensaje mensagem nachricht'],
  [
    'meeting',
    `meeting met appointment in_person face_to_face f_2_f office_hours? walk_in drop_in visit zoom teams video virtual
     reunion reuniao cita presencial tutoria rendez_vous rdv entretien treffen gesprach termin`,
  ],
  ['other', 'other letter otro outro autre sonstiges?'],
] as const;

export const RESULT_WORDS = [
  [
    'unreachable',
    `could_not_be_reached unreachable not_reached bounced wrong_number no_show undeliverable ilocalizable incontactavel
     injoignable nicht_erreich*`,
  ],
  [
    'awaiting',
    `no_(?:reply|answer|response)(?:_yet)? awaiting(?:_(?:a_)?(?:reply|response))? waiting pending sent
     (?:left_(?:a_)?)?voice_mail left_(?:a_)?message sin_respuesta sem_resposta sans_reponse pas_de_reponse keine_antwort`,
  ],
  ['declined', 'declined(?:_help)? refused not_interested rechaz* recus* refuse? abgelehnt'],
  ['referred', 'referred referral derivad[oa] encaminhad[oa] orientee? weiterverwiesen verwiesen'],
  ['met', 'met attended meeting_held reunid[oa] asistio compareceu rencontree? getroffen'],
  [
    'replied',
    'replied reply responded answered spoke talked reached respondio contesto respondeu repondu geantwortet',
  ],
] as const;

/** "Will call" and "never replied" name something that did not happen. */
export const deniesOrPlans = hasAny(
  `no not never t will shall should must need needs to_(?:call|phone|email|meet|do) plan* cancel* nao nunca pas jamais
   nicht nie kein*`,
);
export const isTick = isAny('x 1 y yes true ok done contacted si sim oui ja');

export const namesContact = hasAny(
  `contact(?:s|ed|o)? contato kontakt outreach appointments? interactions? communications? interventions? follow_up`,
);
export const namesWay = hasAny('how method channel mode type via medium canal medio meio moyen art kanal');
export const namesResult = hasAny(
  'outcome result status response disposition came resultado resultat ergebnis',
);
export const namesText = hasAny(
  'notes? comments? summary description details? text body remarks? notas? comentarios? observac* commentaires? notiz* bemerkung*',
);
export const namesAuthor = hasAny('by staff owner author organi[sz]er provider assigned sender por par von');
export const namesLater = hasAny(
  'follow_up next again due reminder seguimiento proxim[oa] relance wiedervorlage',
);
