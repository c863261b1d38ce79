import type { Text } from '../../text/message';
import { worded } from '../../text/say';

/** Every word that a student reads comes through here, since their language need not be the page's. */
export const forStudents = (text: Text): string => worded(text);
