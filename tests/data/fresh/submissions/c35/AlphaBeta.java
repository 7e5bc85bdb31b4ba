import java.util.*;

public class AlphaBeta {
   public static int looked;
   private static final int D_MAX = 8;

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
      looked++;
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

   private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
      if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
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

   private void startSearch() {
      looked = 0;
   }

   public int getMove(String board, char player) {
      startSearch();
      int alpha = -2, beta = 2, answer = 0;
      for (int m : getPossibleMoves(board)) {
         int s = alphaBeta(makeMove(board, m, player), D_MAX, player == 'x' ? 'o' : 'x', alpha, beta);
         if (player == 'x' && s > alpha) {
            alpha = s;
            answer = m;
         } else if (player == 'o' && s < beta) {
            beta = s;
            answer = m;
         }
      }
      return answer + 1;
   }

   public static void main(String[] args) {
      AlphaBeta ai = new AlphaBeta();
      Random rand = new Random();
      int games = 100, wins = 0, losses = 0, draws = 0;
      while (wins + losses + draws < games) {
         boolean aiTurn = (wins + losses + draws) % 2 == 0;
         String board = ".........";
         Result state;
         char mark = 'x';
         do {
            if (aiTurn) {
               board = ai.makeMove(board, ai.getMove(board, mark) - 1, mark);
            } else {
               List<Integer> free = ai.getPossibleMoves(board);
               board = ai.makeMove(board, free.get(rand.nextInt(free.size())), mark);
            }
            state = ai.checkBoard(board);
            aiTurn = !aiTurn;
            mark = mark == 'x' ? 'o' : 'x';
         } while (state == Result.NOT_OVER);
         if (state == Result.DRAW)
            draws++;
         else if (aiTurn)
            losses++;
         else
            wins++;
      }
      System.out.println(games + " games: " + wins + " wins, " + losses + " losses, " + draws + " draws");
      System.out.printf("Total = %,d moves%n", looked);
   }
}
