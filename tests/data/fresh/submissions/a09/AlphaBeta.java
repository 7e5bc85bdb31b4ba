import java.util.ArrayList;
import java.util.Random;

public class AlphaBeta {

   private enum Result { X, O, DRAW, NOT_OVER }

   private static final int[][] LINES = {
      {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
      {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
      {0, 4, 8}, {2, 4, 6}
   };

   static int moves = 0; // I read this in the debugger
   static int DEPTH = 6;
   static boolean AB = true;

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
      moves = moves + 1;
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

   private int minimax(String board, int depth, char player, int a, int b) {
      Result res = checkBoard(board);
      if (res == Result.X) {
         return 1;
      } else if (res == Result.O) {
         return -1;
      } else if (res == Result.DRAW || depth == 0) {
         return 0;
      }

      if (player == 'x') {
         int max = -5;
         for (int space : getPossibleMoves(board)) {
            int temp = minimax(makeMove(board, space, player), depth - 1, 'o', a, b);
            if (temp > max) {
               max = temp;
            }
            if (max > a) {
               a = max;
            }
            if (AB == true && a >= b) {
               return max;
            }
         }
         return max;
      } else {
         int min = 5;
         for (int space : getPossibleMoves(board)) {
            int temp = minimax(makeMove(board, space, player), depth - 1, 'x', a, b);
            if (temp < min) {
               min = temp;
            }
            if (min < b) {
               b = min;
            }
         }
         if (AB == true && a >= b) {
            return min;
         }
         return min;
      }
   }

   public int getMove(String board, char player) {
      ArrayList<Integer> spaces = getPossibleMoves(board);
      int[] results = new int[spaces.size()];
      for (int i = 0; i < results.length; i++) {
         results[i] = minimax(makeMove(board, spaces.get(i), player), DEPTH, other(player), -5, 5);
      }
      int index = 0;
      for (int i = 1; i < results.length; i++) {
         if (player == 'x' && results[i] > results[index]) index = i;
         if (player == 'o' && results[i] < results[index]) index = i;
      }
      return spaces.get(index) + 1;
   }

   public static void main(String[] args) {
      AlphaBeta ai = new AlphaBeta();
      Random rand = new Random();
      int wins = 0, losses = 0, draws = 0;
      long start = System.currentTimeMillis();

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
      System.out.println("Took " + (System.currentTimeMillis() - start) / 1000.0 + " seconds");
   }
}
