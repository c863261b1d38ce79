import { anyOf, MARK } from '../../any-of';

/** In a phrase, it stands for a protected column's name or level. */
const PROTECTED = MARK;

const OTHERS = String.raw`(the_class|the_cohort|the_group|(your_)?(classmates|peers)|(the_)?others|(most|other|all)_students|everyone_else|the_rest_of_(the|your)_(class|cohort|group)|average)`;
const ATTRIBUTE = String.raw`(${PROTECTED}|wom[ae]n|m[ae]n|(fe)?males?|mature|older|younger|international|overseas|foreign|disabled|dyslexic|autistic|pregnant|minority|black|asian|muslim|first[-\s]generation|low[-\s]income|(single_)?(parent|mother|father))`;
const FATE =
  '(fail(ing|ure)?|pass(ing)?|drop(ping)?[-\\s]?out|withdraw(ing|al)?|leav(e|ing)|not_(pass|finish|complet)\\w*)';

/** What nobody's message may tell a student. People write these, so each is a phrase that has no harmless sense. */
const toStudent = {
  risk: anyOf(String.raw`at[-\s](\w+_)?risk (your|high(er)?|low(er)?|raised|elevated)[-\s]risk risk_(of|scores?|levels?|bands?|that) (you|may|could)_risk
  in_danger flagged early[-\s](warning|alert)s? (watch|warning|priority)[-\s]?list (our|the|an?)_(algorithm|model|system)_(has|says|shows|suggests|thinks|identified|picked|expects|puts)`),
  prediction:
    anyOf(String.raw`predict(s|ed)? (our|my|the|your)_predictions? (we|I)_predict forecast(ed)? projected (un)?likely_(\w+_){0,2}${FATE}
  (chances?|odds|probability|likelihood)_(of|that)_(\w+_){0,3}${FATE} \d+\s?%_(chance|likely|probability)
  (on_(track|course)|heading|headed|expected|going|set)_(to|for|towards?)_(an?_)?(fail\w*|drop\w*) (will|you'll|probably)_(fail|not_pass|drop_out) won't_pass expected_(final_)?(grade|mark)`),
  rank: anyOf(String.raw`ranked (your|class)_(rank(ing)?|position|standing) you_rank percentile quartile decile (bottom|top|lowest|weakest|worst)_(\d+|half|third|quarter|fifth|ten|few|of_(the|your)_(class|cohort|group|year))
  (lowest|worst|weakest|last|highest|best|\d+(st|nd|rd|th))_(\w+_)?in_(the|your)_(class|cohort|group|year) (among|one_of)_the_(lowest|weakest|worst|least|few)
  (class|cohort|group)_(average|median|mean) (behind|below|above|ahead_of|than|unlike|compared_(to|with))_${OTHERS}
  (most_(of_the_class|of_your_classmates|others)|everyone_else|(nearly|almost)_everyone|your_(classmates|peers)|the_rest_of_the_class)_(has|have|did|got|scored|are|is) which_most_have the_only_(one|student)`),
  personal:
    anyOf(String.raw`(as|being|you_are|you're)_(an?_)?${ATTRIBUTE} ${ATTRIBUTE}_students students_(like_you|(of|from|with)_your)
  your_(${PROTECTED}|gender|sex|age|race|ethnic\w*|religion|faith|disabilit\w+|nationality|pregnancy|diagnosis|visa)`),
};

const NOT = String.raw`(not|never|\w+n't)`;

/** A language model's reply is held to more: it may state only what its prompt gave it. */
const replies = {
  subjectLine: /^subject(?: line)?\s*:\s*(.*)$/i,
  /** Everyday phrases that hold a word for a number, a score or a title. */
  idioms: new RegExp(
    anyOf(`(a|the|any)_chance(?!_(of|that)) on_top_of one[-\\s](to|on)[-\\s]one (no|any|some|this|that|which|next|each)_one one_(small|simple|quick|easy|thing|step|piece|part|topic|question|mark|result|line|sentence)
    first_(step|thing|move) (a|the)_first(?=_) (to|we|I|not|don't)_miss scored? probably`).source,
    'giu',
  ),
  link: /https?:|www\.|mailto:|\w@\w|\w\.(?:com|org|net|edu|ac|gov|io|ly)\b|\]\(/i,
  date: anyOf(
    `(mon|tues|wednes|thurs|fri|satur|sun)days? january february march april (in|by|of|until|before)_may june july august september october november december tomorrow tonight yesterday noon midnight (last|this)_weekend last_(week|month|night)`,
  ),
  threat:
    anyOf(`fail(s|ed|ing|ure)? expel(led)? expulsion suspen(ded|sion) dismiss(ed|al) (be|get)_(removed|withdrawn|reported|dropped|excluded|blocked|barred|cancell?ed) probation disciplinary penal(ty|ties|i[sz]ed)
    consequences? warning unacceptable must immediately urgent(ly)? or_else disappoint\\w* lazy ashamed no_excuses? lose_your jeopard\\w+ drop(ping)?_out kicked no_choice your_parents`),
  placeholder: /\[[^\]\n]{0,60}\]|<[^>\n]{1,60}>|_{3,}/,
  /** Offers and events that only the sender could know of. */
  invented:
    anyOf(`extensions? extended deadlines? resits? retakes? resubmi\\w+ extra_credit full_(credit|marks) exams? midterms? finals office_hours room library tutoring workshops? drop-in
    scholarships? bursar(y|ies) refund waive[dr]? guarantee[ds]? (I_have|I've|we_have|we've)_(booked|arranged|spoken|talked|told|contacted|attached|enrolled|heard) attached
    you_(told|mentioned|said) (our|we)_(last_)?(spoke|talked|met|conversation) your_(illness|job|family|health|anxiety|depression|tutor|adviser|advisor) been_(ill|unwell|sick)`),
  /** A capital inside a sentence. */
  properName: /(?<=\p{Ll},? )(?!I\b)\p{Lu}\p{L}+/u,
  /** What asserts each kind of reason. */
  claims: {
    missing: anyOf(
      `missing_(work|assignments?) overdue unsubmitted outstanding_(work|assignments?) ${NOT}_(yet_)?(been_)?(handed|submitted|turned|received) missed_(\\w+_)?(work|assignments?|quiz\\w*)`,
    ),
    silent: anyOf(`${NOT}_(\\w+_)?(logged|signed)_(in|on)\\w* no_activity inactive`),
    absent: anyOf(
      `attendance absen(t|ces?) ${NOT}_(been_)?attend\\w+ (missed|missing|skipped)_(\\w+_){0,2}(class(es)?|lectures?|sessions?|seminars?)`,
    ),
    lessActive: anyOf(`less_(active|often) quieter activity_has`),
    marked: anyOf(
      `(low(er)?|poor|weak)_(marks?|grades?|scores?) (marks|grades|scores)_(have|has|are) (quiz|test|essay)_(marks?|grades?|scores?|results?)`,
    ),
    late: anyOf(`(in|arrived|submitted|was|were)_(a_(little|bit)_)?late late_(submissions?|work)`),
    unread: anyOf(`${NOT}_(yet_)?(opened|viewed|watched|read)`),
    payment: anyOf(`fees? tuition debts? unpaid payments? owe[ds]? arrears balance_on`),
    results: anyOf(`(last|previous)_(term|semester|year) credits gpa`),
    improved:
      anyOf(`well_done congratulations (great|good|excellent|fantastic|brilliant|impressive|strong)_(job|work|marks?|results?|scores?|progress|attendance) keep_(it_up|up_the) proud
      (have|has|you've)_(\\w+_)?improved your_(improvement|progress_has) doing_(so_|really_|very_)?(well|great) (?<!(not|n't)_(been_)?)(so|very|more)_active all_(paid|settled|up_to_date)`),
  },
  /** What shows that a reason with no field of its own is spoken of at all. */
  mentions: {
    absent: anyOf(`attend\\w* absen\\w+ class(es)? sessions? lectures?`),
    lessActive: anyOf(`activ\\w+ quiet(er)? online course_site around seen logg\\w+ engag\\w+`),
    payment: anyOf(`fees? tuition payments? money financ\\w+ costs? account`),
    results: anyOf(`results? term semester`),
    improved: anyOf(`well_done improv\\w+ progress better congratulations picked_up`),
  } as Record<string, RegExp | undefined>,
  /** It is wrong only where the work is still to come. */
  thanks: anyOf(`thanks?_(you_)?for_(handing|submitting|sending|opening|paying)`),
  worry: anyOf(
    `concern(s|ed|ing)? worr(y|ied|ying) struggl\\w+ behind slipp\\w+ dropped declin\\w+ worse poor not_(good_)?enough`,
  ),
  asks: anyOf(String.raw`(could|can|would|will)_you please(?!_(know|don't|do_not|remember|be_assured)) (let|tell)_(me|us) (shall|can|could)_we how_about why_not
  (^|(,|:|so|just|simply|to)_)(reply|send|write_back|book|drop_me|e-?mail|hand_in|submit|log_in|open|pick|choose|get_in_touch|contact|visit|come)(?<!(free|happy|glad|time|chance|hard|easy|wanted|able|yet)_to_\w+)`),
  furtherAsk:
    /^\s*[-•*]\s|\b(?:and|,) (?:then|also) (?:please )?(?:book|send|submit|log|visit|contact|come|read|complete)\b|, and (?:book|submit|visit|contact|complete|attend)\b/im,
};

export const messageWords = {
  toStudent,
  replies,
  /** A column's name that states a verdict on the student, and is no piece of work. */
  verdictName:
    /\b(?:(?:predicted|expected|projected|forecast) (?:final )?(?:grade|mark|score|result)|class (?:rank|position|standing)|risk (?:score|level|band|flag)|at.risk)\b|^\W*(?:rank(?:ing)?|risk|prediction|percentile|position)\W*$/i,
  /** It is no name to greet someone by. */
  titleOrInitial: /^(?:mrs?|ms|miss|mx|dr|prof|jr|sr|ii|iii|iv|[a-z])\.?$/i,
};
