export const courses = {
  'courses.proposed':
    '“{column}” names the course, since it is part of what tells one student’s rows apart, and names no term.',
  'courses.isOutcome': '“{name}” is the outcome.',
} as const;
