import java.util.*;

public class TicTacToe {
   static long movesSearched = 0L;
   static int lookAhead = 8;
   static boolean usePruning = true;

   static class Move {
      int row, col;

      Move(int row, int col) {
         this.row = row;
         this.col = col;
      }
   }

   static char[][] newBoard() {
      char[][] b = new char[3][3];
      for (char[] row : b)
         Arrays.fill(row, ' ');
      return b;
   }

   static void makeMove(char[][] b, int r, int c, char mark) {
      b[r][c] = mark;
      movesSearched++;
   }

   static char winner(char[][] b) {
      for (int i = 0; i < 3; i++) {
         if (b[i][0] != ' ' && b[i][0] == b[i][1] && b[i][1] == b[i][2]) return b[i][0];
         if (b[0][i] != ' ' && b[0][i] == b[1][i] && b[1][i] == b[2][i]) return b[0][i];
      }
      if (b[0][0] == b[1][1] && b[1][1] == b[2][2]) return b[1][1];
      if (b[0][2] == b[1][1] && b[1][1] == b[2][0]) return b[1][1];
      return ' ';
   }

   static boolean full(char[][] b) {
      for (char[] row : b)
         for (char c : row)
            if (c == ' ') return false;
      return true;
   }

   static int minimax(char[][] b, int depth, boolean isMax, int alpha, int beta) {
      char w = winner(b);
      if (w == 'X') return 10 + depth;
      if (w == 'O') return -10 - depth;
      if (depth == 0 || full(b)) return 0;
      int best = isMax ? -1000 : 1000;
   search:
      for (int r = 0; r < 3; r++) {
         for (int c = 0; c < 3; c++) {
            if (b[r][c] != ' ') continue;
            makeMove(b, r, c, isMax ? 'X' : 'O');
            int v = minimax(b, depth - 1, !isMax, alpha, beta);
            b[r][c] = ' ';
            if (isMax) {
               best = Math.max(best, v);
               alpha = Math.max(alpha, v);
            } else {
               best = Math.min(best, v);
               beta = Math.min(beta, v);
            }
            if (usePruning) {
               if (beta <= alpha) break search;
            }
         }
      }
      return best;
   }

   static Move findBestMove(char[][] b, boolean forX) {
      Move best = null;
      int bestVal = forX ? -1000 : 1000;
      for (int r = 0; r < 3; r++) {
         for (int c = 0; c < 3; c++) {
            if (b[r][c] == ' ') {
               makeMove(b, r, c, forX ? 'X' : 'O');
               int val = minimax(b, lookAhead, !forX, -1000, 1000);
               b[r][c] = ' ';
               if (forX ? val > bestVal : val < bestVal) {
                  bestVal = val;
                  best = new Move(r, c);
               }
            }
         }
      }
      return best;
   }

   static Move randomMove(char[][] b) {
      while (true) {
         Move m = new Move((int)(Math.random() * 3), (int)(Math.random() * 3));
         if (b[m.row][m.col] == ' ') return m;
      }
   }

   public static void main(String[] args) {
      int losses = 0;
      for (int game = 1; game <= 100; game++) {
         char[][] b = newBoard();
         boolean aiIsX = game <= 50;
         boolean xNow = true;
         while (winner(b) == ' ' && !full(b)) {
            Move m = xNow == aiIsX ? findBestMove(b, xNow) : randomMove(b);
            makeMove(b, m.row, m.col, xNow ? 'X' : 'O');
            xNow = !xNow;
         }
         if (winner(b) == (aiIsX ? 'O' : 'X')) losses++;
      }
      System.out.println("AI losses: " + losses);
      System.out.println("Moves searched: " + movesSearched + " (" + movesSearched / 100 + " per game)");
   }
}
