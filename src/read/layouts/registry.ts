import { blackboard } from './blackboard';
import { brightspaceAccess, brightspaceAllGrades, brightspaceUsers } from './brightspace-data-hub';
import { brightspaceGrades } from './brightspace-grades';
import { canvasAccess, canvasAnalytics } from './canvas-activity';
import { canvasGrades } from './canvas-grades';
import { classroom } from './classroom';
import { gradescope } from './gradescope';
import type { Layout } from './layout';
import { moodleAttendance } from './moodle-attendance';
import { moodleCompletion } from './moodle-completion';
import { moodleDatabaseLog } from './moodle-database-log';
import { moodleGrades } from './moodle-grades';
import { moodleLog } from './moodle-log';
import { openEdx } from './open-edx';
import { ownWorkbook } from './own-workbook';

/** The first that recognises a table shapes it. */
export const layouts: Layout[] = [
  ownWorkbook,
  moodleLog,
  moodleDatabaseLog,
  moodleAttendance,
  canvasGrades,
  canvasAnalytics,
  canvasAccess,
  blackboard,
  brightspaceGrades,
  brightspaceAccess,
  brightspaceAllGrades,
  brightspaceUsers,
  gradescope,
  openEdx,
  classroom,
  moodleGrades,
  moodleCompletion,
];
