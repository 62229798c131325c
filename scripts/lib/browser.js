import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { findProgram, run } from './shell.js';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @returns {string | undefined} */
function installedBrowser() {
  return (
    process.env.POVCAST_BROWSER ??
    findProgram(names) ??
    [chromium.executablePath()].find(existsSync)
  );
}

/**
 * Sets POVCAST_BROWSER to a Chromium, and installs one if there is none.
 * @returns {void}
 */
export function findBrowser() {
  if (!installedBrowser()) {
    console.error('Installing Chromium for the browser tests. Set POVCAST_BROWSER to use another.');
    if (process.getuid?.() === 0 && findProgram(['apt-get'])) {
      run('apt-get', ['update', '-qq']);
      run('env', ['DEBIAN_FRONTEND=noninteractive', 'apt-get', 'install', '-y', '-qq', 'chromium']);
    } else {
      run('playwright', ['install', 'chromium']);
    }
  }
  process.env.POVCAST_BROWSER = installedBrowser();
}
