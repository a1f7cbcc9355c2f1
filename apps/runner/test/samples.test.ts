import { expect, test } from 'vitest';
import { markdownOf } from '../src/site/markdown.ts';
import { readPage } from '../src/site/page.ts';
import { suggestSamples } from '../src/site/samples/find.ts';

const pageOf = (...parts) =>
  readPage(parts.map((part) => `<article class="day-desc">${part}</article>`).join(''));
const suggested = (...parts) =>
  suggestSamples(pageOf(...parts).parts).map((suggestions) =>
    suggestions.map(({ input, answer }) => [input, answer]),
  );
const pre = (text) => `<pre><code>${text}\n</code></pre>`;
const result = (text) => `<p>In this example, that makes <code><em>${text}</em></code>.</p>`;
const ASK = '<p>After <code><em>500</em></code> rounds, <em>what does it make?</em></p>';

test('the input is the block that is introduced, and not a diagram before or after it', () => {
  const part = `<p>A valve looks like this:</p>${pre('-[]-')}<p>You have a list (your puzzle input). For example:</p>
    ${pre('  a &lt; b\nc')}<p>After one round, it becomes:</p>${pre('  b &lt; a\nc d')}${result(7)}${ASK}`;
  expect(suggested(part)).toEqual([[['  a < b\nc', '7']]]);
});

test('the answer goes with the last example before it, in both parts', () => {
  const first = `<p>For example:</p>${pre('1 2')}${result(3)}<p>Here is a larger example:</p>${pre('1 2 3')}${result(6)}${ASK}`;
  expect(suggested(first, `${result(9)}${ASK}`)).toEqual([[['1 2 3', '6']], [['1 2 3', '9']]]);
  expect(suggested(first, `<p>For example:</p>${pre('4 5')}${result(20)}${ASK}`)[1]).toEqual([
    ['4 5', '20'],
  ]);
  expect(
    suggested(first, `<p>The first example now makes <em><code>2</code></em>.</p>${ASK}`)[1],
  ).toEqual([['1 2', '2']]);
});

test.each(['\r\n', '\r'])('a page may end its lines in %j', (end) => {
  const part = `<p>For example:</p>${pre('1\n\n2')}${result(3)}${ASK}`;
  expect(suggested(part.replaceAll('\n', end))).toEqual([[['1\n\n2', '3']]]);
});

test('a list gives a sample an item', () => {
  const part = `<p>For example:</p><ul><li><code>ab</code> scores <code>3</code>, because it has <code>2</code> letters.</li>
    <li><code>zz</code> scores <code>26 + 26 = 52</code>.</li></ul>${ASK}`;
  expect(suggested(part)).toEqual([
    [
      ['ab', '3'],
      ['zz', '52'],
    ],
  ]);
});

test('verdicts count one or none', () => {
  const part = `<p>For example:</p><ul><li><code>aa</code> is tidy.</li><li><code>ab</code> is not tidy.</li></ul>
    <p>How many words are tidy?</p>`;
  expect(suggested(part)).toEqual([
    [
      ['aa', '1'],
      ['ab', '0'],
    ],
  ]);
});

test('an input may stand in a sentence', () => {
  expect(
    suggested(
      `<p>For example, if your key is <code>owl</code>, the answer is <code>88</code>.</p>${ASK}`,
    ),
  ).toEqual([[['owl', '88']]]);
});

test('a page without an example gets no suggestion', () => {
  expect(suggested(`<p>Run it for <code><em>12</em></code> hours.</p>${ASK}`)).toEqual([[]]);
});

test("the page's text cannot become Markdown of its own", () => {
  const { parts } = pageOf(
    `<p># <em>a*</em> <code>\`</code> <a href="javascript:x">b</a> &lt;i&gt;</p>${pre('```')}`,
  );
  expect(markdownOf(parts)).toBe('\\# **a\\*** `` ` `` b \\<i\\>\n\n````text\n```\n````\n');
});
