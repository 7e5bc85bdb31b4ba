import java.util.*;

public class AlphaBeta {
   static int movesSearched;
   static int lookAhead = 9;
   static boolean pruneOn = true;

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

   static int minimax(char[][] b, int depth, boolean xTurn, int alpha, int beta) {
      char w = winner(b);
      if (w != ' ') return w == 'X' ? 1 : -1;
      if (full(b) || depth == 0) return 0;
      int best = xTurn ? -1000 : 1000;
      for (int row = 0; row < 3; row++) {
         for (int col = 0; col < 3; col++) {
            if (b[row][col] == ' ') {
               makeMove(b, row, col, xTurn ? 'X' : 'O');
               int s = minimax(b, depth - 1, !xTurn, alpha, beta);
               b[row][col] = ' ';
               if (xTurn) {
                  best = Math.max(best, s);
                  alpha = Math.max(alpha, best);
               } else {
                  best = Math.min(best, s);
                  beta = Math.min(beta, best);
               }
               if (pruneOn && alpha >= beta) break;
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
