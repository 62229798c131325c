import type { ComponentChildren, JSX } from 'preact';

export function Lead(props: {
  title: string;
  note?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <header class="lead">
      <h1>{props.title}</h1>
      {props.children && <p class="lede">{props.children}</p>}
      {props.note && <p class="note">{props.note}</p>}
    </header>
  );
}
