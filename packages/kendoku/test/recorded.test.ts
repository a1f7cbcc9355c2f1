import { testRecordedAnswers } from '@p/puzzle/testing';
import * as puzzle from '../src/index.ts';

testRecordedAnswers(puzzle, import.meta.url);
testRecordedAnswers(puzzle, import.meta.url, 'cases');
