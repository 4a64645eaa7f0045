import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/language/translate.js';
import { packageFile } from '../../src/package-files.js';
import { drawnName } from '../../src/render/names.js';
import { TRANSPARENT } from '../../src/render/raster/palette.js';
import { readTheme, THEME } from '../../src/render/theme.js';
import { missingFromFont } from './font.js';

describe('the theme', () => {
  test.each([
    [JSON.stringify({ ...THEME, south: 'gold' }), /theme\.json.*such as #8a5028.*south/s],
    [JSON.stringify({ ...THEME, wood: ['#000000'] }), /wood/],
    [JSON.stringify({ ...THEME, sooth: '#000000' }), /sooth/],
    ['{ "table": ', /theme\.json.*JSON/],
  ])('says what to mend (%#)', (text, reason) => {
    expect(() => readTheme(text)).toThrow(reason);
  });

  test('makes a palette that fits a byte, with room for transparency', () => {
    expect(TRANSPARENT).toBeLessThan(256);
  });
});

describe('a name', () => {
  test.each([
    ['Joueuse Zoé', 'Joueuse Zoé'],
    ['Zoe\u0301', 'Zoé'],
    ['🌺 Player 1 🇰🇲', 'Player 1'],
    ['𝓟𝓵𝓪𝔂𝓮𝓻', 'Player'],
    ['\u202ePlayer\n1\u200b', 'Player 1'],
    ['لاعب', 'player_1'],
    ['Player 一', 'player_1'],
    ['```', 'player_1'],
    ['🌺 . 🌺', 'player_1'],
    ['', 'player_1'],
  ])('%j is drawn as %j', (name, drawn) => {
    expect(drawnName({ name, username: 'player_1' }, 'South')).toBe(drawn);
  });

  test('that cannot be drawn at all gives way to the side', () => {
    expect(drawnName({ name: 'لاعب', username: 'لاعب' }, 'South')).toBe('South');
  });

  test('never holds a letter that the font lacks', () => {
    const names = Array.from({ length: 0x3000 }, (_, code) =>
      drawnName({ name: `a${String.fromCodePoint(code)}a` }, ''),
    );
    expect(missingFromFont(names.join(''))).toEqual([]);
  });
});

describe('the font', () => {
  test('has accents but no arrows', () => {
    expect(missingFromFont('A→é')).toEqual(['→']);
  });

  test.each(LANGUAGES)('has every character of the picture in %s', (language) => {
    const files = ['picture.ftl', 'terms.ftl'].map((name) =>
      readFileSync(packageFile('assets', 'locales', language, name), 'utf8'),
    );
    expect(missingFromFont(`${files.join('').replace(/^#.*|[\r\n]/gm, '')}0123456789*=>…–`)).toEqual([]);
  });
});

test.each(LANGUAGES)('no message speaks of rings, which only the picture has, in %s', (language) => {
  const folder = packageFile('assets', 'locales', language);
  const messages = readdirSync(folder).flatMap((name) =>
    readFileSync(`${folder}/${name}`, 'utf8').split('\n'),
  );
  expect(messages.filter((line) => /^[^#]*(\bring(ed|s)?\b|cerclée|entourée)/i.test(line))).toEqual([]);
});
