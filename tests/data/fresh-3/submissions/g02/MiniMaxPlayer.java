import java.util.*;
import java.util.regex.Pattern;

public class MiniMaxPlayer {
  static int moves;
  static final int DEPTH = 5;
  static final boolean PRUNING = true;
  static Pattern XW = pat("x"), OW = pat("o");

  static Pattern pat(String c) {
    return Pattern.compile("PPP......|...PPP...|......PPP|P..P..P..|.P..P..P.|..P..P..P|P...P...P|..P.P.P..".replace("P", c));
  }
  int checkBoard(String b) {
    return XW.matcher(b).matches() ? 1 : OW.matcher(b).matches() ? -1 : 0;
  }
  List<Integer> getPossibleMoves(String b) {
    List<Integer> out = new ArrayList<>();
    for (int i = b.indexOf('.'); i >= 0; i = b.indexOf('.', i + 1)) out.add(i);
    return out;
  }
  public String makeMove(String board, int i, char player) {
    moves++;
    return board.substring(0, i) + player + board.substring(i + 1);
  }
  boolean crossed(int lo, int hi) {
    return PRUNING && lo > hi;
  }
  private int minimax(String board, int depth, char player, int alpha, int beta) {
    int v = checkBoard(board);
    if (v != 0 || depth == 0 || !board.contains(".")) return v;
    if (player == 'x') {
      v = -1000;
      for (int i : getPossibleMoves(board)) {
        v = Math.max(v, minimax(makeMove(board, i, 'x'), depth - 1, 'o', alpha, beta));
        alpha = Math.max(alpha, v);
        if (crossed(alpha, beta)) break;
      }
    } else {
      v = 1000;
      for (int i : getPossibleMoves(board)) {
        v = Math.min(v, minimax(makeMove(board, i, 'o'), depth - 1, 'x', alpha, beta));
        beta = Math.min(beta, v);
        if (crossed(alpha, beta)) break;
      }
    }
    return v;
  }
  public int getMove(String board, char player) {
    int spot = -1, sofar = 0;
    for (int i : getPossibleMoves(board)) {
      int v = minimax(makeMove(board, i, player), DEPTH, player == 'x' ? 'o' : 'x', -1000, 1000);
      if (spot < 0 || (player == 'x' ? v > sofar : v < sofar)) { spot = i; sofar = v; }
    }
    return spot + 1;
  }
  public static void main(String[] args) {
    MiniMaxPlayer m = new MiniMaxPlayer();
    int lost = 0;
    for (int g = 0; g < 100; g++) {
      String b = ".........";
      for (int t = 0; t < 9 && m.checkBoard(b) == 0; t++) {
        char c = "xo".charAt(t % 2);
        int i = t % 2 == g % 2 ? m.getMove(b, c) - 1 : m.getPossibleMoves(b).get((int) (Math.random() * (9 - t)));
        b = m.makeMove(b, i, c);
      }
      if (m.checkBoard(b) == (g % 2 == 0 ? -1 : 1)) lost++;
    }
    System.out.println("lost " + lost);
    System.out.println("total moves " + moves);
  }
}
