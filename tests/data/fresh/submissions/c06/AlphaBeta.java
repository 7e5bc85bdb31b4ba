import java.util.*;

public class AlphaBeta {
   enum Strategy {
      MINIMAX,
      ALPHA_BETA;
      boolean cuts(int alpha, int beta) {
         return this == ALPHA_BETA && alpha >= beta;
      }
   }

   static Strategy strategy;
   static int depth;
   static long counter;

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
      Result r = checkBoard(board);
      return r == Result.X ? 1 : r == Result.O ? -1 : 0;
   }

   // bounds[0] is alpha and bounds[1] is beta
   private int minimax(String board, int left, char player, int[] parentBounds) {
      if (left == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
      int[] bounds = parentBounds.clone();
      int best = player == 'x' ? -1 : 1;
      for (int m : getPossibleMoves(board)) {
         int v = minimax(makeMove(board, m, player), left - 1, player == 'x' ? 'o' : 'x', bounds);
         if (player == 'x') {
            best = Math.max(best, v);
            bounds[0] = Math.max(bounds[0], best);
         } else {
            best = Math.min(best, v);
            bounds[1] = Math.min(bounds[1], best);
         }
         if (strategy.cuts(bounds[0], bounds[1])) break;
      }
      return best;
   }

   public int getMove(String board, char player) {
      int bestSpot = -1;
      int bestValue = 0;
      for (int spot : getPossibleMoves(board)) {
         String next = makeMove(board, spot, player);
         int value = minimax(next, depth, player == 'x' ? 'o' : 'x', new int[] {-1, 1});
         if (bestSpot == -1 || (player == 'x' && value > bestValue) || (player == 'o' && value < bestValue)) {
            bestValue = value;
            bestSpot = spot;
         }
      }
      return bestSpot + 1;
   }

   public static void main(String[] args) {
      AlphaBeta ai = new AlphaBeta();
      List<String> csv = new ArrayList<>(List.of("algorithm,depth,moves"));
      for (Strategy s : Strategy.values()) {
         strategy = s;
         for (depth = 5; depth <= 9; depth++) {
            long before = counter;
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
            csv.add(s + "," + depth + "," + (counter - before));
         }
      }
      csv.forEach(System.out::println);
   }
}
