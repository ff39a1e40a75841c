"""What the book gives up and gains, in net pegging a deal. All exact: python -m benchmarks.solver"""

from cribbage.cores import use_one_blas_thread

use_one_blas_thread()

from cribbage.strategy.expert.tables import PONE, load  # noqa: E402
from training.solver.exploit import exploit, match  # noqa: E402
from training.solver.learning import Training  # noqa: E402
from training.solver.strategies import Expert, Greedy, Standard  # noqa: E402
from training.solver.tree import Contest, Turn  # noqa: E402
from training.solver.walk import BestReply, Walk  # noqa: E402

ROUNDS = 20

if __name__ == "__main__":
    tables = load()
    first, kept = Turn.first(Contest(tables.machine)), tables.habits.kept
    first.count_endings()
    alone = Expert(kept, None)
    for name, strategy in (("The search alone", alone), ("With the book", Expert(kept, tables.book))):
        print(f"{name} loses {exploit(first, kept, strategy).mean:.3f} to its best counter", flush=True)
        for rival, theirs in (("the search alone", alone), ("standard", Standard()), ("greedy", Greedy())):
            if theirs is not strategy:
                print(f"  and takes {match(first, kept, strategy, theirs).mean:.3f} from {rival}", flush=True)

    training = Training(first, kept, PONE, trust=0, remembers=lambda _: True)
    for _ in range(ROUNDS):
        training.round()
    least = -Walk(PONE, BestReply(), [training.rival]).mean(first, kept)
    most = Walk(1 - PONE, BestReply(), [training.ours]).mean(first, kept)
    print(f"At equilibrium the dealer nets from {least:.3f} to {most:.3f}")
