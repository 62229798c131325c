import type { AnchorHTMLAttributes, JSX } from 'preact';

/** A link that changes the view in place, unless the user asks for another tab. */
export function viewLink(href: string, onFollow: () => void): AnchorHTMLAttributes {
  return {
    href,
    onClick: (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      onFollow();
    },
  };
}

interface PartLinksProps<Part extends string> {
  label: string;
  parts: Record<Part, string>;
  current: Part;
  linkTo: (part: Part) => AnchorHTMLAttributes;
}

/** Moves between the parts of one page. */
export function PartLinks<Part extends string>(props: PartLinksProps<Part>): JSX.Element {
  const { label, parts, current, linkTo } = props;
  return (
    <nav class="parts" aria-label={label}>
      {(Object.keys(parts) as Part[]).map((part) => (
        <a {...linkTo(part)} aria-current={part === current ? 'true' : undefined}>
          {parts[part]}
        </a>
      ))}
    </nav>
  );
}
