import { expect, test } from 'vitest';
import { sideBySide } from '../../src/charts/models/side-by-side';
import { simulateRecords } from '../support/records';
import { summariseRun } from '../../src/wording/run-summary';
import { studyOf } from '../support/study';

const files = simulateRecords({ cohorts: 2, students: 60 });
const runWith = async (draft) => summariseRun('', await studyOf(files, draft), { comparisons: [] });

test('what changed is given in the page’s words, and the user’s own names are left as they are', async () => {
  const [changes] = sideBySide(
    await runWith({ methods: ['linear'] }),
    await runWith({
      methods: ['linear', 'forest'],
      settings: { linear: { penalty: 'elastic-net' } },
      columns: { Gender: { levelLabels: { Male: 'M' } } },
    }),
  );
  expect(changes.rows.map(({ what }) => what).sort()).toEqual([
    'Columns › Gender › Level labels › Male',
    'Linear model › Penalty',
    'Methods',
  ]);
});
