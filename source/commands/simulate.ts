import { type Command, type Flags, JSON_FLAG, required, SEED_FLAG } from '../base/command';
import { Refusal } from '../base/refusal';
import { columns, oneOf, plural, quoted } from '../base/words';
import { freshSeed } from '../games/random';
import { allGames, gameNamed } from '../games/registry';
import { parsePlayers, seatPlayers } from '../match/seats';
import { type Interval, simulate } from '../match/simulation';
import { choiceFlags, choicesGiven, cpuKinds, playersFlag } from './game-flags';

const GAME_IDS = allGames.map(({ id }) => id);
const MAX_GAMES = 1_000_000;
const PROGRESS_MS = 2000;

/** Two games may have a flag of the same name, each with values of its own. */
function allChoiceFlags(): Flags {
  const flags: Record<string, Flags[string]> = {};
  for (const game of allGames) {
    for (const [name, { value, about }] of Object.entries(choiceFlags(game)))
      flags[name] = { value, about: [flags[name]?.about, `${game.id}: ${about}`].filter(Boolean).join('; ') };
  }
  return flags;
}

const ALL_CHOICE_FLAGS = allChoiceFlags();

/** Reports progress on standard error every two seconds, so a short run says nothing. */
function progressReporter(games: number) {
  let due = performance.now() + PROGRESS_MS;
  return (played: number) => {
    if (performance.now() < due) return;
    due = performance.now() + PROGRESS_MS;
    console.error(`Played ${played} of ${games} games`);
  };
}

const asPercent = (rate: number) => `${(100 * rate).toFixed(1)}%`;
const asPoints = (score: number) => score.toFixed(1);

const withInterval = (figure: number, interval: Interval | null, format: (figure: number) => string) =>
  format(figure) + (interval ? ` (${interval.map(format).join(' to ')})` : '');

export const command: Command = {
  usage: `simulate ${GAME_IDS.join('|')} --players LIST --games N [FLAGS]`,
  about: 'Plays CPUs against each other, each game dealt afresh, and saves nothing.',
  example: 'simulate dice --players cpu:expert,cpu:easy --games 200',
  flags: {
    ...playersFlag(allGames.map((game) => `${game.id}: ${cpuKinds(game)}`).join('; ')),
    games: { value: 'N', about: `how many to play, up to ${MAX_GAMES}` },
    ...ALL_CHOICE_FLAGS,
    ...SEED_FLAG,
    speed: { value: 'NAME', about: 'has no effect: a simulation never pauses' },
    ...JSON_FLAG,
  },
  maxWords: 1,
  async run(given) {
    const game = gameNamed(oneOf('The game', required('A game', given.words[0]), GAME_IDS));
    const seats = seatPlayers(game, parsePlayers(required('--players', given.text('players'))));
    const person = seats.find(({ cpu }) => !cpu);
    if (person)
      throw new Refusal(
        `Only CPUs can be simulated, not ${quoted(person.name)}. Choose from ${cpuKinds(game)}.`,
      );
    const chosen = choicesGiven(game, given);
    const foreign = Object.keys(ALL_CHOICE_FLAGS).find((flag) => given.has(flag) && !(flag in chosen));
    if (foreign) throw new Refusal(`--${foreign} is not a flag of ${game.title}.`);
    const games = required('--games', given.integer('games', 1, MAX_GAMES));

    const run = {
      games,
      seed: given.seed() ?? freshSeed(),
      boardFiles: given.boardFiles,
      onProgress: progressReporter(games),
    };
    const result = await simulate({ game, seats, chosen }, run);
    const rows = result.players.map((player) => [
      `${player.name} (${player.cpu})`,
      withInterval(player.winRate, player.winRateInterval, asPercent),
      withInterval(player.meanScore, player.meanScoreInterval, asPoints),
    ]);
    await given.print(
      result,
      () =>
        `${plural(games, 'game')} of ${game.title}, with 95% confidence intervals\n${columns([['Seat', 'Wins', 'Mean score'], ...rows])}`,
    );
  },
};
