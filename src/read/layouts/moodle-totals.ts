import { plain } from '../../text/spelling';

/** How Moodle's language packs name the course's total, and a category's, whose own name is at the asterisk. */
const NAMES = [
  ['Course total', '* total'],
  ['Total del curso', 'Total *'],
  ['Total del curs', 'Total *'],
  ['Total do curso', 'Total *'],
  ['Total da disciplina', 'Total *'],
  ['Total du cours', 'Total *'],
  ['Total curs', 'Total *'],
  ['Totale corso', 'Totale *'],
  ['Kurs gesamt', '* gesamt', 'Summe *'],
  ['Cursustotaal', '* totaal'],
  ['Totalt för kurs', 'Summa *'],
  ['Ikastaroan guztira', '* guztira'],
  ['Kurs toplamı', 'Toplam *'],
  ['Bendrasis kurso įvertinimas', '* bendroji suma'],
  ['Σύνολο μαθήματος', '* συνολικά'],
  ['Итоговая оценка за курс', 'Итого в категории *'],
  ['Загальне за курс', '* загалом'],
  ['إجمالي المقرر'],
  ['コース合計', '*合計'],
  ['课程总分', '*总分'],
  ['강좌 합계', '* 합계'],
];

const namesFor = (courseTotal: string): string[] | undefined =>
  NAMES.find(([name]) => plain(name) === plain(courseTotal));

export const isCourseTotal = (item: string): boolean => namesFor(item) !== undefined;

/** A pack that lacks the wording uses the English. */
export function isCategoryTotal(item: string, courseTotal = ''): boolean {
  const [, ...forms] = namesFor(courseTotal) ?? [];
  return [...forms, '* total'].some(
    (form) => new RegExp(`^${form.replace('*', '.*')}$`, 'iu').test(item) || plain(form) === plain(item),
  );
}
