import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

public class AlphaBeta {
  private static final AtomicInteger searched = new AtomicInteger();
  private static final int DEPTH = 5;
  private boolean cutoffs;

  public String makeMove(String board, int i, char player) {
    searched.getAndIncrement();
    char[] letters = board.toCharArray();
    letters[i] = player;
    return String.valueOf(letters);
  }

  public int[] getPossibleMoves(String s) {
    return java.util.stream.IntStream.range(0, 9).filter(i -> s.charAt(i) == '.').toArray();
  }

  private static char rival(char p) { return p == 'x' ? 'o' : 'x'; }

  /* did p get three? */
  private boolean checkBoard(String s, char p) {
    for (int[] v : new int[][] {{0,1},{3,1},{6,1},{0,3},{1,3},{2,3},{0,4},{2,2}}) {
      int n = 0;
      while (n < 3 && s.charAt(v[0] + n * v[1]) == p) n++;
      if (n == 3) return true;
    }
    return false;
  }

  /* what's good for me is bad for you, so one branch is enough */
  private int minimax(String board, int depth, char player, int alpha, int beta) {
    if (checkBoard(board, rival(player))) return -1;
    if (depth == 0 || board.indexOf('.') < 0) return 0;
    int most = -Integer.MAX_VALUE;
    for (int i : getPossibleMoves(board)) {
      most = Math.max(most, -minimax(makeMove(board, i, player), depth - 1, rival(player), -beta, -Math.max(alpha, most)));
      if (cutoffs && most >= beta) break;
    }
    return most;
  }

  public int getMove(String board, char player) {
    int most = -Integer.MAX_VALUE, key = 0;
    for (int i : getPossibleMoves(board)) {
      int v = -minimax(makeMove(board, i, player), DEPTH, rival(player), -Integer.MAX_VALUE, Integer.MAX_VALUE);
      if (v > most) { most = v; key = i + 1; }
    }
    return key;
  }

  private int playHundred() {
    Random r = new Random();
    int losses = 0;
    for (int g = 0; g < 100; g++) {
      String s = ".........";
      char me = g % 2 == 0 ? 'x' : 'o';
      for (char p = 'x'; s.contains(".") && !checkBoard(s, rival(p)); p = rival(p)) {
        int[] m = getPossibleMoves(s);
        s = makeMove(s, p == me ? getMove(s, p) - 1 : m[r.nextInt(m.length)], p);
      }
      if (checkBoard(s, rival(me))) losses++;
    }
    return losses;
  }

  public static void main(String[] args) {
    AlphaBeta ai = new AlphaBeta();
    int losses = ai.playHundred();
    int first = searched.get();
    System.out.println("Without pruning: " + first + " moves");
    ai.cutoffs = true;
    losses += ai.playHundred();
    System.out.println("With pruning: " + (searched.get() - first) + " moves");
    System.out.println("Losses: " + losses);
  }
}
