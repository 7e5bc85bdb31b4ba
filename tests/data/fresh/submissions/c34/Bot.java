import java.util.*;

public class Bot {
   static int boardsMade;
   static int depth = 6;
   static boolean prune = true;

   enum Result { X, O, DRAW, NOT_OVER }

   static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

   public ArrayList<Integer> getPossibleMoves(String s) {
      ArrayList<Integer> list = new ArrayList<>();
      for (int i = 0; i < 9; i++) {
         if (s.charAt(i) == '.')
            list.add(i);
      }
      return list;
   }

   public String makeMove(String board, int i, char player) {
      boardsMade++;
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

   private int minimax(String board, int depth, char player) {
      if (checkBoard(board) != Result.NOT_OVER)
         return score(board);
      if (depth == 0)
         return 0;
      ArrayList<Integer> results = new ArrayList<>();
      for (int spot : getPossibleMoves(board)) {
         String copy = makeMove(board, spot, player);
         results.add(minimax(copy, depth - 1, player == 'x' ? 'o' : 'x'));
      }
      if (player == 'x')
         return Collections.max(results);
      return Collections.min(results);
   }

   private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
      if (depth == 0 || checkBoard(board) != Result.NOT_OVER)
         return score(board);
      ArrayList<Integer> open = getPossibleMoves(board);
      for (int k = 0; k < open.size() && alpha < beta; k++) {
         String child = makeMove(board, open.get(k), player);
         if (player == 'x')
            alpha = Math.max(alpha, alphaBeta(child, depth - 1, 'o', alpha, beta));
         else
            beta = Math.min(beta, alphaBeta(child, depth - 1, 'x', alpha, beta));
      }
      return player == 'x' ? alpha : beta;
   }

   String respond(String board, char player) {
      String keep = null;
      int best = -1;
      for (int m : getPossibleMoves(board)) {
         String option = makeMove(board, m, player);
         char enemy = player == 'x' ? 'o' : 'x';
         int s = prune ? alphaBeta(option, depth, enemy, -10, 10) : minimax(option, depth, enemy);
         if (player == 'o')
            s *= -1;
         if (s >= best) {
            best = s;
            keep = option;
         }
      }
      return keep;
   }

   String guess(String board, char player) {
      ArrayList<Integer> open = getPossibleMoves(board);
      return makeMove(board, open.get((int)(Math.random() * open.size())), player);
   }

   Result finish(String board, char player, char me) {
      Result r = checkBoard(board);
      if (r != Result.NOT_OVER)
         return r;
      return finish(player == me ? respond(board, player) : guess(board, player), player == 'x' ? 'o' : 'x', me);
   }

   public static void main(String[] args) {
      Bot bot = new Bot();
      int games = 0;
      for (char me : new char[] {'x', 'o'}) {
         EnumMap<Result, Integer> results = new EnumMap<>(Result.class);
         for (int i = 1; i <= 50; i++) {
            results.merge(bot.finish(".........", 'x', me), 1, Integer::sum);
            if (++games % 25 == 0)
               System.out.println("...done with game " + games + ", " + boardsMade + " so far");
         }
         System.out.println("as " + me + ": " + results);
      }
      System.out.println("FINAL COUNT");
      System.out.println(boardsMade);
   }
}
