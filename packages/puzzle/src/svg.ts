import { escapeControls } from '@p/io';

/** Finished markup. A plain string is always text, so input cannot become markup by accident. */
export interface Markup {
  readonly xml: string;
}

type Attributes = Record<string, string | number>;

/** An SVG element. Attribute values and string children are escaped. */
export function element(
  tag: string,
  attributes: Attributes,
  children: string | readonly Markup[] = [],
): Markup {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`);
  const opening = `<${tag}${pairs.join('')}`;
  if (children.length === 0) return { xml: `${opening}/>` };
  const content =
    typeof children === 'string'
      ? escape(children)
      : `\n${children.map(({ xml }) => xml).join('\n')}\n`;
  return { xml: `${opening}>${content}</${tag}>` };
}

/** A whole picture on white, so that it reads the same on a dark page. */
export function svgDocument(
  { width, height, title }: { width: number; height: number; title: string },
  children: readonly Markup[],
): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    'font-family': 'Helvetica, Arial, sans-serif',
  };
  const background = element('rect', { width, height, fill: '#fff' });
  return element('svg', attributes, [element('title', {}, title), background, ...children]).xml;
}

function escape(value: string | number): string {
  return escapeControls(String(value))
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
