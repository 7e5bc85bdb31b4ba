import java.util.*;
import java.util.stream.*;

public class AlphaBeta {
   static int count = 0;
   static final int PLIES = 6;
   static final boolean FAST = true;
   private final Random rng = new Random();

   record Scored(int square, int value) {}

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
      ++count;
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

   private int minimax(String board, int depth, char player) {
      if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
      IntStream values = getPossibleMoves(board).stream().mapToInt(m -> minimax(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x'));
      return (player == 'x' ? values.max() : values.min()).getAsInt();
   }

   private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
      if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
      boolean max = player == 'x';
      int best = max ? Integer.MIN_VALUE : Integer.MAX_VALUE;
      for (int m : getPossibleMoves(board)) {
         int v = alphaBeta(makeMove(board, m, player), depth - 1, max ? 'o' : 'x', alpha, beta);
         if (max ? v > best : v < best) best = v;
         if (max)
            alpha = Math.max(alpha, best);
         else
            beta = Math.min(beta, best);
         if (beta <= alpha) break;
      }
      return best;
   }

   private int rate(String board, char toMove) {
      return FAST ? alphaBeta(board, PLIES, toMove, Integer.MIN_VALUE, Integer.MAX_VALUE) : minimax(board, PLIES, toMove);
   }

   public int getMove(String board, char player) {
      Comparator<Scored> byValue = Comparator.comparingInt(Scored::value);
      return getPossibleMoves(board)
          .stream()
          .map(m -> new Scored(m + 1, rate(makeMove(board, m, player), player == 'x' ? 'o' : 'x')))
          .max(player == 'x' ? byValue : byValue.reversed())
          .orElseThrow()
          .square();
   }

   String play(char me) {
      String board = ".........";
      char player = 'x';
      while (checkBoard(board) == Result.NOT_OVER) {
         var open = getPossibleMoves(board);
         int i = player == me ? getMove(board, player) - 1 : open.get(rng.nextInt(open.size()));
         board = makeMove(board, i, player);
         player = player == 'x' ? 'o' : 'x';
      }
      int s = me == 'x' ? score(board) : -score(board);
      return s > 0 ? "win" : s < 0 ? "loss" : "draw";
   }

   public static void main(String[] args) {
      var ai = new AlphaBeta();
      Map<String, Long> outcomes =
          IntStream.range(0, 100).mapToObj(g -> ai.play(g % 2 == 0 ? 'x' : 'o')).collect(Collectors.groupingBy(s -> s, Collectors.counting()));
      outcomes.forEach((k, v) -> System.out.println(k + ": " + v));
      System.out.println("moves searched = %,d".formatted(count));
   }
}
