import java.util.*;

public class AlphaBeta
{
  static int count = 0;
  static int maxDepth = 7;
  static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

  static int[] makeMove(int[] cells, int i, int side)
  {
    count++;
    int[] copy = cells.clone();
    copy[i] = side;
    return copy;
  }

  static int winner(int[] cells)
  {
    for (int[] l : LINES)
    {
      int sum = cells[l[0]] + cells[l[1]] + cells[l[2]];
      if (Math.abs(sum) == 3)
        return sum / 3;
    }
    return 0;
  }

  static boolean full(int[] cells)
  {
    for (int c : cells)
      if (c == 0)
        return false;
    return true;
  }

  static int search(int[] cells, int ply, int side, int alpha, int beta)
  {
    count++;
    if (ply >= maxDepth || winner(cells) != 0 || full(cells))
      return winner(cells);
    int best = -2 * side;
    for (int i = 0; i < 9; i++)
    {
      if (cells[i] != 0)
        continue;
      int v = search(makeMove(cells, i, side), ply + 1, -side, alpha, beta);
      if (v * side > best * side)
        best = v;
      if (side > 0)
        alpha = Math.max(alpha, best);
      else
        beta = Math.min(beta, best);
      if (alpha >= beta)
        break;
    }
    return best;
  }

  static int pick(int[] cells, int side)
  {
    int best = -2, at = -1;
    for (int i = 0; i < 9; i++)
    {
      if (cells[i] != 0)
        continue;
      int v = side * search(makeMove(cells, i, side), 0, -side, -2, 2);
      if (v > best)
      {
        best = v;
        at = i;
      }
    }
    return at;
  }

  static int playGame(int computer, Random r)
  {
    int[] cells = new int[9];
    for (int side = 1; winner(cells) == 0 && !full(cells); side = -side)
    {
      int i = side == computer ? pick(cells, side) : r.nextInt(9);
      while (cells[i] != 0)
        i = r.nextInt(9);
      cells = makeMove(cells, i, side);
    }
    return winner(cells) * computer;
  }

  public static void main(String[] args)
  {
    Random r = new Random();
    int won = 0, lost = 0;
    for (int game = 0; game <= 100; game++)
    {
      int outcome = playGame(game % 2 == 0 ? 1 : -1, r);
      if (outcome > 0)
        won++;
      if (outcome < 0)
        lost++;
    }
    System.out.println("Won " + won + ", lost " + lost);
    System.out.println("Number of moves: " + count);
  }
}
