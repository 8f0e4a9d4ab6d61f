// A character is generated anew for every fight, but the same choices always give the same one, so each is worked out only once.
import type { Dice } from "../../../dice/dice.ts";

export type Pick = <Option>(options: readonly Option[]) => Option;

/** Past this, results are worked out each time, so that memory stays flat. */
const MOST_KEPT = 2000;

class ChoiceNode<Result> {
  ways = 0;
  readonly next: ChoiceNode<Result>[] = [];
  result: Result | null = null;
}

export class Choices<Result> {
  private readonly root = new ChoiceNode<Result>();
  private readonly path: number[] = [];
  private kept = 0;

  constructor(private readonly make: (pick: Pick) => Result) {}

  /** Draws the same dice, and gives the same result, as calling `make` would. */
  draw(dice: Dice): Result {
    let fork: ChoiceNode<Result> | undefined = this.root;
    let depth = 0;
    while (fork !== undefined && fork.ways > 0) {
      this.path[depth] = dice.pick(fork.ways);
      fork = fork.next[this.path[depth++]];
    }
    return fork?.result ?? this.explore(dice, depth);
  }

  private explore(dice: Dice, drawn: number): Result {
    const keeps = this.kept++ < MOST_KEPT;
    let fork = keeps ? this.root : new ChoiceNode<Result>();
    let depth = 0;
    const result = this.make((options) => {
      if (options.length === 1) return options[0];
      const way = depth < drawn ? this.path[depth++] : dice.pick(options.length);
      fork.ways = options.length;
      fork.next[way] ??= new ChoiceNode();
      fork = fork.next[way];
      return options[way];
    });
    fork.result = result;
    return result;
  }
}

/** What `make` gives for each way that its picks can go. */
export function* everyResult<Result>(make: (pick: Pick) => Result): Generator<Result> {
  const waiting: number[][] = [[]];
  for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
    const taken = path;
    let depth = 0;
    yield make((options) => {
      if (depth === taken.length) {
        for (let way = 1; way < options.length; way++) waiting.push([...taken, way]);
        taken.push(0);
      }
      return options[taken[depth++]];
    });
  }
}
