import type { Message, Text } from '../../text/message';
import { anonymous } from '../../wording/anonymous';

/** For a shared screen. It changes what is shown, never what is saved, so it is no part of the inputs. */
export const privacy = $state({ hidesNames: false });

/** A message about the files, as it may be shown now. */
export const discreet = <Shown extends Text>(text: Shown): Shown | Message =>
  privacy.hidesNames && typeof text !== 'string' ? anonymous(text) : text;
