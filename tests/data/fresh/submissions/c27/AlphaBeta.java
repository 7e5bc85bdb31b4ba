import java.util.*;

public class AlphaBeta
{
  static int total = 0;
  int maxDepth;
  boolean skipPruning;

  AlphaBeta(int maxDepth, boolean prune)
  {
    this.maxDepth = maxDepth;
    skipPruning = !prune;
  }

  enum Result
  {
    X,
    O,
    DRAW,
    NOT_OVER
  }

  static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

  public ArrayList<Integer> getPossibleMoves(String s)
  {
    ArrayList<Integer> list = new ArrayList<>();
    for (int i = 0; i < 9; i++)
    {
      if (s.charAt(i) == '.') list.add(i);
    }
    return list;
  }

  public String makeMove(String board, int i, char player)
  {
    total++;
    return board.substring(0, i) + player + board.substring(i + 1);
  }

  private Result checkBoard(String board)
  {
    for (int[] line : LINES)
    {
      char c = board.charAt(line[0]);
      if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2]))
      {
        return c == 'x' ? Result.X : Result.O;
      }
    }
    return board.contains(".") ? Result.NOT_OVER : Result.DRAW;
  }

  private int score(String board)
  {
    Result r = checkBoard(board);
    return r == Result.X ? 1 : r == Result.O ? -1 : 0;
  }

  private int minimax(String board, int depth, char player, int a, int b)
  {
    if (checkBoard(board) != Result.NOT_OVER) return score(board);
    if (depth < 1) return 0;
    int best = player == 'x' ? -5 : 5;
    for (int m : getPossibleMoves(board))
    {
      int s = minimax(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x', a, b);
      if (player == 'x' && s > best) best = s;
      if (player == 'o' && s < best) best = s;
      if (skipPruning) continue;
      if (player == 'x')
        a = Math.max(a, best);
      else
        b = Math.min(b, best);
      if (!(a < b)) return best;
    }
    return best;
  }

  public int getMove(String board, char player)
  {
    int bestSpot = -1;
    int bestValue = 0;
    for (int spot : getPossibleMoves(board))
    {
      String next = makeMove(board, spot, player);
      int value = minimax(next, maxDepth, player == 'x' ? 'o' : 'x', -5, 5);
      if (bestSpot == -1 || (player == 'x' && value > bestValue) || (player == 'o' && value < bestValue))
      {
        bestValue = value;
        bestSpot = spot;
      }
    }
    return bestSpot + 1;
  }

  public static void main(String[] args)
  {
    AlphaBeta ai = new AlphaBeta(9, true);
    System.out.println("Should win at 3: " + ai.getMove("xx.oo....", 'x'));
    System.out.println("Should block at 7: " + ai.getMove("x..xo....", 'o'));
    int warmUp = total;
    Random rand = new Random();
    int games = 100, wins = 0, losses = 0, draws = 0;
    for (int g = 0; g < games; g++)
    {
      char me = g % 2 == 0 ? 'x' : 'o';
      String board = ".........";
      char turn = 'x';
      while (ai.checkBoard(board) == Result.NOT_OVER)
      {
        int square;
        if (turn == me)
        {
          square = ai.getMove(board, turn) - 1;
        }
        else
        {
          ArrayList<Integer> open = ai.getPossibleMoves(board);
          square = open.get(rand.nextInt(open.size()));
        }
        board = ai.makeMove(board, square, turn);
        turn = turn == 'x' ? 'o' : 'x';
      }
      Result r = ai.checkBoard(board);
      if (r == Result.DRAW)
        draws++;
      else if ((r == Result.X) == (me == 'x'))
        wins++;
      else
        losses++;
    }
    System.out.println(games + " games: " + wins + " wins, " + losses + " losses, " + draws + " draws");
    int inGames = total - warmUp;
    System.out.println("Average per game: " + inGames / 100.0);
    System.out.println("Total for 100 games: " + inGames);
  }
}
