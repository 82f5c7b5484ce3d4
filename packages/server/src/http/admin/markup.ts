/** HTML that is safe to send. Only `markup` makes one, so any other value that gets into a page is escaped. */
class Markup {
  constructor(readonly html: string) {}
}
export type { Markup };

export type Content = Markup | string | number | false | null | undefined | Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.html;
  if (Array.isArray(content)) return content.map(render).join('');
  return content === false ? '' : String(content ?? '').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template tag. Attributes that take a value must be in double quotes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((html, part, index) => html + render(values[index - 1]) + part));
}
