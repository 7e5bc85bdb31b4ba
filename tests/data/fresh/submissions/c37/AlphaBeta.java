import java.util.*;

public class AlphaBeta {
   static int movesTried = 0;
   static final int DEPTH = 6;
   static Random dice = new Random();

   enum Result { X, O, DRAW, NOT_OVER }

   static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

   public ArrayList<Integer> getPossibleMoves(String s) {
      ArrayList<Integer> list = new ArrayList<>();
      for (int i = 0; i < 9; i++) {
         if (s.charAt(i) == '.') list.add(i);
      }
      return list;
   }

   public String makeMove(String board, int i, char player) {
      movesTried++;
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

   private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
      if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
      int value;
      if (player == 'o') {
         value = 1000;
         for (int spot : getPossibleMoves(board)) {
            value = Math.min(value, alphaBeta(makeMove(board, spot, player), depth - 1, 'x', alpha, Math.min(beta, value)));
            if (value <= alpha) break;
         }
      } else {
         value = -1000;
         for (int spot : getPossibleMoves(board)) {
            value = Math.max(value, alphaBeta(makeMove(board, spot, player), depth - 1, 'o', Math.max(alpha, value), beta));
            if (value >= beta) break;
         }
      }
      return value;
   }

   public int getMove(String board, char player) {
      int bestSpot = -1;
      int bestValue = 0;
      for (int spot : getPossibleMoves(board)) {
         String next = makeMove(board, spot, player);
         int value = alphaBeta(next, DEPTH, player == 'x' ? 'o' : 'x', Integer.MIN_VALUE, Integer.MAX_VALUE);
         if (bestSpot == -1 || (player == 'x' && value > bestValue) || (player == 'o' && value < bestValue)) {
            bestValue = value;
            bestSpot = spot;
         }
      }
      return bestSpot + 1;
   }

   static int freeSquare(String board, int guess) {
      if (board.charAt(guess) == '.') return guess;
      int another = dice.nextInt(9);
      return freeSquare(board, guess);
   }

   public static void main(String[] args) {
      AlphaBeta ai = new AlphaBeta();
      for (int g = 0; g < 100; g++) {
         String board = ".........";
         for (int t = 0; ai.checkBoard(board) == Result.NOT_OVER; t++) {
            int i = t % 2 == g % 2 ? ai.getMove(board, t % 2 == 0 ? 'x' : 'o') - 1 : freeSquare(board, dice.nextInt(9));
            board = ai.makeMove(board, i, t % 2 == 0 ? 'x' : 'o');
         }
      }
      System.out.println("Moves tried: " + movesTried);
   }
}
