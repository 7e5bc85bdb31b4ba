import java.util.*;

public class AlphaBetaLab {
  static int generated = 0;
  static boolean pruning = true;
  static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

  static char[] makeMove(char[] cells, int i, char mark) {
    generated++;
    char[] copy = cells.clone();
    copy[i] = mark;
    return copy;
  }

  static int utility(char[] c) {
    for (int[] l : LINES) {
      int sum = c[l[0]] + c[l[1]] + c[l[2]];
      if (sum == 3 * 'X')
        return 1;
      if (sum == 3 * 'O')
        return -1;
    }
    return 0;
  }

  static boolean terminal(char[] c) {
    return utility(c) != 0 || new String(c).indexOf(0) == -1;
  }

  static class Node {
    char[] cells;
    char mark;
    int depth, alpha, beta;

    Node(char[] cells, char mark, int depth, int alpha, int beta) {
      this.cells = cells;
      this.mark = mark;
      this.depth = depth;
      this.alpha = alpha;
      this.beta = beta;
    }

    Node child(int i) {
      return new Node(makeMove(cells, i, mark), mark == 'X' ? 'O' : 'X', depth - 1, alpha, beta);
    }

    int value() {
      if (depth == 0 || terminal(cells))
        return utility(cells);
      int best = mark == 'X' ? -9 : 9;
      for (int i = 0; i < 9; i++) {
        if (cells[i] != 0)
          continue;
        int v = child(i).value();
        if (mark == 'X') {
          best = Math.max(best, v);
          alpha = Math.max(alpha, best);
        } else {
          best = Math.min(best, v);
          beta = Math.min(beta, best);
        }
        if (pruning && alpha >= beta)
          break;
      }
      return best;
    }

    int bestSquare() {
      int square = -1, best = -9;
      for (int i = 0; i < 9; i++) {
        if (cells[i] != 0)
          continue;
        int v = child(i).value() * (mark == 'X' ? 1 : -1);
        if (v > best) {
          best = v;
          square = i;
        }
      }
      return square;
    }
  }

  public static void main(String[] args) {
    int depth = 7;
    Random r = new Random();
    int losses = 0;
    for (int g = 100; g > 0; g--) {
      char me = g % 2 == 0 ? 'X' : 'O';
      char[] cells = new char[9];
      char mark = 'X';
      while (!terminal(cells)) {
        int i;
        if (mark == me) {
          // + 1 because the handout does not count the first move
          i = new Node(cells, mark, depth + 1, -9, 9).bestSquare();
        } else {
          do {
            i = r.nextInt(9);
          } while (cells[i] != 0);
        }
        cells = makeMove(cells, i, mark);
        mark = mark == 'X' ? 'O' : 'X';
      }
      if (utility(cells) == (me == 'X' ? -1 : 1))
        losses++;
    }
    System.out.println("depth\tlosses\tmoves");
    System.out.println(depth + "\t" + losses + "\t" + generated);
  }
}
