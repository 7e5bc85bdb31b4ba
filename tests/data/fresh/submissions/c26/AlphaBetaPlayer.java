import java.util.*;

public class AlphaBetaPlayer
{
    static String method = "alphabeta";
    static int depthLimit = 7;
    static int positions = 0;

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
            if (s.charAt(i) == '.') list.add(i);
        }
        return list;
    }

    public String makeMove(String board, int i, char player)
    {
        positions++;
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

    private double points(String board)
    {
        switch (checkBoard(board))
        {
            case X:
                return 1.0;
            case O:
                return 0.0;
            default:
                return 0.5;
        }
    }

    private double minimax(String board, int depth, char player, double alpha, double beta)
    {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return points(board);
        boolean maximizing = player == 'x';
        double best = maximizing ? -1 : 2;
        Iterator<Integer> it = getPossibleMoves(board).iterator();
        while (it.hasNext())
        {
            double v = minimax(makeMove(board, it.next(), player), depth - 1, maximizing ? 'o' : 'x', alpha, beta);
            if (maximizing)
            {
                best = Math.max(best, v);
                alpha = Math.max(alpha, best);
            }
            else
            {
                best = Math.min(best, v);
                beta = Math.min(beta, best);
            }
            if (method.equals("alphabeta") && beta - alpha <= 0) break;
        }
        return best;
    }

    public int getMove(String board, char player)
    {
        TreeMap<Double, List<Integer>> byScore = new TreeMap<>();
        for (int m : getPossibleMoves(board))
        {
            double v = minimax(makeMove(board, m, player), depthLimit, player == 'x' ? 'o' : 'x', -1, 2);
            byScore.computeIfAbsent(v, k -> new ArrayList<>()).add(m + 1);
        }
        List<Integer> tied = player == 'x' ? byScore.lastEntry().getValue() : byScore.firstEntry().getValue();
        Collections.shuffle(tied);
        return tied.get(0);
    }

    public static void main(String[] args)
    {
        AlphaBetaPlayer ai = new AlphaBetaPlayer();
        Random rand = new Random();
        int games = 100, wins = 0, losses = 0, draws = 0;
        for (int g = 0; g < games; g++)
        {
            char me = g % 2 == 0 ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (ai.checkBoard(board) == Result.NOT_OVER)
            {
                int square;
                if (turn == me)
                {
                    square = ai.getMove(board, turn) - 1;
                }
                else
                {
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
        System.out.println("Moves searched: " + positions);
    }
}
