import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { readQuery, writeQuery, type Codec } from './address.js';

export type Update<View> = (changes: Partial<View>) => void;

/** Changes to one control that come this close together make one step in the history. */
const gestureMs = 500;

let currentQuery: string | undefined;

/** The address of the view on show, even in the middle of a drag. */
export function permanentLink(): string {
  return new URL(currentQuery ?? location.search, location.href).href;
}

/** A page's view, kept in step with its address. Throws, for `mount` to show, if that is bad. */
export function useView<View extends object>(codec: Codec<View>): [View, Update<View>] {
  const [view, setView] = useState(() => readQuery(codec, location.search));
  const gesture = useRef({ view, keys: '', timer: 0 }).current;

  currentQuery = writeQuery(codec, view);

  useEffect(() => {
    history.replaceState(null, '', writeQuery(codec, gesture.view) + location.hash);
    const restore = (): void => {
      clearTimeout(gesture.timer);
      gesture.keys = '';
      setView((gesture.view = readQuery(codec, location.search)));
    };
    addEventListener('popstate', restore);
    return () => removeEventListener('popstate', restore);
  }, [codec, gesture]);

  const update = useCallback<Update<View>>(
    (changes) => {
      const before = writeQuery(codec, gesture.view);
      setView((gesture.view = { ...gesture.view, ...changes }));
      const query = writeQuery(codec, gesture.view);
      if (query === before) return;
      const keys = Object.keys(changes).join();
      if (keys !== gesture.keys) {
        history.replaceState(null, '', before);
        history.pushState(null, '', query);
      }
      gesture.keys = keys;
      clearTimeout(gesture.timer);
      // Browsers limit how often an address may change, so a drag writes only its last one.
      gesture.timer = window.setTimeout(() => {
        gesture.keys = '';
        history.replaceState(null, '', query);
      }, gestureMs);
    },
    [codec, gesture],
  );
  return [view, update];
}
