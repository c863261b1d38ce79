export const caseloads = {
  'caseloads.tooManyStaff': 'A list can be dealt among at most {most, number} people.',
  'caseloads.badName': 'A name needs between 1 and {most, number} characters.',
  'caseloads.nameTaken': '“{name}” is among the staff already.',
} as const;
