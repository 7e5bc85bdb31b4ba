import java.io.*;

import java.util.*;

public class Lab7
{
  static Integer movesSeen = 0;
  static int limit;
  static boolean prune;
  static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

  static List<Character> emptyBoard()
  {
    return new ArrayList<>(Collections.nCopies(9, '_'));
  }

  static String other(String who)
  {
    return who.equals("computer") ? "human" : "computer";
  }

  static List<Character> makeMove(List<Character> board, int i, String who)
  {
    movesSeen++;
    List<Character> copy = new ArrayList<>(board);
    copy.set(i, who.charAt(0));
    return copy;
  }

  static boolean hasWon(List<Character> board, char c)
  {
    for (int[] l : LINES)
      if (board.get(l[0]) == c && board.get(l[1]) == c && board.get(l[2]) == c)
        return true;
    return false;
  }

  static int minimax(List<Character> board, int ply, String who, int alpha, int beta)
  {
    if (hasWon(board, 'c'))
      return 20 - ply;
    if (hasWon(board, 'h'))
      return ply - 20;
    if (!board.contains('_') || ply >= limit)
      return 0;
    boolean up = who.equals("computer");
    int best = up ? -99 : 99;
    for (int i = 0; i < 9; i++)
    {
      if (board.get(i) != '_')
        continue;
      int s = minimax(makeMove(board, i, who), ply + 1, other(who), alpha, beta);
      best = up ? Math.max(best, s) : Math.min(best, s);
      if (prune)
      {
        if (up)
          alpha = Math.max(alpha, s);
        else
          beta = Math.min(beta, s);
        if (alpha >= beta)
          return best;
      }
    }
    return best;
  }

  static int getMove(List<Character> board, String who)
  {
    int best = -99, move = -1;
    for (int i = 0; i < 9; i++)
    {
      if (board.get(i) != '_')
        continue;
      int s = minimax(makeMove(board, i, who), 0, other(who), -99, 99);
      if (s > best)
      {
        best = s;
        move = i;
      }
    }
    return move;
  }

  public static void main(String[] args) throws IOException
  {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    System.out.print("Use alpha-beta? (y/n) ");
    prune = in.readLine().trim().equalsIgnoreCase("y");
    System.out.print("Depth? ");
    limit = Integer.parseInt(in.readLine().trim());
    Random r = new Random();
    int losses = 0;
    for (int g = 0; g < 100; g++)
    {
      List<Character> board = emptyBoard();
      String who = g % 2 == 0 ? "computer" : "human";
      while (board.contains('_') && !hasWon(board, 'c') && !hasWon(board, 'h'))
      {
        int i;
        if (who.equals("computer"))
        {
          i = getMove(board, who);
        }
        else
        {
          do
          {
            i = r.nextInt(9);
          } while (board.get(i) != '_');
        }
        board = makeMove(board, i, who);
        who = other(who);
      }
      if (hasWon(board, 'h'))
        losses++;
    }
    System.out.println("The computer lost " + losses + " times.");
    System.out.println("It saw " + movesSeen + " moves.");
  }
}
