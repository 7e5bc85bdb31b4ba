package tictactoe;

import java.util.*;

public class Game {
  private static final int[] ORDER = {4, 0, 2, 6, 8, 1, 3, 5, 7};
  private static int movesSearched;
  private final String[] squares = new String[9];
  private final Deque<Integer> history = new ArrayDeque<>();
  static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

  boolean xTurn() {
    return history.size() % 2 == 0;
  }

  void makeMove(int square) {
    squares[square] = xTurn() ? "X" : "O";
    history.push(square);
    movesSearched++;
  }

  void takeBack() {
    squares[history.pop()] = null;
  }

  int evaluate() {
    for (int[] l : LINES) {
      String s = squares[l[0]];
      if (s != null && s.equals(squares[l[1]]) && s.equals(squares[l[2]])) return s.equals("X") ? 10 : -10;
    }
    return 0;
  }

  boolean finished() {
    return history.size() == 9 || evaluate() != 0;
  }

  int search(int depth, int alpha, int beta) {
    if (finished() || depth == 0) return evaluate();
    int best = xTurn() ? -50 : 50;
    for (int s : ORDER) {
      if (squares[s] != null) continue;
      makeMove(s);
      int v = search(depth - 1, alpha, beta);
      takeBack();
      if (xTurn()) {
        best = Math.max(best, v);
        if (Settings.PRUNING) alpha = Math.max(alpha, best);
      } else {
        best = Math.min(best, v);
        if (Settings.PRUNING) beta = Math.min(beta, best);
      }
      if (alpha >= beta) break;
    }
    return best;
  }

  void computerMove() {
    int best = -50, square = -1;
    for (int s : ORDER) {
      if (squares[s] != null) continue;
      makeMove(s);
      int v = search(Settings.SEARCH_DEPTH, -50, 50);
      takeBack();
      if (!xTurn()) v = -v;
      if (v > best) {
        best = v;
        square = s;
      }
    }
    makeMove(square);
  }

  void randomMove(Random r) {
    int s = r.nextInt(9);
    while (squares[s] != null)
      s = r.nextInt(9);
    makeMove(s);
  }

  public static void main(String[] args) {
    Random r = new Random();
    int losses = 0;
    long start = System.currentTimeMillis();
    for (int n = 1; n <= Settings.GAMES; n++) {
      Game g = new Game();
      boolean computerIsX = n % 2 == 1;
      while (!g.finished()) {
        if (g.xTurn() == computerIsX)
          g.computerMove();
        else
          g.randomMove(r);
      }
      if (g.evaluate() == (computerIsX ? -10 : 10)) losses++;
    }
    System.out.println("Losses: " + losses);
    System.out.println(
        "Searched " + java.text.NumberFormat.getInstance().format(movesSearched) + " moves in " + (System.currentTimeMillis() - start) + " ms");
  }
}
