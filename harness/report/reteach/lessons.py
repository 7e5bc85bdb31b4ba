"""A short example of each mistake, in pseudocode. A fault with none gets only its hint."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lesson:
    code: str  # a line that starts with - is the mistake, and one with + is the fix
    fix: str
    board: str | None = None  # on which examples.DemoSearch shows the mistake
    depth: int = 9


LESSONS = {
    "no-alphabeta": Lesson(
        """
         on O's turn, for each free square:
           next = make that move
           best = min(best, SEARCH(next, ...))
        +  beta = min(beta, best)
        +  if alpha >= beta: leave the loop
        """,
        "Pass alpha and beta to every call. After each move, X may raise alpha and O may lower "
        "beta. Stop when they meet.",
        ".oox.oxx.",
    ),
    "strict-cutoff": Lesson(
        """
         after each move is scored:
           update best, then alpha or beta
        -  if alpha > beta: leave the loop
        +  if alpha >= beta: leave the loop
        """,
        "Stop when alpha equals beta, too. The other player has an equally good move already, so "
        "nothing here can change their choice.",
        "...xxoxoo",
    ),
    "one-sided-cutoff": Lesson(
        """
         on X's turn, after each move:
           alpha = max(alpha, best)
           if alpha >= beta: leave the loop
         on O's turn, after each move:
           beta = min(beta, best)
        +  if alpha >= beta: leave the loop
        """,
        "Give both players the same test.",
        ".oox.oxx.",
    ),
    "bound-not-updated": Lesson(
        """
         on O's turn, after each move:
           best = min(best, score)
        +  beta = min(beta, best)
           if alpha >= beta: leave the loop
        """,
        "After every move, bring alpha (for X) or beta (for O) up to date before the test.",
        ".oox.oxx.",
    ),
    "wrong-bound": Lesson(
        """
         on O's turn, after each move:
           best = min(best, score)
        -  alpha = max(alpha, best)
        +  beta = min(beta, best)
           if alpha >= beta: leave the loop
        """,
        "X only ever raises alpha, and O only ever lowers beta.",
        ".oox.oxx.",
    ),
    "window-not-passed": Lesson(
        """
         for each free square:
           next = make that move
        -  score = SEARCH(next, ..., -inf, +inf)
        +  score = SEARCH(next, ..., alpha, beta)
        """,
        "Hand the current alpha and beta down. They are how a call learns what each player is "
        "already sure of.",
        ".oox.oxx.",
    ),
    "window-swapped": Lesson(
        """
         SEARCH(board, ..., alpha, beta):
           for each free square:
             next = make that move
        -    score = SEARCH(next, ..., beta, alpha)
        +    score = SEARCH(next, ..., alpha, beta)
        """,
        "Keep the order at every level. Alpha belongs to X and beta to O, whoever is to move.",
        "...xoxoxo",
    ),
    "shared-bounds": Lesson(
        """
        -alpha and beta are fields of the class
        -SEARCH(board, depth, turn):
        +SEARCH(board, depth, turn, alpha, beta):
           ...
           alpha = max(alpha, best)
        """,
        "Make them parameters, so that each call has its own copies. What a deeper call finds must "
        "come back only as its score.",
        "..oxoxxox",
    ),
    "eager-moves": Lesson(
        """
        -boards = make every possible move
        -for each next in boards:
        +for each free square:
        +  next = make that move
           score = SEARCH(next, ...)
           ...
           if alpha >= beta: leave the loop
        """,
        "Make each move inside the loop, so that a pruned one is never made or counted.",
        "...oxooxx",
    ),
    "no-terminal-check": Lesson(
        """
         SEARCH(board, depth, ...):
        -  if board is full or depth = 0:
        +  if someone has won, or
        +     board is full or depth = 0:
             return its score
        """,
        "Stop as soon as either player has three in a row.",
        "..oxoxxox",
    ),
    "wrong-side": Lesson(
        """
         on O's turn:
        -  best = the highest score of any move
        +  best = the lowest score of any move
           return best
        """,
        "Scores are always from X's side. X takes the highest, O takes the lowest, and the turn "
        "changes at every call.",
        "..ooxxoxx",
    ),
    "wrong-move": Lesson(
        """
        -best = 0
        +best = -inf on X's turn, +inf on O's
         for each free square:
           score = SEARCH(next, ...)
           keep score if it beats best
        """,
        "This is one cause of many. Start from a score worse than any real one, or a lost game "
        "looks like a draw.",
        "..oxxooxx",
    ),
    "depth-ignored": Lesson(
        """
         SEARCH(board, depth, ...):
           if depth = 0: return its score
           for each free square:
        -    score = SEARCH(next, depth, ...)
        +    score = SEARCH(next, depth - 1, ...)
        """,
        "Start from the depth setting, take one off at each call, and stop at 0.",
        "..oxxooxx",
        depth=1,
    ),
    "counter-misplaced": Lesson(
        """
         SEARCH(board, depth, ...):
           if the search ends here:
        -    counter = counter + 1
             return its score
         MAKE_MOVE(board, square):
        +  counter = counter + 1
        """,
        "Count in the one method that every move goes through, and nowhere else.",
        "...xxoxoo",
    ),
    "switch-ignored": Lesson(
        """
         after each move is scored:
        -  if alpha >= beta:
        +  if pruning is on and alpha >= beta:
             leave the loop
        """,
        "Every cutoff, for both players, has to obey the switch. If not, your minimax totals are "
        "not minimax's.",
    ),
    "counter-missing": Lesson(
        """
        +static counter = 0
         MAKE_MOVE(board, square):
        +  counter = counter + 1
           return the board with that square taken
        """,
        "Add one static counter, raise it for every move made, and print it at the end.",
    ),
    "counter-reset": Lesson(
        """
         for each game:
        -  counter = 0
           play the game
         print counter
        """,
        "Never reset it, or the total is only the last stretch's. For one stretch, note where the "
        "counter stood and subtract.",
    ),
    "counter-not-static": Lesson(
        """
         class AlphaBeta:
        -  counter = 0
        +  static counter = 0
        """,
        "A static field is shared by every object, so no move goes uncounted.",
    ),
    "total-not-printed": Lesson(
        """
         for each game:
           play the game
         print wins, losses and draws
        +print counter
        """,
        "Print the counter once, after the last game.",
    ),
    "total-wrong": Lesson(
        """
         for each game:
           play the game
        -  total = total + counter
        -print total
        +print counter
        """,
        "The counter is the total already. Adding it up after each game counts the early games "
        "again and again.",
    ),
    "games-not-100": Lesson(
        """
        -for game = 0 up to and including GAMES:
        +for game = 1 up to and including GAMES:
           play the game
        """,
        "Check both ends of the loop. Totals compare only over the same number of games.",
    ),
    "move-chosen-twice": Lesson(
        """
        -print GET_MOVE(board, turn)
        -play GET_MOVE(board, turn)
        +square = GET_MOVE(board, turn)
        +print square
        +play square
        """,
        "Each call is a whole search, and is counted. Call it once and keep the answer.",
    ),
    "illegal-move": Lesson(
        """
         square = GET_MOVE(board, turn)    (1 to 9)
        -MAKE_MOVE(board, square)          (0 to 8)
        +MAKE_MOVE(board, square - 1)
        """,
        "Use one numbering of the squares from choosing to playing, and always choose a square, "
        "even when every move loses.",
    ),
    "output-limit": Lesson(
        """
         SEARCH(board, depth, ...):
        -  print board
           ...
        """,
        "The search runs millions of times. Print only in main.",
    ),
}
