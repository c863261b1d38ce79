import { expect, test } from 'vitest';
import { termMeaning } from '../../src/text/glossary';
import { LANGUAGES } from '../../src/text/languages';
import { inLocale } from '../../src/text/locale';
import { money, price } from '../../src/wording/figures';

const plain = (locale, write) => inLocale(locale, write).replace(/\s/g, ' ');

test.each([
  ['en-GB', '$', '−$12,500'],
  ['en-GB', 'EUR', '−EUR 12,500'],
  ['es-MX', '$', '−$12,500'],
  ['es-MX', 'MXN', '−MXN 12,500'],
  ['es-ES', '€', '−12.500 €'],
  ['pt-BR', 'R$', '−R$ 12.500'],
  ['pt-BR', '', '−12.500'],
  ['fr-FR', '€', '−12 500 €'],
  ['fr-FR', '', '−12 500'],
])('money in %s with “%s” is %s', (locale, currency, written) => {
  expect(plain(locale, () => money(-12_500.4, currency))).toBe(written);
});

test('a price keeps its decimals', () => {
  expect(plain('es-MX', () => price(150.5, '$'))).toBe('$150.50');
});

test('the glossary takes the region’s decimal mark', () => {
  expect(plain('es-MX', () => termMeaning('roc'))).toContain('0.5 ');
  expect(plain('es-ES', () => termMeaning('roc'))).toContain('0,5 ');
});

test('no entry spells out a decimal comma, which Mexico would read as thousands', () => {
  const { catalogue } = LANGUAGES.find(({ locale }) => locale.startsWith('es'));
  expect(Object.keys(catalogue).filter((id) => /\b0,\d/.test(catalogue[id]))).toEqual([]);
});
