/** The board as a PNG, a GIF and text, and the other pictures. docs/pictures.md says how to read them. */
export { boardAltText, MAX_ALT_TEXT } from './alt-text.js';
export { startAnimator, type Animator } from './animation/animator.js';
export type { Animation } from './animation/storyboard.js';
export { ANIMALS, type Animal } from './art/emblems.js';
export { boardPicture, boardPng } from './board-picture.js';
export { chancesChartPng } from './chances-chart.js';
export { ladderPicture } from './ladder-picture.js';
export type { PlayerName } from './names.js';
export { gamePortrait } from './portrait.js';
export { profilePicture, type ProfileCard } from './profile-picture.js';
export type { Scene, SceneResult } from './scene.js';
export { sayPits, spokenBoard } from './spoken-board.js';
export { boardText } from './text-board.js';
