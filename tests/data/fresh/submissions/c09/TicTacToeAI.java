import java.util.*;

public class TicTacToeAI
{
  static int cutoffs = 0, moves = 0, games = 0;
  static final int DEPTH = 9;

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
    TicTacToeAI.moves++;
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

  private int minimax(String board, int depth, char player)
  {
    if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
    int best = player == 'x' ? -2 : 2;
    for (int m : getPossibleMoves(board))
    {
      int v = minimax(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x');
      best = player == 'x' ? Math.max(best, v) : Math.min(best, v);
    }
    return best;
  }

  private int prune(String board, int depth, char player, int alpha, int beta)
  {
    if (checkBoard(board) != Result.NOT_OVER || depth == 0) return score(board);
    depth--;
    int best = player == 'x' ? -999 : 999;
    for (int i = 0; i < 9; i++)
    {
      if (board.charAt(i) != '.') continue;
      if (alpha >= beta)
      {
        cutoffs++;
        break;
      }
      int s = prune(makeMove(board, i, player), depth, player == 'x' ? 'o' : 'x', alpha, beta);
      if (player == 'x')
      {
        best = s > best ? s : best;
        alpha = best > alpha ? best : alpha;
      }
      else
      {
        best = s < best ? s : best;
        beta = best < beta ? best : beta;
      }
    }
    return best;
  }

  public int plainMove(String board, char player)
  {
    ArrayList<Integer> options = getPossibleMoves(board);
    int[] ratings = new int[options.size()];
    for (int k = 0; k < ratings.length; k++)
    {
      String next = makeMove(board, options.get(k), player);
      ratings[k] = minimax(next, DEPTH, player == 'x' ? 'o' : 'x');
    }
    int top = 0;
    for (int k = 1; k < ratings.length; k++)
    {
      if (player == 'x' ? ratings[k] > ratings[top] : ratings[k] < ratings[top]) top = k;
    }
    return options.get(top);
  }

  public int smartMove(String board, char player)
  {
    int bestSpot = -1;
    int bestValue = 0;
    for (int spot : getPossibleMoves(board))
    {
      String next = makeMove(board, spot, player);
      int value = prune(next, DEPTH, player == 'x' ? 'o' : 'x', -999, 999);
      if (bestSpot == -1 || (player == 'x' && value > bestValue) || (player == 'o' && value < bestValue))
      {
        bestValue = value;
        bestSpot = spot;
      }
    }
    return bestSpot;
  }

  public static void main(String[] args)
  {
    TicTacToeAI ai = new TicTacToeAI();
    Random r = new Random();
    int losses = 0;
    while (games < 100)
    {
      String board = ".........";
      while (true)
      {
        // int square = ai.plainMove(board, 'x');
        int square = ai.smartMove(board, 'x');
        board = ai.makeMove(board, square, 'x');
        if (ai.checkBoard(board) != Result.NOT_OVER) break;
        ArrayList<Integer> open = ai.getPossibleMoves(board);
        board = ai.makeMove(board, open.get(r.nextInt(open.size())), 'o');
        if (ai.checkBoard(board) == Result.O)
        {
          losses++;
          break;
        }
      }
      games++;
    }
    System.out.println(games + " games, " + losses + " losses");
    System.out.println(cutoffs + " cutoffs");
    System.out.println(moves + " moves (about " + moves / 1000 + "k)");
  }
}
