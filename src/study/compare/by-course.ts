import type { ByCourse } from '../jobs/compare/by-course';
import { isFlatRun, type Run } from '../runs';
import type { Study } from '../study';

/** How a run did in each course. For a roster that has courses. */
export function byCourseOf(study: Study, run: Run, signal?: AbortSignal): Promise<ByCourse> {
  const { spec, predictions } = run;
  return study.cache.shared(['byCourse', spec], signal, (wanted) => {
    const task = { spec, predictions, isFlat: isFlatRun(run), isFittedHere: !study.model };
    return study.run('byCourse', task, { signal: wanted });
  });
}
