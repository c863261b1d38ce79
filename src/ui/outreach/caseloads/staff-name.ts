import { say } from '../../../text/say';
import { privacy } from '../../state/privacy.svelte';

export const shownStaffName = ({ id, name }: { id: number; name: string }): string =>
  privacy.hidesNames ? say('caseloads.hiddenStaff', { number: id }) : name;
