import java.util.*;

public class Noughts
{
    static int tally;
    static int depth = 6;
    static boolean shortcuts = true;

    static int[] makeMove(int[] cells, int i, int side)
    {
        int[] next = Arrays.copyOf(cells, cells.length);
        next[i] = side;
        tally++;
        return next;
    }

    static boolean same(int[] c, int a, int b, int d)
    {
        return c[a] != 0 && c[a] == c[b] && c[b] == c[d];
    }

    static int winner(int[] c)
    {
        for (int i = 0; i < 3; i++)
        {
            if (same(c, 3 * i, 3 * i + 1, 3 * i + 2))
                return c[3 * i];
            if (same(c, i, i + 3, i + 6))
                return c[i];
        }
        if (same(c, 0, 4, 8))
            return c[4];
        return 0;
    }

    static boolean full(int[] c)
    {
        return Arrays.stream(c).noneMatch(v -> v == 0);
    }

    static int worth(int[] cells, int side, int d, int alpha, int beta)
    {
        int w = winner(cells);
        if (w != 0)
            return w * side;
        if (d == 0 || full(cells))
            return 0;
        int best = -3;
        for (int i = 0; i < 9; i++)
        {
            if (cells[i] != 0)
                continue;
            best = Math.max(best, -worth(makeMove(cells, i, side), -side, d - 1, -beta, -Math.max(alpha, best)));
            if (shortcuts && best >= beta)
                break;
        }
        return best;
    }

    static int pick(int[] cells, int side)
    {
        int best = -3, at = 0;
        for (int i = 0; i < 9; i++)
        {
            if (cells[i] != 0)
                continue;
            int v = -worth(makeMove(cells, i, side), -side, depth, -3, 3);
            if (v > best)
            {
                best = v;
                at = i;
            }
        }
        return at;
    }

    static int playGame(int computer, Random r)
    {
        int[] cells = new int[9];
        for (int side = 1; winner(cells) == 0 && !full(cells); side = -side)
        {
            int i = side == computer ? pick(cells, side) : r.nextInt(9);
            while (cells[i] != 0)
                i = r.nextInt(9);
            cells = makeMove(cells, i, side);
        }
        return winner(cells) * computer;
    }

    public static void main(String[] args)
    {
        Random r = new Random();
        int won = 0, lost = 0;
        for (int game = 0; game < 100; game++)
        {
            int outcome = playGame(game % 2 == 0 ? 1 : -1, r);
            if (outcome > 0)
                won++;
            if (outcome < 0)
                lost++;
        }
        System.out.println("Won " + won + ", lost " + lost);
        System.out.println("Number of moves: " + tally);
    }
}
