import java.util.*;

public class MiniMaxPlayer {
   static int counter;
   static final int DEPTH = 6;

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
      if (checkBoard(board) != Result.NOT_OVER) return score(board);
      if (depth == 0) return 0;
      ArrayList<Integer> results = new ArrayList<>();
      for (int spot : getPossibleMoves(board)) {
         String copy = makeMove(board, spot, player);
         results.add(minimax(copy, depth - 1, player == 'x' ? 'o' : 'x'));
      }
      if (player == 'x') return Collections.max(results);
      return Collections.min(results);
   }

   public int getMove(String board, char player) {
      int pick = 0;
      int record = Integer.MIN_VALUE;
      for (int i = 0; i < 9; i++) {
         if (board.charAt(i) == '.') {
            String next = makeMove(board, i, player);
            int s = minimax(next, DEPTH, player == 'x' ? 'o' : 'x');
            if (player == 'o') s = -s;
            if (s > record) {
               record
               = s;
               pick = i;
            }
         }
      }
      return pick + 1;
   }

   public static void main(String[] args) {
      MiniMaxPlayer ai = new MiniMaxPlayer();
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
