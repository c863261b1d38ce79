export const contacts = {
  'contacts.way.email': 'E-mail',
  'contacts.way.message': 'Message',
  'contacts.way.phone': 'Phone',
  'contacts.way.meeting': 'Meeting',
  'contacts.way.other': 'Other',
  'contacts.way.none': 'No contact',
  'contacts.result.awaiting': 'No reply yet',
  'contacts.result.replied': 'Replied',
  'contacts.result.met': 'Met',
  'contacts.result.referred': 'Referred',
  'contacts.result.declined': 'Declined help',
  'contacts.result.unreachable': 'Could not be reached',
  'contacts.status.notContacted': 'Not yet contacted',
  'contacts.status.awaiting': 'Awaiting a reply',
  'contacts.status.due': 'Due for follow-up',
  'contacts.status.snoozed': 'Snoozed',
  'contacts.status.reached': 'Reached',

  'contacts.tooMany':
    'The record holds up to {most, number} entries, and this would make {count, number}. Nothing was added. Save this project, and start a new one for further contacts.',
  'contacts.tooLong':
    'An entry holds up to {most, number} characters of text, and this one has {count, number}. Shorten it, or share it between two entries.',
} as const;
