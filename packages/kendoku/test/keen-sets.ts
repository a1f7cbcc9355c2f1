// Imported and not read, so that the cache knows which files these tests need.
import puzzles6dn from './cases/keen/6dn.txt?raw';
import solutions6dn from './cases/keen/6dn.solutions.txt?raw';
import puzzles9dh from './cases/keen/9dh.txt?raw';
import solutions9dh from './cases/keen/9dh.solutions.txt?raw';
import puzzles9dx from './cases/keen/9dx.txt?raw';
import solutions9dx from './cases/keen/9dx.solutions.txt?raw';
import puzzles9du from './cases/keen/9du.txt?raw';
import solutions9du from './cases/keen/9du.solutions.txt?raw';

export const KEEN = {
  '6dn': puzzles6dn,
  '6dn.solutions': solutions6dn,
  '9dh': puzzles9dh,
  '9dh.solutions': solutions9dh,
  '9dx': puzzles9dx,
  '9dx.solutions': solutions9dx,
  '9du': puzzles9du,
  '9du.solutions': solutions9du,
};
