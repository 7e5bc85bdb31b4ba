import java.util.ArrayList;
import java.util.Random;

/* usage: java AlphaBeta [depth] [--plain] */
public class AlphaBeta {

  private enum Result { X, O, DRAW, NOT_OVER }

  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
    {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
    {0, 4, 8}, {2, 4, 6}
  };

  // how many lines go through each square
  private static final int[] WEIGHT = {3, 2, 3, 2, 4, 2, 3, 2, 3};

  static int nodes = 0;
  static int depth = 9;
  static boolean plain = false;

  /** Lists the empty squares (0-8). */
  public ArrayList<Integer> getPossibleMoves(String s) {
    ArrayList<Integer> moves = new ArrayList<>();
    for (int i = 0; i < s.length(); i++) {
      if (s.charAt(i) == '.') {
        moves.add(i);
      }
    }
    return moves;
  }

  /** Returns a new board with the player's mark on square i. */
  public String makeMove(String board, int i, char player) {
    nodes++;
    char[] cells = board.toCharArray();
    cells[i] = player;
    return new String(cells);
  }

  private Result checkBoard(String board) {
    for (int[] line : LINES) {
      char c = board.charAt(line[0]);
      if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
        return c == 'x' ? Result.X : Result.O;
      }
    }
    return board.indexOf('.') < 0 ? Result.DRAW : Result.NOT_OVER;
  }

  /** +1 if x has won, -1 if o has won, otherwise 0. */
  private int score(String board) {
    Result r = checkBoard(board);
    if (r == Result.X) return 1;
    if (r == Result.O) return -1;
    return 0;
  }

  private char other(char player) {
    return player == 'x' ? 'o' : 'x';
  }

  private ArrayList<Integer> candidates(String board) {
    ArrayList<Integer> list = getPossibleMoves(board);
    if (!plain) {
      list.sort((p, q) -> WEIGHT[q] - WEIGHT[p]);
    }
    return list;
  }

  private int minimax(String board, int remaining, char player, int alpha, int beta) {
    if (remaining == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
    boolean isMax = player == 'x';
    int best = isMax ? Integer.MIN_VALUE : Integer.MAX_VALUE;
    for (int c : candidates(board)) {
      int eval = minimax(makeMove(board, c, player), remaining - 1, other(player), alpha, beta);
      best = isMax ? Math.max(best, eval) : Math.min(best, eval);
      if (plain) continue;
      if (isMax) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      if (alpha >= beta) break;
    }
    return best;
  }

  public int getMove(String board, char player) {
    int goal = player == 'x' ? 1 : -1;
    int fallback = -1;
    int fallbackEval = -2;
    for (int c : candidates(board)) {
      int eval = minimax(makeMove(board, c, player), depth, other(player), Integer.MIN_VALUE, Integer.MAX_VALUE);
      if (eval == goal) return c + 1; // nothing beats a win
      if (eval * goal > fallbackEval) {
        fallbackEval = eval * goal;
        fallback = c;
      }
    }
    return fallback + 1;
  }

  public static void main(String[] args) {
    for (String arg : args) {
      if (arg.equals("--plain")) plain = true;
      else depth = Integer.parseInt(arg);
    }
    AlphaBeta ai = new AlphaBeta();
    Random rand = new Random();
    int wins = 0, losses = 0, draws = 0;
    for (int game = 0; game < 100; game++) {
      char me = (game % 2 == 0) ? 'x' : 'o';
      String board = ".........";
      char turn = 'x';
      while (ai.checkBoard(board) == Result.NOT_OVER) {
        int square;
        if (turn == me) {
          square = ai.getMove(board, turn) - 1;
        } else {
          ArrayList<Integer> open = ai.getPossibleMoves(board);
          square = open.get(rand.nextInt(open.size()));
        }
        board = ai.makeMove(board, square, turn);
        turn = ai.other(turn);
      }
      Result result = ai.checkBoard(board);
      if (result == Result.DRAW) draws++;
      else if ((result == Result.X) == (me == 'x')) wins++;
      else losses++;
    }
    System.out.println("Games played: " + (wins + losses + draws));
    System.out.println("Wins: " + wins);
    System.out.println("Losses: " + losses);
    System.out.println("Draws: " + draws);
    System.out.println("depth=" + depth + " plain=" + plain + " moves=" + nodes);
  }
}
