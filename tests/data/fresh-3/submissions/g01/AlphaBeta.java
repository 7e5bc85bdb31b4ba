import java.util.*;

public class AlphaBeta {
    static int count = 0;
    static int searchDepth = 5; // change for each row of the sheet
    static boolean useAB = true;

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> list = new ArrayList<>();
        for (int i = 0; i < s.length(); i++)
            if (s.charAt(i) == '.') list.add(i);
        return list;
    }

    public String makeMove(String board, int i, char player) {
        count = count + 1;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    // x, o, d for draw, n for not done
    char checkBoard(String b) {
        int[][] w = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
        for (int[] t : w) {
            char c = b.charAt(t[0]);
            if (c != '.' && c == b.charAt(t[1]) && c == b.charAt(t[2])) return c;
        }
        return b.contains(".") ? 'n' : 'd';
    }

    private int minimax(String board, int depth, char player, int a, int b) {
        char r = checkBoard(board);
        if (r == 'x') return 1;
        if (r == 'o') return -1;
        if (r == 'd' || depth == 0) return 0;
        int best = player == 'x' ? -99 : 99;
        for (int m : getPossibleMoves(board)) {
            if (player == 'x') {
                best = Math.max(best, minimax(makeMove(board, m, 'x'), depth - 1, 'o', a, b));
                a = Math.max(a, best);
            } else {
                best = Math.min(best, minimax(makeMove(board, m, 'o'), depth - 1, 'x', a, b));
                b = Math.min(b, best);
            }
            if (useAB) {
                if (b <= a) return best;
            }
        }
        return best;
    }

    public int getMove(String board, char player) {
        int pick = 0, top = -99;
        for (int m : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, m, player), searchDepth, player == 'x' ? 'o' : 'x', -99, 99);
            if (player == 'o') s = -s;
            if (s > top) { top = s; pick = m; }
        }
        return pick + 1;
    }

    public static void main(String[] args) {
        AlphaBeta p = new AlphaBeta();
        Random r = new Random();
        int w = 0, l = 0, d = 0;
        for (int i = 0; i < 100; i++) {
            char ai = i % 2 == 0 ? 'x' : 'o', t = 'x';
            String b = ".........";
            while (p.checkBoard(b) == 'n') {
                ArrayList<Integer> open = p.getPossibleMoves(b);
                if (t == ai) b = p.makeMove(b, p.getMove(b, t) - 1, t);
                else b = p.makeMove(b, open.get(r.nextInt(open.size())), t);
                t = t == 'x' ? 'o' : 'x';
            }
            if (p.checkBoard(b) == ai) w++;
            else if (p.checkBoard(b) == 'd') d++;
            else l++;
        }
        System.out.println("Wins " + w + " Losses " + l + " Draws " + d);
        System.out.println("Moves searched: " + count);
    }
}
