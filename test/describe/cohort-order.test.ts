import { expect, test } from 'vitest';
import { possibleOrders } from '../../src/describe/cohort-order';
import { columnFrom } from '../../src/read/dictionary';

test.each([
  [['2022-23 Fall', '2022-23 Spring', '2023-24 Fall', '2023-24 Spring']],
  [['SP2022', 'FA2022', 'SP2023', 'SU2023', 'FA2023']],
  [['February 2023', 'September 2023', 'January 2024']],
  [['SS21', 'WS21', 'SS22']],
  [['2', '9', '10']],
  [['1920', '2021', '2122']],
])('cohorts %j are put in order', (order) => {
  const names = order.toReversed();
  expect(possibleOrders(columnFrom('Cohort', names.length, (row) => names[row]))[0]).toEqual(order);
});
