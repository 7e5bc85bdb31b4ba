import java.util.*;

public class AlphaBetaPlayer
{
    private static int numMoves = 0;
    private int limit;
    private boolean pruning;

    public String makeMove(String board, int i, char player)
    {
        numMoves++;
        char[] c = board.toCharArray();
        c[i] = player;
        return new String(c);
    }

    public ArrayList<Integer> getPossibleMoves(String s)
    {
        ArrayList<Integer> a = new ArrayList<Integer>();
        for (int i = 0; i < 9; i++) if (s.charAt(i) == '.') a.add(i);
        return a;
    }

    private int checkBoard(String s)
    {
        int[] from = {0, 3, 6, 0, 1, 2, 0, 2}, by = {1, 1, 1, 3, 3, 3, 4, 2};
        for (int k = 0; k < 8; k++)
        {
            int sum = s.charAt(from[k]) + s.charAt(from[k] + by[k]) + s.charAt(from[k] + 2 * by[k]);
            if (sum == 3 * 'x') return 1;
            if (sum == 3 * 'o') return -1;
        }
        return 0;
    }

    private boolean done(String s) { return checkBoard(s) != 0 || s.indexOf('.') == -1; }

    private int maxValue(String s, int d, int alpha, int beta)
    {
        if (done(s) || d <= 0) return checkBoard(s);
        int v = Integer.MIN_VALUE;
        for (int m : getPossibleMoves(s))
        {
            v = Math.max(v, minValue(makeMove(s, m, 'x'), d - 1, alpha, beta));
            if (pruning && v >= beta) return v;
            alpha = Math.max(alpha, v);
        }
        return v;
    }

    private int minValue(String s, int d, int alpha, int beta)
    {
        if (done(s) || d <= 0) return checkBoard(s);
        int v = Integer.MAX_VALUE;
        for (int m : getPossibleMoves(s))
        {
            v = Math.min(v, maxValue(makeMove(s, m, 'o'), d - 1, alpha, beta));
            if (pruning && v <= alpha) return v;
            beta = Math.min(beta, v);
        }
        return v;
    }

    public int getMove(String board, char player)
    {
        int choice = 0, high = -2;
        for (int m : getPossibleMoves(board))
        {
            String n = makeMove(board, m, player);
            int v = player == 'x' ? minValue(n, limit, -2, 2) : -maxValue(n, limit, -2, 2);
            if (v > high) { high = v; choice = m + 1; }
        }
        return choice;
    }

    public static void main(String[] args)
    {
        Scanner kb = new Scanner(System.in);
        AlphaBetaPlayer bot = new AlphaBetaPlayer();
        System.out.print("Search depth? ");
        bot.limit = kb.nextInt();
        System.out.print("Use alpha-beta (y/n)? ");
        bot.pruning = kb.next().equalsIgnoreCase("y");
        int[] res = new int[3];
        for (int g = 0; g < 100; g++)
        {
            String s = ".........";
            boolean mine = g % 2 == 0;
            for (char c = 'x'; !bot.done(s); c = c == 'x' ? 'o' : 'x', mine = !mine)
            {
                ArrayList<Integer> a = bot.getPossibleMoves(s);
                Collections.shuffle(a);
                s = bot.makeMove(s, mine ? bot.getMove(s, c) - 1 : a.get(0), c);
            }
            res[1 + bot.checkBoard(s) * (g % 2 == 0 ? 1 : -1)]++;
        }
        System.out.println("L/D/W " + Arrays.toString(res));
        System.out.println("Total number of moves: " + numMoves);
    }
}
