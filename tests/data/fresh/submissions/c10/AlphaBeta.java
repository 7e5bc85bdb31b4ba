import java.util.*;

public class AlphaBeta {
   static int counter;
   static final int DEPTH = 8;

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
      counter++;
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
      if (checkBoard(board) == Result.X)
         return 1;
      else if (checkBoard(board) == Result.O)
         return -1;
      return 0;
   }

   private boolean cutoffTest(String board, int depth) {
      return depth <= 0 || checkBoard(board) != Result.NOT_OVER;
   }

   private double maxValue(String board, double alpha, double beta, int depth) {
      if (cutoffTest(board, depth)) return score(board);
      double v = Double.NEGATIVE_INFINITY;
      for (int a : getPossibleMoves(board)) {
         v = Math.max(v, minValue(makeMove(board, a, 'x'), alpha, beta, depth - 1));
         if (v >= beta) return v;
         alpha = Math.max(alpha, v);
      }
      return v;
   }

   private double minValue(String board, double alpha, double beta, int depth) {
      if (cutoffTest(board, depth)) return score(board);
      double v = Double.POSITIVE_INFINITY;
      for (int a : getPossibleMoves(board)) {
         v = Math.min(v, maxValue(makeMove(board, a, 'o'), alpha, beta, depth - 1));
         if (v <= alpha) return v;
         beta = Math.min(beta, v);
      }
      return v;
   }

   public int getMove(String board, char player) {
      return 1 + (player == 'x' ? bestForX(board) : bestForO(board));
   }

   private int bestForX(String board) {
      double best = -2;
      int move = -1;
      for (int a : getPossibleMoves(board)) {
         double v = minValue(makeMove(board, a, 'x'), -Double.MAX_VALUE, Double.MAX_VALUE, DEPTH);
         if (v > best) {
            best = v;
            move = a;
         }
      }
      return move;
   }

   private int bestForO(String board) {
      double best = 2;
      int move = -1;
      for (int a : getPossibleMoves(board)) {
         double v = maxValue(makeMove(board, a, 'o'), -Double.MAX_VALUE, Double.MAX_VALUE, DEPTH);
         if (v < best) {
            best = v;
            move = a;
         }
      }
      return move;
   }

   public static void main(String[] args) {
      AlphaBeta ai = new AlphaBeta();
      Random rand = new Random();
      int games = 100, wins = 0, losses = 0, draws = 0;
      for (int g = 0; g < games; g++) {
         char me = g % 2 == 0 ? 'x' : 'o';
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
      System.out.println("Moves searched: " + counter);
   }
}
