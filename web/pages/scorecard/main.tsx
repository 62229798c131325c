import type { JSX } from 'preact';
import { mount } from '../../shared/mount.js';
import { useAnswer } from '../../shared/use-answer.js';
import { keptCard } from './card/kept-card.js';
import { ScorecardPage } from './page.js';
import './scorecard.css';

mount(function Start(): JSX.Element | null {
  const { value } = useAnswer('', keptCard);
  return value ? <ScorecardPage first={value} /> : null;
});
