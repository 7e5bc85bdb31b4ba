public class Engine
{
    static int nodes;
    private final int horizon;

    public Engine(int horizon)
    {
        this.horizon = horizon;
    }

    static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

    static int[] makeMove(int[] cells, int i, int side)
    {
        nodes++;
        int[] copy = cells.clone();
        copy[i] = side;
        return copy;
    }

    static int winner(int[] cells)
    {
        for (int[] l : LINES)
        {
            int sum = cells[l[0]] + cells[l[1]] + cells[l[2]];
            if (Math.abs(sum) == 3) return sum / 3;
        }
        return 0;
    }

    static boolean full(int[] cells)
    {
        for (int c : cells)
            if (c == 0) return false;
        return true;
    }

    private int negamax(int[] cells, int left, int side, int lo, int hi)
    {
        int w = winner(cells);
        if (w != 0 || left == 0 || full(cells)) return w * side;
        int best = -99;
        for (int i = 0; i < 9 && lo < hi; i++)
        {
            if (cells[i] == 0)
            {
                best = Math.max(best, -negamax(makeMove(cells, i, side), left - 1, -side, -hi, -lo));
                lo = Math.max(lo, best);
            }
        }
        return best;
    }

    public int choose(int[] cells, int side)
    {
        int lo = -99;
        int pick = -1;
        for (int i = 0; i < 9; i++)
        {
            if (cells[i] != 0) continue;
            int v = -negamax(makeMove(cells, i, side), horizon, -side, -99, -lo);
            if (v > lo)
            {
                lo = v;
                pick = i;
            }
        }
        return pick;
    }
}
