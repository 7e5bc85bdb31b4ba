import java.util.concurrent.ThreadLocalRandom;

public class BitTacToe {
   static final int[] WINS = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
   static final int ALL = 0777;
   static final int DEPTH = 9;
   static final boolean ALPHA_BETA = true;
   static long made;

   static int makeMove(int marks, int bit) {
      made++;
      return marks | bit;
   }

   static boolean won(int marks) {
      for (int w : WINS)
         if ((marks & w) == w)
            return true;
      return false;
   }

   // "mine" is always the side that is about to move
   static int search(int mine, int theirs, int depth, int alpha, int beta) {
      if (won(theirs))
         return -1;
      int free = ALL & ~(mine | theirs);
      if (free == 0 || depth == 0)
         return 0;
      int best = -2;
      while (free != 0) {
         int bit = Integer.lowestOneBit(free);
         free ^= bit;
         int v = -search(theirs, makeMove(mine, bit), depth - 1, -beta, -alpha);
         if (v > best)
            best = v;
         if (best > alpha)
            alpha = best;
         if (ALPHA_BETA && alpha >= beta)
            break;
      }
      return best;
   }

   static int bestBit(int mine, int theirs) {
      int best = -2, answer = 0;
      for (int bit = 1; bit < ALL; bit <<= 1) {
         if (((mine | theirs) & bit) != 0)
            continue;
         int v = -search(theirs, makeMove(mine, bit), DEPTH, -2, 2);
         if (v > best) {
            best = v;
            answer = bit;
         }
      }
      return answer;
   }

   public static void main(String[] args) {
      int losses = 0;
      for (int g = 0; g < 100; g++) {
         int[] marks = {0, 0};
         int bot = g & 1;
         for (int t = 0; t < 9; t++) {
            int p = t & 1;
            int bit;
            if (p == bot) {
               bit = bestBit(marks[p], marks[1 - p]);
            } else {
               do {
                  bit = 1 << ThreadLocalRandom.current().nextInt(9);
               } while (((marks[0] | marks[1]) & bit) != 0);
            }
            marks[p] = makeMove(marks[p], bit);
            if (won(marks[p])) {
               if (p != bot)
                  losses++;
               break;
            }
         }
      }
      System.out.println("losses=" + losses + " moves=" + made);
   }
}
