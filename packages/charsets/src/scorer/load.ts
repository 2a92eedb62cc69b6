import * as scorerModule from './scorer.js';

/**
 * The only way into this folder at run time. The build replaces this file with one that requires
 * the scorer on the first call, so a program that never detects does not load it.
 */
export function loadScorer(): typeof scorerModule {
  return scorerModule;
}
