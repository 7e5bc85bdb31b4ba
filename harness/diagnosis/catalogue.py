"""Every fault and variant, in the words that the student reads."""

from dataclasses import dataclass

from harness.diagnosis.records import PARTS, Part


@dataclass(frozen=True)
class FaultKind:
    """What is said of a fault in every program that has it."""

    title: str
    hint: str  # points at the fix without giving it
    forfeits: tuple[Part, ...] = ()  # parts lost whole; other faults cost what the rubric says


# In order of importance: a sheet leads with the first that applies.
FAULTS = {
    "no-code": FaultKind(
        "No Java source was handed in",
        "Hand in the .java file that you edited. A .class file or a picture cannot be graded.",
        PARTS,
    ),
    "compile-error": FaultKind(
        "The code does not compile",
        "Fix the first error and compile again: later errors often follow from it.",
    ),
    "no-search": FaultKind(
        "There is no search yet",
        "Start from the handout's MINIMAX: it makes each move, then calls itself on the new board.",
        ("minimax", "alphabeta"),
    ),
    "no-alphabeta": FaultKind(
        "Alpha-beta pruning is missing",
        "Lay the handout's two listings side by side and find the lines that only the second has.",
        ("alphabeta",),
    ),
    "timeout": FaultKind(
        "The program does not finish in any reasonable time",
        "Follow the loop by hand. On every way round it, does something bring its end closer?",
    ),
    "crash": FaultKind(
        "The program crashes",
        "Print the values used on that line just before it runs. Which is not what you expect?",
    ),
    "illegal-move": FaultKind(
        "The move played is not a legal one, or not the one chosen",
        "How are squares numbered where the move is chosen, and where it is played? "
        "Is a square always chosen, even when every move loses?",
    ),
    "wrong-side": FaultKind(
        "The search plays for the wrong side",
        "At each step, ask whose turn it is, and whether that player wants a high or a low score.",
    ),
    "no-terminal-check": FaultKind(
        "The search goes on after the game is won",
        "The handout's MINIMAX has two reasons to stop. Does yours test both?",
    ),
    "shared-bounds": FaultKind(
        "All levels of the search share one alpha and one beta",
        "When a deeper call changes alpha or beta, should the caller see that change?",
    ),
    "window-swapped": FaultKind(
        "Alpha and beta arrive in each other's place",
        "Compare the arguments of this call, one by one, with the parameters that receive them.",
    ),
    "window-not-passed": FaultKind(
        "Alpha and beta are not passed down",
        "Print alpha and beta as each call starts. What should a call know from its caller?",
    ),
    "wrong-bound": FaultKind(
        "A player changes the wrong one of alpha and beta",
        "Alpha is what x is sure of and beta is what o is sure of. Who may change which?",
    ),
    "bound-not-updated": FaultKind(
        "Alpha or beta does not follow the best score",
        "Print alpha and beta after each move is scored. Does each change when it should?",
    ),
    "one-sided-cutoff": FaultKind(
        "Only one player ever prunes",
        "Compare what happens after a move is scored for x with what happens for o.",
    ),
    "wrong-move": FaultKind(
        "The program picks a worse move than it could see",
        "On this board, print each move's score and the best so far. Where does it first go wrong?",
    ),
    "strict-cutoff": FaultKind(
        "The cutoff misses the case where alpha equals beta",
        "With only three scores, ties are common. Once alpha equals beta, can another move matter?",
    ),
    "eager-moves": FaultKind(
        "Moves are made, and counted, before pruning can skip them",
        "A pruned move should never be made at all. When does each new board come into being?",
    ),
    "wrong-count": FaultKind(
        "The search makes moves that it does not need",
        "Trace this board by hand with the handout's pseudocode, and compare move by move.",
    ),
    "depth-ignored": FaultKind(
        "The depth setting does not control the search",
        "Print the depth as each call starts. Does it start at your setting, change, and end it?",
    ),
    "switch-ignored": FaultKind(
        "The algorithm that runs is not the one that was chosen",
        "Print the switch where it is set, and again where the search reads it. Does every "
        "cutoff obey it?",
    ),
    "move-chosen-twice": FaultKind(
        "main chooses the same move more than once",
        "Every call searches afresh, and every search is counted. Can one answer serve both uses?",
    ),
    "memory-limit": FaultKind(
        "The program runs out of memory",
        "The search makes millions of moves. Does anything grow with each of them?",
    ),
    "counter-missing": FaultKind(
        "There is no move counter",
        "The handout's first paragraph says what kind of variable to add, and where it counts.",
    ),
    "counter-misplaced": FaultKind(
        "The counter does not count in makeMove, once per move",
        "Every move passes through one method. Count there, and only there.",
    ),
    "counter-reset": FaultKind(
        "The counter is reset",
        "The handout says never to reset it. For one stretch's count, remember where it stood.",
    ),
    "counter-not-static": FaultKind(
        "The counter is not static",
        "Each object has its own copy of this field. The handout asks for one for the whole class.",
    ),
    "games-not-100": FaultKind(
        "main does not play {games} games",
        "Totals can be compared only over the same number of games. Check the loop's limits.",
    ),
    "wrong-games": FaultKind(
        "main does not play its games as the starter does",
        "Print the board after every move of one game. Whose turn is it, and who should choose?",
    ),
    "total-wrong": FaultKind(
        "The number printed is not the total",
        "After the last game, print what the counter itself holds.",
    ),
    "total-not-printed": FaultKind(
        "The total is never printed",
        "The handout asks for one more line of output after the {games} games.",
    ),
    "output-limit": FaultKind(
        "The program floods the screen",
        "A print inside the search runs millions of times. Take debugging output out when done.",
    ),
}

# Each says why the counts, or the moves, differ from the handout's. None costs anything.
VARIANTS = {
    "depth-minus-one": "Your first move uses up one level of the depth, so your depth 6 is the "
    "handout's depth 5, and so on.",
    "root-window": "You carry alpha or beta from one first move to the next, which prunes more "
    "than the handout, which starts them afresh for each.",
    "root-early-exit": "You stop looking as soon as a first move is sure to win, so your totals "
    "are a little lower.",
    "last-tie": "Among equally good moves you take the last, so your games, and with them your "
    "totals, differ a little.",
    "random-tie": "Among equally good moves you pick at random, so your games, and with them your "
    "totals, differ a little.",
    "depth-weighted-score": "Your scores depend on how soon the game ends, so fewer are equal and "
    "alpha-beta prunes a little less.",
    "tight-window": "You use the fact that nothing beats a win, so your search stops sooner than "
    "one that starts from infinity.",
    "move-ordering": "You try the squares in another order, which can change your games "
    "and how much is pruned.",
    "memoised": "You remember boards that you have already searched, so you make far fewer moves.",
    "minimax-replaced": "Alpha-beta has taken the place of plain minimax, as the handout allows, "
    "so only its counts could be measured.",
}

# Sound ways to search that go beyond the handout, and that the reference does not model.
TECHNIQUES = {
    "symmetry": "You skip moves that lead to a rotation or a mirror image of a board already "
    "searched, so you make fewer moves.",
    "iterative-deepening": "You search to one depth after another, and the moves of the shallower "
    "passes are counted too.",
    "heuristic-score": "You score boards by more than who has won, which changes the moves that "
    "you choose and how much is pruned.",
    "take-the-win": "You take a move that wins at once without searching the others, which changes "
    "how many moves you make.",
    "forced-move": "When a move is forced you do not search the others, so you make fewer moves.",
    "opening-book": "You play your first move without a search, so your totals are far lower.",
}
