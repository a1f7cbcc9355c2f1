// The few lines that make an adopted program a day.
import { readFileSync } from 'node:fs';
import type { Plan } from './trial.ts';

/** With `problem`, the parts are left in a comment for the player to mend. `code` is all that the day imports. */
export function adapterOf(library: string, plans: Plan[], code: string, problem?: string): string {
  const names = plans.map(({ part }) => (plans.length > 1 ? `script${part}` : 'original'));
  const programs = plans.map((plan, at) => {
    const entry = `import.meta.resolve(${literal(`@p/${library}/src/${plan.file}`)})`;
    const settings = Object.entries({
      reads: plan.reads,
      args: plan.args.length > 0 && plan.args,
      ...lineEndsOf(plan, code),
    })
      .filter(([, value]) => value)
      .map(([name, value]) => `${name}: ${literal(value)}`);
    return `const ${names[at]} = program(${entry}${settings.length > 0 ? `, { ${settings.join(', ')} }` : ''});`;
  });
  const parts = plans.flatMap(({ way, parts }, at) =>
    parts.map(({ part, name }) => {
      const rest = {
        aocrunner: [part],
        exported: [name],
        printed: [part, parts.map((one) => one.part)],
      }[way];
      return `export const part${part} = (input: string) => ${names[at]}.${way}(input, ${rest.map(literal).join(', ')});`;
    }),
  );
  const mending = [
    `// Not adopted, since ${problem}. Mend these, or write the parts here:`,
    ...parts.map((line) => `// ${line}`),
  ];
  const timing = isOnePass(plans)
    ? ['// One run solves both parts. If you replace that, delete "onePass" from package.json.']
    : [];
  return [
    "import { program } from '@p/puzzle/adopted';",
    '',
    ...programs,
    '',
    ...(problem ? [...mending, 'export function part1(input: string) {}'] : [...timing, ...parts]),
    '',
  ].join('\n');
}

export function isOnePass([plan]: Plan[]): boolean {
  return plan!.way === 'printed' && plan!.parts.length > 1;
}

/**
 * The line ends that a program expects: those of its input file or, without one, those that its code
 * splits on.
 */
function lineEndsOf({ input, way }: Plan, code: string): { ending?: string; lineEnd?: string } {
  const text = input && readFileSync(input, 'utf8');
  const isCrLf = text ? text.includes('\r\n') : /split\(['"`]\\r\\n/.test(code);
  const dropsLast = way !== 'aocrunner' && /split\([^)]*\\n[^)]*\)\s*\.slice\(0, ?-1\)/.test(code);
  const ending = text ? /[\r\n]{0,8}$/.exec(text.slice(-8))![0] : dropsLast ? '\n' : '';
  return { ending, lineEnd: isCrLf ? '\r\n' : undefined };
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  const json = JSON.stringify(value).replace(
    /[\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16)}`,
  );
  return typeof value === 'string' && !/['"]/.test(value) ? `'${json.slice(1, -1)}'` : json;
}
