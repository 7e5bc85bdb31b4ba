import java.util.*;

public class AlphaBeta {
   static int ctr = 0;
   static int D = 5;
   static boolean PRUNE = true;

   public String makeMove(String board, int i, char player) {
      ctr++;
      return board.substring(0, i) + player + board.substring(i + 1);
   }

   public Vector<Integer> getPossibleMoves(String s) {
      Vector<Integer> v = new Vector<>();
      for (int i = 0; i < 9; i++) if (s.charAt(i) == '.') v.add(i);
      return v;
   }

   public String checkBoard(String s) {
      int[] L = {0,1,2, 3,4,5, 6,7,8, 0,3,6, 1,4,7, 2,5,8, 0,4,8, 2,4,6};
      for (int i = 0; i < 24; i += 3)
         if (s.charAt(L[i]) != '.' && s.charAt(L[i]) == s.charAt(L[i+1]) && s.charAt(L[i]) == s.charAt(L[i+2]))
            return s.charAt(L[i]) == 'x' ? "X" : "O";
      return s.contains(".") ? "" : "cat";
   }

   private int minimax(String board, int depth, char player, int alpha, int beta) {
      String st = checkBoard(board);
      if (st.equals("X")) return 1;
      if (st.equals("O")) return -1;
      if (st.equals("cat") || depth < 1) return 0;
      if (player == 'o') {
         int low = 7;
         for (int i : getPossibleMoves(board)) {
            low = Math.min(low, minimax(makeMove(board, i, player), depth - 1, 'x', alpha, beta));
            if (low < beta) beta = low;
            if (PRUNE && beta <= alpha) break;
         }
         return low;
      }
      int high = -7;
      for (int i : getPossibleMoves(board)) {
         high = Math.max(high, minimax(makeMove(board, i, player), depth - 1, 'o', alpha, beta));
         if (high > alpha) alpha = high;
         if (PRUNE && beta <= alpha) break;
      }
      return high;
   }

   public int getMove(String board, char player) {
      Vector<Integer> v = getPossibleMoves(board);
      ArrayList<Integer> scores = new ArrayList<>();
      for (int i : v) scores.add(minimax(makeMove(board, i, player), D, player == 'x' ? 'o' : 'x', -7, 7));
      return v.get(scores.indexOf(player == 'x' ? Collections.max(scores) : Collections.min(scores))) + 1;
   }

   public static void main(String[] args) {
      AlphaBeta cpu = new AlphaBeta();
      Random r = new Random();
      TreeMap<String, Integer> record = new TreeMap<>();
      for (int n = 0; n < 100; n++) {
         String s = ".........";
         char side = n % 2 == 0 ? 'x' : 'o', now = 'x';
         while (cpu.checkBoard(s).isEmpty()) {
            if (now == side) {
               if (s.charAt(cpu.getMove(s, now) - 1) != '.') System.out.println("bad square");
               s = cpu.makeMove(s, cpu.getMove(s, now) - 1, now);
            } else {
               Vector<Integer> v = cpu.getPossibleMoves(s);
               s = cpu.makeMove(s, v.get(r.nextInt(v.size())), now);
            }
            now = now == 'x' ? 'o' : 'x';
         }
         record.merge("me " + side + ", winner " + cpu.checkBoard(s), 1, Integer::sum);
      }
      System.out.println(record);
      System.out.println("counter: " + ctr);
   }
}
