// Dealing students among staff.
import { sum } from '../numeric/summary';

interface Load {
  students: number;
  need: number;
}

/** How many more each is to take, so that their numbers end as level as they can. */
function roomFor(loads: Load[], students: number): number[] {
  const room = loads.map(() => 0);
  for (let dealt = 0; dealt < students; dealt++) {
    let least = 0;
    for (let i = 1; i < loads.length; i++)
      if (loads[i].students + room[i] < loads[least].students + room[least]) least = i;
    room[least]++;
  }
  return room;
}

/**
 * Gives each student who has nobody to a member of staff, levelling numbers first and then need. A student's need is
 * their place counted from the list's end, which means the same by signs as by a model.
 * @param had For each student, the most in need first, the place of whoever has them already.
 */
export function deal(had: (number | undefined)[], staff: number): number[] {
  const needOf = (place: number): number => had.length - place;
  const loads = Array.from({ length: staff }, (): Load => ({ students: 0, need: 0 }));
  had.forEach((own, place) => {
    if (own === undefined) return;
    loads[own].students++;
    loads[own].need += needOf(place);
  });
  const room = roomFor(loads, had.length - sum(loads.map(({ students }) => students)));
  const lacking = loads.map(({ students, need }, i) => ((students + room[i]) * (had.length + 1)) / 2 - need);
  const isFirst = loads.every(({ students }) => !students);
  return had.map((own, place) => {
    if (own !== undefined) return own;
    // A first deal goes in rounds, so that it is still level if the list is then shortened.
    const least = isFirst ? Math.max(...room) : 1;
    let taker = room.findIndex((own) => own >= least);
    for (let i = taker + 1; i < staff; i++)
      if (room[i] >= least && lacking[i] / room[i] > lacking[taker] / room[taker]) taker = i;
    room[taker]--;
    lacking[taker] -= needOf(place);
    return taker;
  });
}
