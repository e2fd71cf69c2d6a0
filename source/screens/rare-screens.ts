// What the menu offers besides play. These are loaded together, when the first of them is opened.

export { HistoryScreen } from './history-screen';
export { LearnScreen } from './learn-screen';
export { PracticeScreen } from './practice-screen';
export { SettingsScreen } from './settings-screen';
export { StatisticsScreen } from './statistics-screen';
