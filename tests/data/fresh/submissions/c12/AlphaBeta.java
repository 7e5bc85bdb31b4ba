import java.util.*;

public class AlphaBeta {
  static int counter = 0;
  static int depth = 5;

  enum Result { X, O, DRAW, NOT_OVER }

  static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

  public ArrayList<Integer> getPossibleMoves(String s) {
    ArrayList<Integer> list = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      if (s.charAt(i) == '.')
        list.add(i);
    }
    return list;
  }

  public String makeMove(String board, int i, char player) {
    counter++;
    return board.substring(0, i) + player + board.substring(i + 1);
  }

  private Result checkBoard(String board) {
    for (int[] line : LINES) {
      char c = board.charAt(line[0]);
      if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
        return c == 'x' ? Result.X : Result.O;
      }
    }
    return board.contains(".") ? Result.NOT_OVER : Result.DRAW;
  }

  private int score(String board) {
    switch (checkBoard(board)) {
      case X:
        return 1;
      case O:
        return -1;
      default:
        return 0;
    }
  }

  private int minimax(String board, int depth, char player) {
    if (depth == 0 || checkBoard(board) != Result.NOT_OVER)
      return score(board);
    int best = player == 'x' ? -2 : 2;
    for (int m : getPossibleMoves(board)) {
      int v = minimax(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x');
      best = player == 'x' ? Math.max(best, v) : Math.min(best, v);
    }
    return best;
  }

  private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
    // TODO add the pruning, ran out of time
    return minimax(board, depth, player);
  }

  public int getMove(String board, char player) {
    int pick = 0;
    int record = Integer.MIN_VALUE;
    for (int i = 0; i < 9; i++) {
      if (board.charAt(i) == '.') {
        String next = makeMove(board, i, player);
        int s = alphaBeta(next, depth, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (player == 'o')
          s = -s;
        if (s > record) {
          record
          = s;
          pick = i;
        }
      }
    }
    return pick + 1;
  }

  public static void main(String[] args) {
    AlphaBeta ai = new AlphaBeta();
    Random rand = new Random();
    int games = 100, wins = 0, losses = 0, draws = 0;
    while (wins + losses + draws < games) {
      boolean aiTurn = (wins + losses + draws) % 2 == 0;
      String board = ".........";
      Result state;
      char mark = 'x';
      do {
        if (aiTurn) {
          board = ai.makeMove(board, ai.getMove(board, mark) - 1, mark);
        } else {
          List<Integer> free = ai.getPossibleMoves(board);
          board = ai.makeMove(board, free.get(rand.nextInt(free.size())), mark);
        }
        state = ai.checkBoard(board);
        aiTurn = !aiTurn;
        mark = mark == 'x' ? 'o' : 'x';
      } while (state == Result.NOT_OVER);
      if (state == Result.DRAW)
        draws++;
      else if (aiTurn)
        losses++;
      else
        wins++;
    }
    System.out.println(games + " games: " + wins + " wins, " + losses + " losses, " + draws + " draws");
    System.out.println("Total moves searched: ");
  }
}
