// What a result leads to. These are loaded together, when the first of them is opened.

export { NextGameScreen } from './next-game-screen';
export { ReplayScreen } from './replay-screen';
export { ReviewScreen } from './review-screen';
