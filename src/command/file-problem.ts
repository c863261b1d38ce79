import { problem, type Problem } from '../text/problem';

/** What the system said of a path, as something that the user can put right. */
export function fileProblem(cause: unknown, path: string): Problem {
  const { code = '', message: detail } = cause as NodeJS.ErrnoException;
  return problem('command.fileFault', { code, path, detail });
}
