export { answersAgree, answerText, type AnswerText, textToSend } from './answers.ts';
export * from './contract.ts';
export { isUnreadPicture, readLetters } from './letters.ts';
export * from './options.ts';
export { type Random, seededRandom } from './random.ts';
export { element, type Markup, svgDocument } from './svg.ts';
