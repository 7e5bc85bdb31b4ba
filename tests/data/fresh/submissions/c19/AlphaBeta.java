import java.util.*;
import java.util.concurrent.atomic.AtomicLong;

public class AlphaBeta
{
    private static final AtomicLong MOVES = new AtomicLong();
    interface Search
    {
        int value(String board, int depth, char player);
    }

    enum Result
    {
        X,
        O,
        DRAW,
        NOT_OVER
    }

    static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

    public ArrayList<Integer> getPossibleMoves(String s)
    {
        ArrayList<Integer> list = new ArrayList<>();
        for (int i = 0; i < 9; i++)
        {
            if (s.charAt(i) == '.')
                list.add(i);
        }
        return list;
    }

    public String makeMove(String board, int i, char player)
    {
        MOVES.incrementAndGet();
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private Result checkBoard(String board)
    {
        for (int[] line : LINES)
        {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2]))
            {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.contains(".") ? Result.NOT_OVER : Result.DRAW;
    }

    private int score(String board)
    {
        switch (checkBoard(board))
        {
            case X:
                return 1;
            case O:
                return -1;
            default:
                return 0;
        }
    }

    private int minimax(String board, int depth, char player)
    {
        if (checkBoard(board) != Result.NOT_OVER)
            return score(board);
        if (depth == 0)
            return 0;
        ArrayList<Integer> results = new ArrayList<>();
        for (int spot : getPossibleMoves(board))
        {
            String copy = makeMove(board, spot, player);
            results.add(minimax(copy, depth - 1, player == 'x' ? 'o' : 'x'));
        }
        if (player == 'x')
            return Collections.max(results);
        return Collections.min(results);
    }

    private int alphaBeta(String board, int depth, char player, int alpha, int beta)
    {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER)
            return score(board);
        int value;
        if (player == 'o')
        {
            value = 1000;
            for (int spot : getPossibleMoves(board))
            {
                value = Math.min(value, alphaBeta(makeMove(board, spot, player), depth - 1, 'x', alpha, Math.min(beta, value)));
                if (value <= alpha)
                    break;
            }
        }
        else
        {
            value = -1000;
            for (int spot : getPossibleMoves(board))
            {
                value = Math.max(value, alphaBeta(makeMove(board, spot, player), depth - 1, 'o', Math.max(alpha, value), beta));
                if (value >= beta)
                    break;
            }
        }
        return value;
    }

    private int pruned(String board, int depth, char player)
    {
        return alphaBeta(board, depth, player, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public int getMove(String board, char player, int depth, Search search)
    {
        int[] values = new int[9];
        int best = -1;
        for (int m : getPossibleMoves(board))
        {
            values[m] = search.value(makeMove(board, m, player), depth, player == 'x' ? 'o' : 'x');
            if (best < 0 || (player == 'x' ? values[m] > values[best] : values[m] < values[best]))
                best = m;
        }
        return best + 1;
    }

    static long measure(AlphaBeta ai, int depth, Search search)
    {
        long before = MOVES.get();
        Random rand = new Random();
        int games = 100, wins = 0, losses = 0, draws = 0;
        while (wins + losses + draws < games)
        {
            boolean aiTurn = (wins + losses + draws) % 2 == 0;
            String board = ".........";
            Result state;
            char mark = 'x';
            do
            {
                if (aiTurn)
                {
                    board = ai.makeMove(board, ai.getMove(board, mark, depth, search) - 1, mark);
                }
                else
                {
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
        return MOVES.get() - before;
    }

    public static void main(String[] args)
    {
        AlphaBeta ai = new AlphaBeta();
        StringBuilder table = new StringBuilder("depth |     minimax |  alpha-beta | ratio |    ms\n");
        for (int depth : new int[] {9, 8, 7, 6, 5})
        {
            long t0 = System.nanoTime();
            long x = measure(ai, depth, ai::minimax);
            long y = measure(ai, depth, ai::pruned);
            table.append(String.format("%5d | %,11d | %,11d | %5.1f | %5d%n", depth, x, y, (double)x / y, (System.nanoTime() - t0) / 1_000_000));
        }
        System.out.print(table);
    }
}
