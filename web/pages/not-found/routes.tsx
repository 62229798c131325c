import type { JSX } from 'preact';
import type { Route } from '../../shared/route.js';
import { linkTo } from '../../shared/site.js';

function NotFound(): JSX.Element {
  return (
    <>
      <h1>There is no page at this address</h1>
      <p class="lede">
        Go to <a href={linkTo('')}>the front page</a>, or choose from{' '}
        <a href={linkTo('country/')}>the list of countries</a>.
      </p>
    </>
  );
}

export function routes(): Route[] {
  return [
    {
      path: '404.html',
      title: 'Page not found',
      description: 'There is no page at this address.',
      content: <NotFound />,
    },
  ];
}
