import { Changes } from '../base/changes';
import type { RunTask } from '../base/tasks';
import type { Source } from '../service/contract';

export type Background = { readonly runInBackground: RunTask; onFault(error: unknown): void };

/** An answer of many tasks. The work goes on only while someone is listening for it. */
export class SlowAnswer<Answer> implements Source<Answer | undefined> {
  readonly #changes = new Changes();
  readonly #newListeners = new Changes();
  #answer: Answer | undefined;

  constructor(workOut: (runTask: RunTask) => Promise<Answer>, { runInBackground, onFault }: Background) {
    const whileHeard: RunTask = async (task, input) => {
      while (!this.#changes.hasListeners) await this.#newListeners.next();
      return runInBackground(task, input);
    };
    workOut(whileHeard).then((answer) => {
      this.#answer = answer;
      this.#changes.announce();
    }, onFault);
  }

  state() {
    return this.#answer;
  }

  subscribe(listener: () => void) {
    const unsubscribe = this.#changes.subscribe(listener);
    this.#newListeners.announce();
    return unsubscribe;
  }
}
